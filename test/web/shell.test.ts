import { describe, expect, test } from 'vitest';
import { eventually, hasBrowser } from '../support/browser.ts';
import { button, hold, isFocused, stageForSuite, textbox } from '../support/stage.ts';

describe.skipIf(!hasBrowser)('the shell', () => {
  const stage = stageForSuite();

  test('an empty instance leads from a first project to its board', async () => {
    const page = await stage.open('/', 'admin');
    await page.getByRole('main').getByRole('button', { name: 'New project' }).click();
    await page.getByLabel('Name', { exact: true }).fill('Field Notes');
    await page.getByRole('button', { name: 'Create project' }).click();
    await page.getByRole('heading', { name: 'No issues yet' }).waitFor();
    expect(new URL(page.url()).pathname).toBe('/FN/board');
  });

  test('the palette chooses the best entry as results arrive, unless the person has moved', async () => {
    const { page, project } = await stage.openIssue();
    const [walrus, plans] = await stage.agent.issues(project, [{ title: 'Walrus' }, { title: 'Plans for lunch' }]);
    const selected = () => page.getByRole('option', { selected: true }).allInnerTexts();
    const input = page.getByRole('combobox');
    await button(page, 'Issue actions').focus();
    await page.keyboard.press('Control+k');
    await input.press('Escape');
    await eventually(() => isFocused(button(page, 'Issue actions'))).toBe(true);

    await page.keyboard.press('Control+k');
    await input.fill('walrus');
    await eventually(selected).toEqual([expect.stringContaining(walrus)]);
    const search = await hold(page, 'PaletteSearch');
    await input.fill('plans');
    await input.press('ArrowDown');
    await eventually(selected).toEqual(['Search everything for “plans”']);
    search.release();
    await page.getByRole('option', { name: /Plans for lunch/ }).waitFor();
    expect(await selected()).toEqual(['Search everything for “plans”']);
    await input.press('ArrowUp');
    await input.press('Enter');
    await page.waitForURL(`**/${plans}`);

    await page.keyboard.press('Control+k');
    await input.pressSequentially('2\n');
    await page.waitForURL(`**/${walrus}`);
  });

  test('shortcuts act, except while typing', async () => {
    const { page, project, issue } = await stage.openIssue();
    await textbox(page, 'Write a comment').pressSequentially('gb c?/');
    expect(await textbox(page, 'Write a comment').innerText()).toBe('gb c?/');
    expect(page.url()).toContain(issue);
    await page.getByRole('main').focus();
    for (const [key, name] of [
      ['Shift+?', 'Keyboard shortcuts'],
      ['c', `New issue in ${project}`],
    ]) {
      await page.keyboard.press(key);
      await button(page.getByRole('dialog', { name }), 'Close').click();
    }
    await page.keyboard.type('gp');
    await page.getByText('No pages yet').waitFor();
    await page.keyboard.press('/');
    await eventually(() => isFocused(page.getByRole('searchbox'))).toBe(true);
  });

  test('the theme follows the system until one is chosen, which is remembered', async () => {
    const page = await stage.open('/settings', 'ada', { colorScheme: 'dark' });
    await button(page, 'Light').waitFor();
    const ink = () => page.evaluate(() => getComputedStyle(document.body).color);
    const dark = await ink();
    await page.keyboard.press('Control+k');
    await page.getByRole('combobox').pressSequentially('theme light\n');
    await eventually(ink).not.toBe(dark);
    await page.reload();
    expect(await button(page, 'Light').getAttribute('aria-pressed')).toBe('true');
    expect(await ink()).not.toBe(dark);
    await button(page, 'Dark').click();
    await page.emulateMedia({ colorScheme: 'light' });
    await eventually(ink).toBe(dark);
  });

  test('on a phone, the navigation is a drawer that closes behind each choice', async () => {
    const project = await stage.ada.project();
    const page = await stage.open(`/${project}/plans`, 'ada', {
      viewport: { width: 390, height: 800 },
      hasTouch: true,
    });
    await page.getByText('No active plans').waitFor();
    expect(await page.getByRole('navigation', { name: 'Main' }).count()).toBe(0);
    const drawer = page.getByRole('dialog', { name: 'Navigation' });
    await button(page, 'Open navigation').tap();
    await drawer.getByRole('link', { name: 'Modules' }).tap();
    await page.getByRole('heading', { name: 'No modules yet' }).waitFor();
    await button(page, 'Open navigation').tap();
    await drawer.getByRole('link', { name: 'Modules' }).focus();
    await page.touchscreen.tap(380, 400);
    await drawer.waitFor({ state: 'detached' });
    await eventually(() => isFocused(button(page, 'Open navigation'))).toBe(true);
  });
});
