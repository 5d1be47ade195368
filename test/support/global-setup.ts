import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openDatabase } from '../../src/db/database.ts';
import { chromiumPath, NO_CHROMIUM } from './chromium.ts';

/** Creating an embedded database takes seconds, so the tests copy one. */
export default async function setup({ provide }) {
  if (!chromiumPath) {
    if (process.env.WAYPOST_REQUIRE_BROWSER) throw new Error(NO_CHROMIUM);
    console.warn(`${NO_CHROMIUM}, so the browser tests in test/web are skipped.`);
  }
  const root = mkdtempSync(join(tmpdir(), 'waypost-test-'));
  await (await openDatabase({ url: undefined, directory: join(root, 'template') })).close();
  provide('root', root);
  return () => rmSync(root, { recursive: true, force: true });
}
