import { expect } from 'vitest';

/** Waits until the screen shows this text and nothing on it is still loading. */
export async function untilShown(page, text) {
  await page.getByRole('main').getByText(text).filter({ visible: true }).first().waitFor();
  await expect.poll(() => page.locator('.skeleton').count(), { timeout: 30_000 }).toBe(0);
}

/** Moves within the running app, as its own links do. It is quicker than loading the app again. */
export async function visit(page, path, text) {
  const go = (to) => page.evaluate((address) => history.pushState(null, '', address), to);
  // By way of a screen that has no text in common with any other.
  await go('/nowhere');
  await page.getByRole('heading', { name: 'Not found', level: 2 }).waitFor();
  await go(path);
  await untilShown(page, text);
}
