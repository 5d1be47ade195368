import { describe, expect, test } from 'vitest';
import { connect } from '../support/client.ts';
import { characters, NOW, seqOf, teamForFile } from '../support/team.ts';

const { tracker, ada, bob, eve, project } = await teamForFile();

/** The paragraphs of a briefing. */
const brief = async (key, args, client = bob) =>
  (await client.call('get_briefing', { project: key, ...args })).split('\n\n');
const sectionOf = async (title, ...args) => (await brief(...args)).find((section) => section.startsWith(`## ${title}`));
const set = (identifier, status) => ada.call('update_issue', { identifier, status });
const block = (target, fields) => ada.call('link_issues', { target, relation_type: 'blocks', ...fields });
const plan = (key, title, steps) => ada.call('create_plan', { project: key, title, steps });
const stepId = (tree, title) => tree.match(new RegExp(`#(\\d+) ${title}`))[1];
const many = (count, fields) => Array.from({ length: count }, () => ({ title: 'T', ...fields }));

/** Lets a second pass, and returns the one that has ended. */
function tick() {
  const since = tracker.clock.now().toISOString().replace('.000', '');
  tracker.clock.advance(1000);
  return since;
}

test('an empty project says so, and the cursor is a second early', async () => {
  const key = await project();
  const opening = `${key} briefing at ${NOW} UTC. Resume later with since='2031-10-05T14:03:20Z'.`;
  const nothing = 'Nothing is planned, active, blocked or workable.';
  expect(await brief(key, { pages: [] })).toEqual([opening, nothing]);
  expect(await brief(key, { since: '2031-10-04T04:00:00.9-05:00' })).toEqual([
    `${opening}\nNo changes since 2031-10-04 09:00:00 UTC.`,
    nothing,
  ]);
  expect(await bob.refused('get_briefing', { project: key, since: '2031-02-30' })).toContain('2031-02-30');
});

test('every section, in order', async () => {
  const key = await project();
  const [rotate, stream, renew, cut] = await ada.issues(key, [
    { title: 'Rotate' },
    { title: 'Stream', status: 'todo', priority: 'medium' },
    { title: 'Renew', status: 'todo', priority: 'high' },
    { title: 'Cut over', status: 'todo', priority: 'urgent' },
  ]);
  await block(renew, { from: '2031-09-28', until: '2031-09-29' });
  for (const fields of [{ source: stream }, { source: rotate }, { user: 'ada', note: 'pick a night' }])
    await block(cut, fields);
  const since = tick();
  await set(rotate, 'done');
  await set(stream, 'active');
  const trim = await ada.issue(key, 'Trim');
  const page = await ada.page(key, 'Runbook', { content: '😀'.repeat(4210) });
  const tree = await plan(key, 'Launch', [
    { title: 'Draft', done: true },
    {
      title: 'Test',
      steps: [
        { title: 'Unit', done: true },
        { title: 'Load', issue: trim },
      ],
    },
  ]);

  expect((await brief(key, { since })).slice(1).join('\n\n')).toBe(`## Since ${NOW} UTC
Issues created 1, closed 1, otherwise moved 1. Pages edited 1.
- closed ${rotate} (done) | Rotate
- new ${trim} | backlog | none | Trim
- moved ${stream} todo -> active | Stream
- page ${page} Runbook (new)

## Active plans (1)
- ${key}-PLAN-1 Launch (2/4 done), next: #${stepId(tree, 'Load')} Load [${trim}]

## Due to check (1)
Clear a finished wait with unlink_issues.
- ${renew} | todo | high | Renew; Overdue since 2031-09-30, expected 2031-09-28..29

## Blocked (1)
- ${cut} | todo | urgent | Cut over; blocked by ${stream} (active); waiting on @ada (pick a night)

## Workable, not yet active (2), by priority
- ${renew} | todo | high | Renew
- ${trim} | backlog | none | Trim

## Recently updated pages
- ${page} Runbook | seq ${await seqOf(ada, page)} | 4210 chars | changed since cursor

## Active (1)
- ${stream} | active | medium | Stream`);
});

describe('since', () => {
  test('status changes are net, and deleted things are not reported', async () => {
    const key = await project();
    const [back, twice, dropped, deleted] = await ada.issues(key, many(4));
    const page = await ada.page(key, 'Old');
    const since = tick();
    for (const [issue, status] of [
      [back, 'done'],
      [back, 'backlog'],
      [twice, 'todo'],
      [twice, 'active'],
      [dropped, 'cancelled'],
      [deleted, 'done'],
    ])
      await set(issue, status);
    await ada.call('delete', { resource_type: 'issue', identifier: deleted });
    await ada.call('update_page', { identifier: page, content: 'x' });
    expect((await sectionOf('Since', key, { since })).split('\n').slice(1)).toEqual([
      'Issues created 0, closed 1, otherwise moved 1. Pages edited 1.',
      `- closed ${dropped} (cancelled) | T`,
      `- moved ${twice} backlog -> active | T`,
      `- page ${page} Old`,
    ]);
    for (const later of [tick(), '9999-12-31T23:59:59Z'])
      expect((await brief(key, { since: later }))[0]).toContain('\nNo changes since');
  });

  test('the newest five of a kind are shown', async () => {
    const key = await project();
    const since = tick();
    const issues = await ada.issues(key, many(7));
    expect((await sectionOf('Since', key, { since })).split('\n').slice(2)).toEqual([
      ...issues
        .slice(2)
        .reverse()
        .map((issue) => `- new ${issue} | backlog | none | T`),
      `(+2 more: get_activity(identifier='${key}', since='${since}'))`,
    ]);
  });
});

