import { beforeEach, describe, expect, test } from 'vitest';
import { trackerForFile } from '../support/tracker.ts';
import { forbidden, people, race, titled } from '../support/work.ts';

const tracker = await trackerForFile();
const [ada, bob] = await people(tracker, 'ada', 'bob');

let P: string;
let issue: string;
beforeEach(async () => {
  P = await ada.project();
  issue = await ada.issue(P, 'Ship it', { status: 'todo', priority: 'high' });
});

const refused = (fields, caller = ada) => caller.refused('update_issue', { identifier: issue, ...fields });
const stored = async (field) =>
  (await ada.data(`query ($id: String!) { issue(identifier: $id) { ${field} } }`, { id: issue })).issue[field];

describe('update_issue', () => {
  const everything = {
    description: '- [ ] a',
    module: 'Billing',
    labels: ['bug', 'api'],
    assignees: ['me'],
    start_date: '2027-06-01',
    target_date: '2027-06-15',
  };

  test('changes what is passed, and null or absent keeps the rest', async () => {
    await ada.define(P, 'module', 'Billing');
    await ada.define(P, 'label', 'bug', 'api');
    await ada.update(issue, everything);
    const nulls = Object.fromEntries(Object.keys(everything).map((field) => [field, null]));
    expect(await ada.update(issue, { ...nulls, title: ' Sent ', priority: 'LOW' })).toBe(
      `Updated ${issue}: ${issue} | todo | low | Sent [api, bug] for:@ada`,
    );
    expect(await ada.read(issue)).toBe(`${issue} — Sent
Status: todo | Priority: low | Module: Billing
Labels: api, bug
Checklist: 0/1 done
Assigned: @ada (a person must do this)
Start date: 2027-06-01
Target date: 2027-06-15
Seq: ${await ada.seq(issue)}

- [ ] a`);

    expect(await ada.update(issue, { labels: ['api'], assignees: ['human'] })).toMatch(/Sent \[api\] for:human$/);
    await ada.update(issue, {
      description: '',
      module: '',
      labels: [],
      assignees: [],
      start_date: '',
      target_date: '',
    });
    expect(await ada.read(issue)).toBe(
      `${issue} — Sent\nStatus: todo | Priority: low | Module: none\nSeq: ${await ada.seq(issue)}`,
    );
  });

  test('its row has relation tokens, without relates_to, before the waits', async () => {
    const [a, b, c, d, e, f] = await ada.issues(P, titled(6));
    await ada.link(issue, b);
    await ada.link(issue, a);
    await ada.link(c, issue);
    await ada.link(issue, d, 'duplicate');
    await ada.link(e, issue, 'duplicate');
    await ada.link(issue, f, 'relates_to');
    await ada.wait(issue, { user: 'bob' });
    expect(await ada.update(issue, { assignees: ['human'] })).toBe(
      `Updated ${issue}: ${issue} | todo | high | Ship it blocks:${a},${b} blocked_by:${c} duplicates:${d} duplicated_by:${e} waiting_on:@bob for:human`,
    );
  });

  test('one bad field leaves the others unwritten', async () => {
    const before = await ada.read(issue);
    for (const [fields, message] of [
      [{ title: '' }, 'title is required'],
      [{ status: '' }, "invalid status ''"],
      [{ labels: ['nope'] }, "label 'nope' not found"],
      [{ module: 'nope' }, "module 'nope' not found"],
      [{ assignees: ['bob'] }, 'cannot see'],
      [{ target_date: '2027-13-01' }, "'2027-13-01'"],
      [{ status: 'done', evidence: 'x'.repeat(262_145) }, 'too large'],
    ]) {
      expect(await refused({ priority: 'low', ...fields })).toContain(message);
    }
    expect(await ada.read(issue)).toBe(before);
  });

  test('a viewer learns only that the role is too low', async () => {
    await tracker.member(P, 'bob', 'viewer');
    expect(await refused({ expected_seq: 0, module: 'nope' }, bob)).toBe(forbidden('maintainer'));
    const edit = { identifier: issue, old_string: 'absent', new_string: '' };
    expect(await bob.refused('edit_issue', edit)).toBe(forbidden('maintainer'));
  });
});

