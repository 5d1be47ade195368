import { describe, expect, test } from 'vitest';
import { browserForFile, hasBrowser } from '../support/browser.ts';
import { trackerForFile } from '../support/tracker.ts';

describe.skipIf(!hasBrowser)('the shell', async () => {
  const tracker = await trackerForFile();
  const openTab = browserForFile();

  test('an empty instance leads from a first project to its board', async () => {
    const page = await openTab(tracker, 'admin');
    await page.getByRole('main').getByRole('button', { name: 'New project' }).click();
    await page.getByLabel('Name', { exact: true }).fill('Field Notes');
    await page.getByRole('button', { name: 'Create project' }).click();
    await page.getByRole('heading', { name: 'No issues yet' }).waitFor();
    expect(new URL(page.url()).pathname).toBe('/FN/board');
  });
});
