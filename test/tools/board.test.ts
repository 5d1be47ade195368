import { beforeAll, describe, expect, test } from 'vitest';
import { connect, rowsOf } from '../support/client.ts';
import { trackerForFile } from '../support/tracker.ts';
import { moreFrom, people, titled } from '../support/work.ts';

const tracker = await trackerForFile();
const [ada] = await people(tracker, 'ada');

let P: string;
const board = (args) => ada.call('get_board', { project: P, ...args });
const headings = (text) => text.match(/(?<=^── ).*(?= ──)/gm);

test('an empty project has no board', async () => {
  P = await ada.project();
  expect(await board()).toBe('No issues found.');
  await ada.remove('issue', await ada.issue(P, 'Gone'));
  expect(await board({ group_by: 'module' })).toBe('No issues found.');
});

describe('a small board', () => {
  beforeAll(async () => {
    P = await ada.project();
    await ada.define(P, 'module', 'Web', 'billing', 'Empty');
    await ada.define(P, 'label', 'api');
    await ada.issues(P, [
      { title: 'Ship', status: 'todo', priority: 'high', module: 'Web', labels: ['api'], assignees: ['human'] },
      { title: 'Old', status: 'done', priority: 'urgent', module: 'Web' },
      { title: 'Tidy', status: 'todo', module: 'billing', description: '- [ ] a' },
      { title: 'Dropped', status: 'cancelled', priority: 'high' },
      { title: 'Idea', priority: 'high' },
    ]);
    await ada.wait(`${P}-1`, { user: 'ada' });
  });

  test('by status, closed columns are only counted', async () => {
    expect(await board()).toBe(`── backlog (1) ──
  ${P}-5 | backlog | high | Idea

── todo (2) ──
  ${P}-1 | todo | high | Ship [api] waiting_on:@ada for:human
  ${P}-3 | todo | none | Tidy

── done (1) ── [omitted — pass include_closed=true]

── cancelled (1) ── [omitted — pass include_closed=true]`);
    expect(await board({ include_closed: true })).toContain(`── done (1) ──\n  ${P}-2 | done | urgent | Old\n`);
  });

  test.each([
    ['priority', ['high (2)', 'none (1)'], ['urgent (1)', 'high (3)', 'none (1)']],
    ['Module', ['billing (1)', 'Web (1)', 'unassigned (1)'], ['billing (1)', 'Web (2)', 'unassigned (2)']],
  ])('by %s, closed issues are left to a last line', async (group_by, open, all) => {
    const [without, within] = [await board({ group_by }), await board({ group_by, include_closed: true })];
    expect([headings(without), headings(within)]).toEqual([open, all]);
    expect([rowsOf(without).length, rowsOf(within).length]).toEqual([3, 5]);
    expect(without.split('\n').at(-1)).toBe('(2 closed issues omitted — pass include_closed=true)');
    expect(within).not.toContain('omitted');
  });

  test('max_per_column cuts each column, and says by how much', async () => {
    expect(await board({ group_by: 'priority', include_closed: true, max_per_column: 1 })).toBe(`── urgent (1) ──
  ${P}-2 | done | urgent | Old

── high (3) ──
  ${P}-1 | todo | high | Ship [api] waiting_on:@ada for:human
  … +2 more (use list_issues)

── none (1) ──
  ${P}-3 | todo | none | Tidy`);
    expect(await board({ max_per_column: 0 })).toContain('── todo (2) ──\n  … +2 more (use list_issues)\n');
    expect(await board({ max_per_column: 1e12 })).toBe(await board());
  });

  test('bad options are refused', async () => {
    expect(await ada.refused('get_board', { project: P, group_by: 'label' })).toContain('status, priority, or module');
    expect(await ada.refused('get_board', { project: P, max_per_column: -1 })).toContain('max_per_column');
    expect(await ada.refused('get_board')).toContain('project required');
  });

  test('the binding supplies the project', async () => {
    const bound = await connect(tracker.url, ada.key, `?links=off&project=${P}`);
    expect(await bound.call('get_board')).toBe(await board());
  });
});

describe('a project of over 500 issues', () => {
  let todo: string[];

  beforeAll(async () => {
    P = await ada.project();
    await ada.issues(P, titled(30, { status: 'done' }));
    todo = await ada.issues(P, titled(470, { status: 'todo' }));
  });

  test('500 still fit', async () => {
    const text = await board({ include_closed: true });
    expect(rowsOf(text)).toHaveLength(500);
    expect(text).not.toMatch(/warning|more/);
  });

  test('open issues fill the rows first, and counts cover the whole project', async () => {
    await ada.issues(P, titled(20, { status: 'active' }));
    const text = await board({ include_closed: true });
    expect(text).toMatch(/^warning: board view capped at 500 issues/);
    expect(headings(text)).toEqual(['todo (470)', 'active (20)', 'done (30)']);
    expect(rowsOf(text)).toHaveLength(500);
    expect(text.match(/….*/g)).toEqual(['… +20 more (use list_issues)']);
    expect(text.endsWith(`${P}-10 | done | none | No 10\n  … +20 more (use list_issues)`)).toBe(true);
  });

  test('a column that lost every row still reports them', async () => {
    await ada.issues(P, titled(15));
    const text = await board({ include_closed: true });
    expect(text).toContain(`${P}-530 | backlog | none | No 10\n  … +5 more (use list_issues)\n`);
    expect(text.endsWith('── done (30) ──\n  … +30 more (use list_issues)')).toBe(true);
    expect(await board({ group_by: 'priority' })).toMatch(/── none \(505\) ──.*\+5 more.*\(30 closed issues omitted/s);
  });

  test('with max_per_column, each column shows its own first rows', async () => {
    const rows = rowsOf(await board({ max_per_column: 1, include_closed: true }));
    expect(rows).toEqual([521, 31, 501, 1].map((number) => `${P}-${number}`));
  });

  test('listings have their default sizes, and a cap of 500', async () => {
    expect((await ada.list(P)).endsWith(moreFrom(50))).toBe(true);
    expect((await ada.resources('issue', { project: P })).endsWith(moreFrom(100))).toBe(true);
    expect((await ada.list(P, { limit: 9999 })).endsWith(moreFrom(500))).toBe(true);
    expect(await ada.listed(P, { status: 'todo', limit: 500, order_by: 'created' })).toEqual(todo);
  });
});

test('a board of thousands of modules can be cut by column', async () => {
  P = await ada.project();
  await tracker.sql`
    with made as (
      insert into modules (project_id, name, name_key)
      select id, n, n from projects, generate_series(1, 2000) n where identifier = ${P} returning *)
    insert into issues (
      project_id, module_id, number, sort_order, title, description, status, priority, label_ids, needs_person,
      assignee_ids, checklist_done, checklist_total, created_at, updated_at)
    select project_id, id, number, number, 'x', '', 'todo', 'none', '{}', false, '{}', 0, 0, now(), now()
    from made, generate_series(name::int * 2 - 1, name::int * 2) number`;
  const text = await board({ group_by: 'module', max_per_column: 1 });
  expect(headings(text)).toHaveLength(2000);
  expect(text).toContain(`── 1 (2) ──\n  ${P}-1 | todo | none | x\n  … +1 more (use list_issues)\n`);
  expect(text).toContain('── 2000 (2) ──\n  … +2 more (use list_issues)\n');
});
