import { describe, expect, onTestFinished, test } from 'vitest';
import { expectColumn, sceneForFile } from '../support/board.ts';
import { browserForFile, eventually, hasBrowser } from '../support/browser.ts';
import { createStorage } from '../support/storage.ts';
import { startTracker } from '../support/tracker.ts';

const notice = (page) => page.getByText('Offline. Reconnecting');

describe.skipIf(!hasBrowser)('a restart', () => {
  const openTab = browserForFile();

  test('the board says that it is offline, then catches up on what it missed', async () => {
    const storage = await createStorage();
    let tracker = await startTracker({ storage });
    onTestFinished(async () => {
      await tracker.stop();
      await storage.remove();
    });
    let agent = await tracker.agent('admin', 'claude');
    const project = await agent.project();
    const first = await agent.issue(project, 'First');
    const page = await openTab(tracker, 'admin', `/${project}/board`);
    await expectColumn(page, 'Backlog', [first]);
    const port = Number(new URL(tracker.url).port);

    await tracker.stop();
    await notice(page).waitFor();
    await expectColumn(page, 'Backlog', [first]);
    // On another port, where the page cannot hear it.
    tracker = await startTracker({ storage });
    agent = await tracker.agent('admin', 'claude');
    await agent.call('update_issue', { identifier: first, status: 'active' });
    await agent.define(project, 'label', 'missed');
    const second = await agent.issue(project, 'Second', { labels: ['missed'] });
    await tracker.stop();

    tracker = await startTracker({ storage, port });
    await expectColumn(page, 'Active', [first]);
    await expectColumn(page, 'Backlog', [second]);
    await page.locator('.chip', { hasText: 'missed' }).waitFor();
    await notice(page).waitFor({ state: 'detached' });
    const third = await (await tracker.agent('admin', 'claude')).issue(project, 'Third');
    await expectColumn(page, 'Backlog', [second, third]);
  });
});

describe.skipIf(!hasBrowser)('a connection', () => {
  const scene = sceneForFile();
  const { seed, open, mutate } = scene;

  async function boardOf(user) {
    const [project, issue] = await seed('One');
    await scene.tracker.user(user);
    await scene.tracker.member(project, user, 'viewer');
    const page = await open(`/${project}/board`, user);
    await expectColumn(page, 'Backlog', [issue]);
    return { project, issue, page };
  }

  test('that drops and returns misses nothing', async () => {
    const { issue, page } = await boardOf('ann');
    await page.context().setOffline(true);
    await notice(page).waitFor();
    await mutate('issueUpdate', { identifier: issue, status: 'TODO' });
    await page.context().setOffline(false);
    await expectColumn(page, 'Todo', [issue]);
    await notice(page).waitFor({ state: 'detached' });
  });

  test.each(['Workspace', 'IssuesStart'])('that is down from %s onwards is tried again unasked', async (from) => {
    const [project, issue] = await seed('One');
    const page = await open('/healthz');
    let state = 'up';
    await page.route('**/graphql', (route) => {
      if (state === 'up' && route.request().postDataJSON().operationName === from) state = 'down';
      return state === 'down' ? route.abort() : route.fallback();
    });
    await page.goto(`/${project}/board`);
    await page.getByRole('heading', { name: 'Offline' }).waitFor();
    state = 'back';
    await expectColumn(page, 'Backlog', [issue]);
  });

  test('whose socket alone is refused stays offline, and reads nothing again meanwhile', async () => {
    const [project, issue] = await seed('One');
    const page = await open('/healthz');
    let refusals = 0;
    let isRefusing = true;
    await page.routeWebSocket('**/graphql', (socket) => {
      if (!isRefusing) return socket.connectToServer();
      refusals++;
      return socket.close({ code: 1011 });
    });
    const reads = [];
    page.on('request', (request) => request.postData()?.includes('query ProjectScope') && reads.push(request));
    await page.goto(`/${project}/board`);
    await notice(page).waitFor();
    await mutate('issueUpdate', { identifier: issue, status: 'TODO' });
    await eventually(() => refusals).toBeGreaterThan(2);
    expect(await notice(page).count()).toBe(1);
    expect(reads).toHaveLength(1);
    isRefusing = false;
    await expectColumn(page, 'Todo', [issue]);
    await notice(page).waitFor({ state: 'detached' });
  });

  test('whose session has ended goes to sign-in', async () => {
    const { issue, page } = await boardOf('bea');
    await page.context().request.delete('/api/session', { headers: { origin: scene.tracker.url } });
    await mutate('issueUpdate', { identifier: issue, title: 'Private now' });
    await page.getByLabel('Password').waitFor();
    expect(await page.getByText('Private now').count()).toBe(0);
  });

  test('whose role is taken away finds the project gone', async () => {
    const { project, page } = await boardOf('cy');
    await mutate('memberRemove', { project, user: 'cy' });
    await page.getByRole('heading', { name: 'Not found' }).waitFor();
    expect(await page.locator('[data-card]').count()).toBe(0);
    expect(await notice(page).count()).toBe(0);
  });
});