describe('seq', () => {
  test('advances with fields, labels, assignment, waits, relations and comments, and with nothing else', async () => {
    const other = await ada.issue(P, 'Other');
    await ada.define(P, 'label', 'bug');
    for (const [advances, action] of [
      [true, () => ada.update(issue, { start_date: '2027-01-01' })],
      [true, () => ada.update(issue, { labels: ['bug'] })],
      [true, () => ada.update(issue, { assignees: ['human'] })],
      [true, () => ada.update(issue, { assignees: ['ada'] })],
      [false, () => ada.update(issue, { title: 'Ship it', labels: ['BUG'], assignees: ['me'], description: '' })],
      [false, () => ada.update(issue, {})],
      [true, () => ada.wait(issue, { user: 'ada' })],
      [true, () => ada.call('unlink_issues', { target: issue, user: 'ada' })],
      [true, () => ada.link(other, issue)],
      [false, () => ada.link(other, issue)],
      [false, () => ada.update(other, { status: 'done' })],
      [true, () => ada.call('unlink_issues', { source: issue, target: other })],
      [true, () => ada.comment(issue, 'Hello')],
      [true, () => ada.remove('label', 'bug', P)],
    ]) {
      const [seq, updatedAt] = [await stored('seq'), await stored('updatedAt')];
      tracker.clock.advance(1000);
      await action();
      expect([(await stored('seq')) > seq, (await stored('updatedAt')) > updatedAt], String(action)).toEqual([
        advances,
        advances,
      ]);
    }
  });

  test('a stale expected_seq is told the current state', async () => {
    const seen = await ada.seq(issue);
    await ada.update(issue, { status: 'active', expected_seq: seen });
    expect(await refused({ title: 'Mine', expected_seq: seen })).toContain(
      `${issue} has changed since seq ${seen} (current seq ${await ada.seq(issue)}): Ship it | active | high`,
    );
  });

  test('of callers racing with one expected_seq, exactly one wins', async () => {
    const expected_seq = await ada.seq(issue);
    const { won, lost } = await race(
      titled(12).map(({ title }) => [ada, 'update_issue', { identifier: issue, title, expected_seq }]),
    );
    expect(won).toEqual([`Updated ${issue}: ${issue} | todo | high | ${await stored('title')}`]);
    expect(lost.filter((text) => text.includes('has changed since'))).toHaveLength(11);
  });

  test('racing changes to different fields all land', async () => {
    const changes = [{ title: 'New' }, { status: 'active' }, { priority: 'low' }, { assignees: ['human'] }];
    await Promise.all(changes.map((fields) => ada.update(issue, fields)));
    expect(await ada.list(P)).toBe(`1 issues:\n- ${issue} | active | low | New for:human`);
  });
});

