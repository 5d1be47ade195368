import { afterAll, expect, onTestFinished } from 'vitest';
import { chromiumPath, launchChromium } from './chromium.ts';

/** Browser tests are skipped without one. The global set-up says so, and fails in CI. */
export const hasBrowser = chromiumPath !== undefined;

export async function loginLink(tracker, user) {
  const create = 'mutation ($user: String!) { loginLinkCreate(input: { user: $user }) { path } }';
  return tracker.url + (await tracker.operator.data(create, { user })).loginLinkCreate.path;
}

/** One browser for a test file, started when a test first asks for a tab. */
export function browserForFile() {
  let launched = null;
  afterAll(async () => (await launched)?.close());

  /**
   * A tab with cookies of its own, signed in as `user` if one is given, that closes when the test ends.
   * The test fails if the page throws, opens an alert, breaks its content security policy or asks another host for anything.
   */
  return async function openTab(tracker, user, path = '/', options = {}) {
    launched ??= launchChromium();
    const context = await (await launched).newContext({
      baseURL: tracker.url,
      viewport: { width: 1440, height: 900 },
      ...options,
    });
    context.setDefaultTimeout(30_000);
    const faults = [];
    context.on('weberror', (thrown) => faults.push(thrown.error().stack));
    context.on('console', (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
    context.on(
      'request',
      (request) => request.url().startsWith(tracker.url) || faults.push(`asked for ${request.url()}`),
    );
    context.on('dialog', (dialog) => faults.push(`opened a dialog: ${dialog.message()}`) && dialog.dismiss());
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });

    const page = await context.newPage();
    if (user) {
      const token = new URL(await loginLink(tracker, user)).hash.slice(1);
      await context.request.post('/api/session', { data: { token }, headers: { origin: tracker.url } });
    }
    await page.goto(path);
    return page;
  };
}

/** `expect.poll`, with patience for a loaded machine. */
export const eventually = (read) => expect.poll(read, { timeout: 30_000 });