test('plans without a next step say why, and five are shown', async () => {
  const key = await project();
  for (let count = 0; count < 4; count++) await plan(key, 'Filler', [{ title: 'Step' }]);
  await plan(key, 'Empty', []);
  await plan(key, 'Finished', [{ title: 'Step', done: true }]);
  const rows = (await sectionOf('Active plans', key)).split('\n');
  expect([...rows.slice(0, 3), ...rows.slice(6)]).toEqual([
    '## Active plans (6)',
    `- ${key}-PLAN-6 Finished (1/1 done), all steps done`,
    `- ${key}-PLAN-5 Empty (0/0 done), no steps yet`,
    `(+1 more: list_resources(resource_type='plan', project='${key}'))`,
  ]);
});

test('due issues go by last day; holding waits block; closed issues do neither', async () => {
  const key = await project();
  const [due, overdue, held, closed] = await ada.issues(key, [{ title: 'T', priority: 'urgent' }, ...many(3)]);
  await block(due, { from: '2031-10-01', until: '2031-10-09' });
  await block(overdue, { from: '2031-10-02' });
  await block(held, { from: '2031-11-01' });
  await block(closed, { from: '2031-10-01' });
  await block(closed, { user: 'bob' });
  await set(closed, 'done');
  expect((await sectionOf('Due', key)).split('\n').slice(2)).toEqual([
    `- ${overdue} | backlog | none | T; Overdue since 2031-10-03, expected 2031-10-02`,
    `- ${due} | backlog | urgent | T; Due to check since 2031-10-01, expected by 2031-10-09`,
  ]);
  expect(await sectionOf('Blocked', key)).toBe(
    `## Blocked (1)\n- ${held} | backlog | none | T; waiting until 2031-11-01`,
  );
});

test('a hidden blocker still blocks, but neither it nor a hidden mirror is named', async () => {
  const [key, secret] = [await project(), await ada.project()];
  const [issue, hidden] = [await ada.issue(key, 'T'), await ada.issue(secret, 'Secret')];
  await block(issue, { source: hidden });
  const tree = await plan(key, 'Plan', [{ title: 'Step', issue: hidden }]);
  expect((await brief(key)).slice(1)).toEqual([
    `## Active plans (1)\n- ${key}-PLAN-1 Plan (0/1 done), next: #${stepId(tree, 'Step')} Step`,
    `## Blocked (1)\n- ${issue} | backlog | none | T`,
  ]);
  expect(await sectionOf('Blocked', key, {}, ada)).toContain(`blocked by ${hidden} (backlog)`);
});

test('pages are the newest three, or the first ten named, from any project', async () => {
  const [key, other] = [await project(), await project()];
  const pages = [];
  for (const home of [other, key, key, key, key]) pages.push(await ada.page(home, 'T', { content: 'body' }));
  const hidden = await eve.page(await eve.project(), 'Secret');
  const since = tick();
  const row = async (page, end) => `- ${page} T | seq ${await seqOf(ada, page)} | 4 chars | ${end}`;
  const updated = `updated ${since.replace('T', ' ').replace('Z', ' UTC')}`;
  expect((await sectionOf('Recently', key)).split('\n').slice(1)).toEqual(
    await Promise.all([4, 3, 2].map((place) => row(pages[place], updated))),
  );
  const missing = Array.from({ length: 9 }, (_, place) => `${key}-DOC-${90 + place}`);
  const named = [pages[0].toLowerCase(), pages[0], hidden, 'no\npage', ...missing];
  expect((await sectionOf('Key pages', key, { since, pages: named })).split('\n').slice(1)).toEqual([
    await row(pages[0], 'unchanged since cursor'),
    ...[hidden, 'NO PAGE', ...missing.slice(0, 7)].map((identifier) => `- ${identifier}: not found`),
    '(+2 more: at most 10 pages)',
  ]);
});

describe('a crowded project', async () => {
  const key = await project();
  const title = '😀'.repeat(81);
  await ada.issues(key, [...many(101, { title }), ...many(9, { title, status: 'active' })]);
  const [blocker, ...waiting] = await ada.issues(key, many(10, { title }));
  for (const target of waiting) await block(target, { source: blocker });

  test('sections show eight rows with cut titles, and counts stop at 100', async () => {
    const sections = (await brief(key)).slice(1).map((section) => section.split('\n'));
    expect(sections.map((rows) => [rows[0], rows.length - 2, rows.at(-1)])).toEqual([
      ['## Blocked (9)', 8, `(+1 more: list_issues(project='${key}', blocked=true))`],
      [
        '## Workable, not yet active (100+), by priority',
        8,
        `(+92 or more: list_issues(project='${key}', workable=true, order_by='priority'))`,
      ],
      ['## Active (9)', 8, `(+1 more: list_issues(project='${key}', status='active'))`],
    ]);
    expect(sections[1][1]).toBe(`- ${key}-1 | backlog | none | ${'😀'.repeat(80)}…`);
  });

  test('6,000 characters include the links; the longest sections give way and stay accurate', async () => {
    for (const target of waiting) await block(target, { from: '2031-01-01', note: 'n'.repeat(100) });
    const sections = await brief(key, {}, await connect(tracker.url, bob.key, ''));
    expect(characters(sections.join('\n\n'))).toBeLessThanOrEqual(6000);
    expect(characters(sections.join('\n\n'))).toBeGreaterThan(5600);
    const shown = sections.slice(1).map((section) => {
      const rows = section.match(/^- \[.*?\]\(http/gm).length;
      expect(rows + Number(section.match(/^\(\+(\d+)/m)[1])).toBe(Number(section.match(/\((\d+)/)[1]));
      return rows;
    });
    expect(Math.max(...shown) - Math.min(...shown)).toBeLessThanOrEqual(1);
    expect(Math.min(...shown)).toBeLessThan(8);
  });
});
