import { describe, expect, test } from 'vitest';
import { eventually, hasBrowser } from '../support/browser.ts';
import { button, pick, region, stageForSuite } from '../support/stage.ts';

describe.skipIf(!hasBrowser)('the screens that show what is going on', () => {
  const stage = stageForSuite();
  const block = (target, fields) => stage.agent.call('link_issues', { target, relation_type: 'blocks', ...fields });

  test('each section of Home fills and empties as an agent works', async () => {
    const { agent } = stage;
    const project = await stage.ada.project();
    const page = await stage.open('/');
    await page.getByText('Nothing needs you').waitFor();
    const waiting = await agent.issue(project, 'Needs an answer');
    await block(waiting, { user: 'ada' });
    await agent.issue(project, 'Sign the form', { assignees: ['ada'] });
    await agent.issue(project, 'Water the plants', { assignees: ['human'] });
    await block(await agent.issue(project, 'Check the post'), { from: '2020-01-01' });
    await agent.comment(await agent.issue(project, 'Under way', { status: 'active' }), 'Look, @ada');
    const sections = {
      'Waiting on you': 'Needs an answer',
      'Assigned to you': 'Sign the form',
      'For any person': 'Water the plants',
      'Due to check': 'Check the post',
      Mentions: 'Under way',
      'Active in your projects': 'Under way',
    };
    for (const [name, title] of Object.entries(sections))
      await eventually(() => region(page, name).getByRole('link').allInnerTexts()).toEqual([title]);
    await agent.call('update_issue', { identifier: waiting, status: 'done' });
    await region(page, 'What agents have just done')
      .getByText(`claude-ada moved ${waiting} from backlog to done`)
      .waitFor();
    await region(page, 'Waiting on you').waitFor({ state: 'detached' });
  });

  test('the overview and the activity follow along, and times grow older', async () => {
    const project = await stage.ada.project();
    const page = await stage.open(`/${project}`);
    await page.getByText('No issues yet').waitFor();
    const issue = await stage.agent.issue(project, 'Dig', { status: 'active' });
    await region(page, 'Active').getByRole('link', { name: 'Dig' }).waitFor();

    await page.clock.install();
    await page.goto(`/${project}/activity`);
    await page.getByText(`created ${issue}`).waitFor();
    await stage.agent.call('update_issue', { identifier: issue, priority: 'high' });
    const entry = page.getByRole('listitem').filter({ hasText: `set the priority of ${issue} to high` });
    await entry.waitFor();
    // Nothing can be read again, so only the passing of time can change what is shown.
    await page.route('**/graphql', () => {});
    await page.clock.fastForward('03:00:30');
    await eventually(() => entry.locator('time').innerText()).toBe('3h ago');
  });

  test('search finds issues, pages and comments, and keeps its settings in the address', async () => {
    const project = await stage.ada.project();
    const issue = await stage.agent.issue(project, 'Feed the zebra');
    await stage.agent.page(project, 'Animals', { content: 'A zebra has stripes.' });
    const comment = await stage.agent.comment(issue, 'Zebras bite.');
    const page = await stage.open('/search');
    const hits = () => page.getByRole('main').getByRole('link').allInnerTexts();
    await page.getByRole('searchbox').pressSequentially('zebra');
    await eventually(async () => (await hits()).sort()).toEqual([
      'Animals',
      'Comment on Feed the zebra',
      'Feed the zebra',
    ]);
    await page.getByRole('searchbox').fill('ripes');
    await page.getByText('No results').waitFor();
    await button(page, 'Exact text').click();
    await eventually(() => page.locator('mark').allInnerTexts()).toEqual(['ripes']);
    await page.getByRole('searchbox').fill('zebra');
    await pick(page, 'Kind', 'Comments');
    await page.waitForURL(/q=zebra/);
    await page.reload();
    await eventually(hits).toEqual(['Comment on Feed the zebra']);
    await page.getByRole('link', { name: /Comment on/ }).click();
    await page.waitForURL(`**/${issue}#comment-${comment}`);
  });

  const nodesOf = (page) =>
    page
      .locator('.node')
      .evaluateAll((nodes) =>
        nodes.sort((a, b) => a.offsetLeft - b.offsetLeft).map((node) => node.querySelector('.identifier').textContent),
      );

  test('the graph puts blockers to the left, and drops one that is done', async () => {
    const project = await stage.ada.project();
    const [a, b, c] = await stage.agent.issues(project, [{ title: 'A' }, { title: 'B' }, { title: 'C' }]);
    const page = await stage.open(`/${project}/graph`);
    await page.getByText('Nothing blocks anything').waitFor();
    await block(a, { source: b });
    await block(b, { source: c });
    await eventually(() => nodesOf(page)).toEqual([c, b, a]);
    await stage.agent.call('update_issue', { identifier: c, status: 'done' });
    await eventually(() => nodesOf(page)).toEqual([b, a]);
  });

  test("one issue's chain is whole, past the first window and into other projects", async () => {
    const [project, other] = [await stage.ada.project(), await stage.ada.project()];
    const [root, focus] = await stage.agent.issues(project, [{ title: 'Root' }, { title: 'Focus' }]);
    const urgent = await stage.agent.issues(project, Array(200).fill({ title: 'Urgent', priority: 'urgent' }));
    for (const target of [...urgent, focus]) await block(target, { source: root });
    const foreign = await stage.agent.issue(other, 'Foreign');
    const page = await stage.open(`/${project}/graph?focus=${focus}`);
    await eventually(() => nodesOf(page)).toEqual([root, focus]);
    await block(foreign, { source: focus });
    await eventually(() => nodesOf(page)).toEqual([root, focus, foreign]);
    await button(page, 'Show all').click();
    await button(page, 'Show more blocked issues').waitFor();
    expect(await nodesOf(page)).not.toContain(focus);
  });
});
