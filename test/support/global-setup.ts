import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openDatabase } from '../../src/db/database.ts';

/** Creating an embedded database takes seconds, so the tests copy one. */
export default async function setup({ provide }) {
  const root = mkdtempSync(join(tmpdir(), 'waypost-test-'));
  await (await openDatabase({ url: undefined, directory: join(root, 'template') })).close();
  provide('root', root);
  return () => rmSync(root, { recursive: true, force: true });
}