describe('closing', () => {
  test('evidence becomes a verification comment, and unchecked items a warning', async () => {
    const description = '- [x] a\n- [ ] b\n- [ ] c';
    const text = await ada.update(issue, { status: 'done', description, evidence: '12 tests pass' });
    const [, id] = text.match(/#(\d+)/);
    expect(text).toBe(`Updated ${issue}: ${issue} | done | high | Ship it
Verification recorded as comment #${id}.
Warning: 2 of 3 checklist items still unchecked.`);
    expect(await ada.read(issue)).toContain(`[verification] ada — comment #${id}: 12 tests pass`);
  });

  test('only a move to done warns, and by the description as saved', async () => {
    await ada.update(issue, { description: '- [ ] a' });
    expect(await ada.update(issue, { status: 'cancelled' })).not.toContain('Warning');
    expect(await ada.update(issue, { status: 'done', description: '- [x] a' })).not.toContain('Warning');
    expect(await ada.update(issue, { status: 'done', description: '- [ ] a' })).not.toContain('Warning');
  });

  test('evidence needs text and a move to done', async () => {
    expect(await refused({ status: 'done', evidence: ' \n' })).toContain('evidence is empty');
    expect(await refused({ evidence: 'ran' })).toContain('status=done');
    expect(await refused({ status: 'cancelled', evidence: 'ran' })).toContain('status=done');
    const { won, lost } = await race(
      titled(4).map(() => [ada, 'update_issue', { identifier: issue, status: 'done', evidence: 'ran' }]),
    );
    expect(won).toHaveLength(1);
    expect(lost).toEqual(Array(3).fill(expect.stringContaining('already done')));
    expect(await ada.read(issue)).toContain('--- Comments (1) ---');
  });
});

describe('edit_issue', () => {
  const edit = (old_string, new_string, rest) =>
    ada.call('edit_issue', { identifier: issue, old_string, new_string, ...rest });

  test('replaces literal text, once or everywhere', async () => {
    await ada.update(issue, { description: '- [ ] a.*\n- [ ] b\n- [ ] c' });
    expect(await edit('a.*', '$& $1')).toBe(`Edited ${issue}: ${issue} | todo | high | Ship it`);
    await edit('\n- [ ] c', '');
    await ada.call('edit_issue', { identifier: issue, oldString: '[ ]', newString: '[x]', replaceAll: true });
    expect(await stored('description')).toBe('- [x] $& $1\n- [x] b');
    expect(await ada.list(P)).toContain('checklist: 2/2');
  });

  test('edits a title as sent', async () => {
    expect(await edit('it', 'C:\\new ', { field: 'Title' })).toBe(
      `Edited ${issue}: ${issue} | todo | high | Ship C:\\new`,
    );
  });

  test('repairs double escapes and says so, unless the old string proves them meant', async () => {
    await ada.update(issue, { description: 'one\ntwo C:\\new' });
    expect(await edit('one\\ntwo', 'one\\n\\tthree')).toMatch(/\nNote: [^\n]+$/);
    expect(await edit('C:\\new', 'D:\\temp')).not.toContain('Note:');
    expect(await stored('description')).toBe('one\n\tthree D:\\temp');
  });

  test('refuses what is not exactly one change', async () => {
    await ada.update(issue, { description: 'ab ab ab' });
    const before = await ada.read(issue);
    for (const [old_string, new_string, field, message] of [
      ['AB', 'x', undefined, /old_string not found/],
      ['ab', 'x', 'description', /old_string matches 3 locations.*replace_all/],
      ['', 'x', undefined, /cannot be empty/],
      ['ab', 'ab', undefined, /must differ/],
      ['Ship it', ' ', 'title', /blank/],
      [' ', '\n', 'title', /single line/],
      ['ab', 'x', 'content', /Use description or title/],
    ]) {
      expect(await ada.refused('edit_issue', { identifier: issue, old_string, new_string, field })).toMatch(message);
    }
    expect(await ada.read(issue)).toBe(before);
  });

  test('racing edits of one description lose nothing', async () => {
    const letters = [...'abcdefghij'];
    await ada.update(issue, { description: letters.join('') });
    await Promise.all(letters.map((letter) => edit(letter, letter.toUpperCase())));
    expect(await stored('description')).toBe('ABCDEFGHIJ');
  });
});

describe('bulk_update', () => {
  const bulk = (args) => ada.call('bulk_update', { project: P, ...args });

  test('sets every field on the issues that match every filter', async () => {
    await ada.define(P, 'module', 'Billing', 'Search');
    await ada.define(P, 'label', 'bug');
    const match = { title: 'x', status: 'active', priority: 'low', module: 'Billing', labels: ['bug'] };
    const misses = [{ status: 'todo' }, { priority: 'high' }, { module: 'Search' }, { labels: [] }];
    const [hit] = await ada.issues(P, [match, ...misses.map((miss) => ({ ...match, ...miss }))]);
    const filters = { filter_status: 'active', filter_priority: 'low', filter_module: 'billing', filter_label: 'BUG' };
    const set = { set_status: 'backlog', set_priority: 'urgent', set_module: 'search', set_assignees: ['me'] };
    expect(await bulk({ ...filters, ...set })).toBe('Updated 1 issue(s)');
    expect(await ada.list(P, { priority: 'urgent' })).toBe(
      `1 issues:\n- ${hit} | backlog | urgent | x [bug] (module: Search) for:@ada`,
    );
    expect(await bulk({ ...filters, ...set })).toBe('Updated 0 issue(s)');

    const untouched = await ada.seq(issue);
    expect(await bulk({ set_module: '', set_assignees: [] })).toBe('Updated 6 issue(s)');
    expect(await ada.list(P)).not.toMatch(/module:|for:/);
    expect(await ada.seq(issue)).toBe(untouched);
  });

  test('refuses a bad call even when nothing matches', async () => {
    for (const [args, message] of [
      [{ set_priority: undefined }, 'nothing to set'],
      [{ set_status: 'shipped' }, "invalid status 'shipped'"],
      [{ set_module: 'Nope' }, "module 'Nope' not found"],
      [{ set_assignees: ['zed'] }, "no active user named 'zed'"],
      [{ filter_status: '' }, "invalid status ''"],
      [{ filter_priority: ' ' }, 'invalid priority'],
      [{ filter_module: '' }, 'filter_module cannot be blank'],
      [{ filter_label: ' ' }, 'filter_label cannot be blank'],
      [{ filter_module: 'Nope' }, "module 'Nope' not found"],
      [{ filter_label: 'nope' }, "label 'nope' not found"],
    ]) {
      const call = { project: P, filter_status: 'done', set_priority: 'low', ...args };
      expect(await ada.refused('bulk_update', call)).toContain(message);
    }
    await tracker.member(P, 'bob', 'viewer');
    expect(await bob.refused('bulk_update', { project: P, set_module: 'Nope' })).toBe(forbidden('maintainer'));
  });

  test('takes the 500 lowest numbers, and says how many it left', async () => {
    const issues = await ada.issues(P, titled(520));
    const args = { filter_status: 'backlog', set_status: 'done' };
    expect(await bulk(args)).toBe('Updated 500 issue(s)\n20 more matched and were not updated.');
    expect(await ada.listed(P, { status: 'backlog' })).toEqual(issues.slice(500));
    expect(await bulk({ filter_status: 'done', set_priority: 'low' })).toBe('Updated 500 issue(s)');
    expect(await bulk(args)).toBe('Updated 20 issue(s)');
  });
});
