import { describe, expect, test } from 'vitest';
import { expectColumn, pick, press, sceneForFile, titled } from '../support/board.ts';
import { eventually, hasBrowser } from '../support/browser.ts';

describe.skipIf(!hasBrowser)('issues', () => {
  const scene = sceneForFile();
  const { seed, open, stored, storedOrder } = scene;
  const rows = (page) => page.locator('.table li > .identifier').allTextContents();
  const box = (page, identifier) => page.getByLabel(`Select ${identifier}`, { exact: true });
  const bar = (page) => page.getByRole('region', { name: 'Change the selected issues' });

  test('a range is selected with Shift, even as rows arrive, and changed at once', async () => {
    const [project, a, b, c, d, e] = await seed(...titled(5));
    const page = await open(`/${project}/issues`);
    await box(page, d).click();
    const f = await scene.agent.issue(project, 'Late');
    await eventually(() => rows(page)).toEqual([f, e, d, c, b, a]);
    await box(page, b).click({ modifiers: ['Shift'] });
    await bar(page).getByText('3 selected').waitFor();
    await pick(page, 'Status', 'Active', bar(page));
    await page.locator('.toast', { hasText: 'Updated 3 issues' }).waitFor();
    expect(await storedOrder(project, 'ACTIVE')).toEqual([b, c, d]);
    await eventually(() => page.locator('.table').getByRole('img', { name: 'Active' }).count()).toBe(3);
    await page.getByRole('button', { name: 'Clear the selection' }).click();
    await bar(page).waitFor({ state: 'detached' });
  });

  test('the keyboard selects and changes, and the list keeps its order', async () => {
    const [project, a, b, c] = await seed(...titled(3));
    const page = await open(`/${project}/issues?sort=priority`);
    await eventually(() => rows(page)).toEqual([a, b, c]);
    await press(page, 'j', 'j', 'x');
    await bar(page).waitFor();
    await press(page, 'p');
    await page.getByPlaceholder('Priority…').fill('urg');
    await press(page, 'Enter');
    await eventually(() => rows(page)).toEqual([b, a, c]);
    await pick(page, 'Sort by', 'Newest');
    await eventually(() => rows(page)).toEqual([c, b, a]);
  });

  test('selecting all takes in the rows that were not loaded yet', async () => {
    const [project, ...all] = await seed(...titled(70));
    const page = await open(`/${project}/issues?status=backlog`);
    await page.getByLabel('Select all').click();
    await bar(page).getByText('70 selected').waitFor();
    await pick(page, 'Status', 'Todo', bar(page));
    await page.getByRole('heading', { name: 'No issues match' }).waitFor();
    expect(await storedOrder(project, 'TODO')).toEqual(all);
  });

  test('a viewer has nothing to select with', async () => {
    const [project, a] = await seed('One');
    await scene.tracker.user('vic');
    await scene.tracker.member(project, 'vic', 'viewer');
    const page = await open(`/${project}/issues`, 'vic');
    await eventually(() => rows(page)).toEqual([a]);
    expect(await page.getByRole('checkbox').count()).toBe(0);
  });

  test('a new issue starts in the column that it was asked for in, and keeps its draft until it is filed', async () => {
    const [project] = await seed('One');
    await scene.agent.define(project, 'label', 'bug');
    const page = await open(`/${project}/board`);
    const dialog = page.getByRole('dialog', { name: `New issue in ${project}` });
    await page.getByRole('button', { name: 'New issue in Todo' }).click();
    await dialog.getByLabel('Title').fill('   ');
    await dialog.getByRole('button', { name: 'Create issue' }).click();
    expect(await dialog.getByRole('alert').textContent()).toMatch(/title/i);
    await dialog.getByLabel('Title').fill('Crash on save');
    await dialog.getByRole('button', { name: 'Cancel' }).click();

    await page.getByRole('button', { name: 'New issue in Todo' }).click();
    await dialog.getByRole('textbox', { name: 'Description' }).fill('Every time.');
    await pick(page, 'Priority', 'High', dialog);
    await pick(page, 'Labels', 'bug', dialog);
    await press(page, 'Escape');
    await dialog.getByRole('button', { name: 'Create issue' }).click();
    await expectColumn(page, 'Todo', [`${project}-2`]);
    expect(await stored(`${project}-2`, 'title description priority labels { name }')).toEqual({
      title: 'Crash on save',
      description: 'Every time.',
      priority: 'HIGH',
      labels: [{ name: 'bug' }],
    });
    await dialog.waitFor({ state: 'detached' });
    await press(page, 'c');
    expect(await dialog.getByLabel('Title').inputValue()).toBe('');
  });
});
