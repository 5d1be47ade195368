import { describe, expect, test } from 'vitest';
import { card, column, expectColumn, holdBack, operationsSent, pick, sceneForFile, titled } from '../support/board.ts';
import { eventually, hasBrowser } from '../support/browser.ts';

describe.skipIf(!hasBrowser)('the board', () => {
  const scene = sceneForFile();
  const { seed, open, mutate } = scene;

  test("an agent's writes appear with its name, and cause no request", async () => {
    const [project, first] = await seed('First');
    const page = await open(`/${project}/board`);
    await expectColumn(page, 'Backlog', [first]);
    const sent = operationsSent(page);
    // Holds the highlight for as long as a loaded machine needs to see it.
    await page.evaluate(() => {
      const later = window.setTimeout;
      window.faders = [];
      window.setTimeout = (run, ms) => (ms === 5000 ? window.faders.push(run) : later(run, ms));
    });

    await scene.agent.call('update_issue', { identifier: first, status: 'active' });
    const second = await scene.agent.issue(project, 'Second');
    await expectColumn(page, 'Active', [first]);
    await expectColumn(page, 'Backlog', [second]);
    expect(await card(page, first).getAttribute('data-touched')).toBe('true');
    expect(await card(page, first).textContent()).toMatch(/Just changed by.*claude/);
    await page.evaluate(() => window.faders.map((fade) => fade()));
    await eventually(() => card(page, first).getAttribute('data-touched')).toBe('false');

    await mutate('issueDelete', { identifier: second }, 'DeleteInput');
    await expectColumn(page, 'Backlog', []);
    expect(await column(page, 'Backlog').locator('header').textContent()).toBe('Backlog0');
    expect(sent).toEqual([]);
  });

  test('after a flood of changes it reads afresh, as far down as it had been scrolled', async () => {
    const [project, ...all] = await seed(...titled(300));
    const page = await open(`/${project}/board`);
    const last = card(page, all.at(-1));
    await eventually(async () => {
      await column(page, 'Backlog')
        .locator('.column-scroll')
        .evaluate((scroller) => scroller.scrollTo(0, scroller.scrollHeight));
      return last.count();
    }).toBe(1);
    const sent = operationsSent(page);
    await mutate('issueBulkUpdate', { project, set: { priority: 'LOW' } });
    await last.getByRole('img', { name: 'Low priority' }).waitFor();
    expect(sent).toContain('IssuesStart');
  });

  test('a card shows its priority, labels, blockers, waits, checklist and who must act', async () => {
    const [project] = await seed();
    const [, blocker] = await seed('In another project');
    await scene.agent.define(project, 'label', 'bug');
    const issue = await scene.agent.issue(project, 'Laden', {
      priority: 'urgent',
      labels: ['bug'],
      description: '- [x] one\n- [ ] two',
    });
    await mutate('issueUpdate', { identifier: issue, assignees: ['admin'] });
    await mutate('relationCreate', { source: blocker, target: issue, type: 'BLOCKS' });
    await mutate('waitCreate', { issue, user: 'admin' });
    const shown = card(await open(`/${project}/board`), issue);
    const chips = () => shown.locator('.chip').allTextContents();
    await eventually(chips).toEqual([`Blocked by ${blocker}`, 'Waiting on admin', 'bug', '1/2']);
    expect(await shown.getByRole('img', { name: 'Urgent priority' }).count()).toBe(1);
    expect(await shown.getByRole('img', { name: 'For admin' }).count()).toBe(1);

    await mutate('issueUpdate', { identifier: blocker, status: 'DONE' });
    await mutate('labelUpdate', { project, currentName: 'bug', name: 'defect' });
    await eventually(chips).toEqual(['Waiting on admin', 'defect', '1/2']);
  });

  test('columns by priority and by module hold open issues, and follow the modules', async () => {
    const [project, loose] = await seed({ title: 'Loose', priority: 'high' }, { title: 'Over', status: 'done' });
    await scene.agent.define(project, 'module', 'Core');
    const inCore = await scene.agent.issue(project, 'In core', { module: 'Core' });
    const page = await open(`/${project}/board`);
    await pick(page, 'Columns', 'By priority');
    await expectColumn(page, 'High', [loose]);
    await expectColumn(page, 'No priority', [inCore]);
    await pick(page, 'Columns', 'By module');
    await expectColumn(page, 'Core', [inCore]);
    expect(new URL(page.url()).search).toBe('?group=module');

    await mutate('moduleUpdate', { project, currentName: 'Core', name: 'Kernel' });
    await expectColumn(page, 'Kernel', [inCore]);
    await scene.agent.define(project, 'module', 'Shell');
    await mutate('issueUpdate', { identifier: loose, module: 'Shell' });
    await expectColumn(page, 'Shell', [loose]);
    await mutate('moduleDelete', { project, name: 'Kernel' }, 'NamedDeleteInput');
    await expectColumn(page, 'No module', [inCore]);
  });

  test('filters live in the address, and decide which changes appear', async () => {
    const [project, login, logout, other] = await seed(
      { title: 'Fix login', priority: 'high' },
      'Fix logout',
      'Write docs',
    );
    const page = await open(`/${project}/board`);
    await expectColumn(page, 'Backlog', [login, logout, other]);

    const release = await holdBack(page, 'IssuesWindow');
    const asked = page.waitForRequest((request) => request.postData()?.includes('"search":"fix log"'));
    await page.getByLabel('Filter by words').pressSequentially('fix log');
    await asked;
    await expectColumn(page, 'Backlog', [login, logout, other]);
    release();
    await expectColumn(page, 'Backlog', [login, logout]);

    await pick(page, 'Filter by priority', 'High');
    await expectColumn(page, 'Backlog', [login]);
    expect(new URL(page.url()).search).toBe('?q=fix+log&priority=high');
    await page.reload();
    await expectColumn(page, 'Backlog', [login]);
    expect(await page.getByLabel('Filter by words').inputValue()).toBe('fix log');

    await mutate('issueUpdate', { identifier: other, priority: 'HIGH' });
    await mutate('issueUpdate', { identifier: logout, priority: 'HIGH' });
    await mutate('issueUpdate', { identifier: login, priority: 'LOW' });
    await expectColumn(page, 'Backlog', [logout]);
    await page.getByRole('button', { name: 'Clear filters' }).click();
    await expectColumn(page, 'Backlog', [login, logout, other]);
  });

  test('an address with nonsense in its filters still opens the board', async () => {
    const [project] = await seed('One');
    const page = await open(`/${project}/board?q=%26%21&priority=lofty&state=x&group=y`);
    await column(page, 'Backlog').waitFor();
    expect(await page.locator('.column').count()).toBe(5);
  });

  test('a filter follows its label through a rename, and says when it is deleted', async () => {
    const [project, plain] = await seed('Plain');
    await scene.agent.define(project, 'label', 'bug');
    const labelled = await scene.agent.issue(project, 'Labelled', { labels: ['bug'] });
    const page = await open(`/${project}/board?label=bug`);
    await expectColumn(page, 'Backlog', [labelled]);

    await mutate('labelUpdate', { project, currentName: 'bug', name: 'defect' });
    await page.waitForURL(/label=defect/);
    await mutate('issueUpdate', { identifier: labelled, status: 'TODO' });
    await expectColumn(page, 'Todo', [labelled]);

    await mutate('labelDelete', { project, name: 'defect' }, 'NamedDeleteInput');
    await page.getByText("Label 'defect' not found").waitFor();
    await page.locator('.empty').getByRole('button', { name: 'Clear filters' }).click();
    await expectColumn(page, 'Backlog', [plain]);
  });

  test('it follows a project to its new identifier, and reads no card again for a new name', async () => {
    const [project, issue] = await seed('One');
    const page = await open(`/${project}/board?group=priority`);
    await expectColumn(page, 'No priority', [issue]);
    const sent = operationsSent(page);
    await mutate('projectUpdate', { project, name: 'Second thoughts' });
    await page.getByRole('main').getByRole('link', { name: 'Second thoughts' }).waitFor();
    expect(sent.filter((name) => name.startsWith('Issues'))).toEqual([]);

    await mutate('projectUpdate', { project, identifier: 'ANEW' });
    await page.waitForURL('**/ANEW/board?group=priority');
    await scene.agent.issue('ANEW', 'Two');
    await expectColumn(page, 'No priority', ['ANEW-1', 'ANEW-2']);
  });
});
