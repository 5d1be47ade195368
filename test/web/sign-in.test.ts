import { describe, expect, test } from 'vitest';
import { browserForFile, hasBrowser, loginLink } from '../support/browser.ts';
import { untilShown } from '../support/screens.ts';
import { trackerForSuite } from '../support/suite.ts';
import { setActive } from '../support/work.ts';

describe.skipIf(!hasBrowser)('signing in', () => {
  const shared = trackerForSuite();
  const openTab = browserForFile();
  const signInHeading = (page) => page.getByRole('heading', { name: 'Sign in to Waypost' });

  test('a link signs in once, and leaves the address', async () => {
    const { tracker } = shared;
    const link = await loginLink(tracker, 'admin');
    const page = await openTab(tracker, undefined, link);
    await page.getByRole('heading', { name: 'Home' }).waitFor();
    expect(page.url()).toBe(`${tracker.url}/`);
    expect(await page.evaluate(() => document.cookie)).toBe('');

    const stranger = await openTab(tracker, undefined, link);
    expect(await stranger.getByRole('alert').innerText()).toContain('has been used or has expired');
    expect(stranger.url()).toBe(`${tracker.url}/sign-in`);
    expect(await stranger.getByRole('link', { name: /Continue/ }).count()).toBe(0);
    // Pasted over the same page, a good link changes only the fragment.
    await stranger.evaluate((address) => location.assign(address), await loginLink(tracker, 'admin'));
    await stranger.getByRole('heading', { name: 'Home' }).waitFor();

    await page.goto(link);
    await page.getByRole('link', { name: 'Continue as admin' }).click();
    await page.getByRole('heading', { name: 'Home' }).waitFor();
  });

  test('a person sets a password, signs out, and signs in at the address that they asked for', async () => {
    const { tracker } = shared;
    const ada = await tracker.user('ada');
    const project = await ada.project();
    const issue = await ada.issue(project, 'Private');
    const address = `/${project}/issues/${issue}?from=mail#comment-${await ada.comment(issue, 'Only for members')}`;
    const page = await openTab(tracker, 'ada', '/settings');
    await page.getByLabel('New password').fill('correct horse battery');
    await page.getByRole('button', { name: 'Set password' }).click();
    await page.getByText('Password set.').first().waitFor();
    await page.getByRole('button', { name: 'Sign out' }).click();
    await signInHeading(page).waitFor();
    expect(await page.context().cookies()).toEqual([]);

    await page.goto(address);
    async function submit(password) {
      await page.getByLabel('Username').fill('ada');
      await page.getByLabel('Password').fill(password);
      await page.getByRole('button', { name: 'Sign in' }).click();
    }
    await submit('a wrong guess');
    expect(await page.getByRole('alert').innerText()).toContain('do not match');
    await submit('correct horse battery');
    await untilShown(page, 'Only for members');
    expect(page.url()).toBe(tracker.url + address);
  });

  test('an open board gives way to the form when its session ends', async () => {
    const { tracker } = shared;
    const [bob, root] = [await tracker.user('bob'), await tracker.user('root', { isAdmin: true })];
    const project = await bob.project();
    await bob.issue(project, 'Seen');
    const page = await openTab(tracker, 'bob', `/${project}/board`);
    await untilShown(page, 'Seen');
    await setActive(tracker, 'bob', false);
    await root.issue(project, 'Later');
    await signInHeading(page).waitFor();
    expect(await page.locator('body').innerText()).not.toMatch(/Seen|Later/);
  });
});
