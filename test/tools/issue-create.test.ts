import { beforeEach, describe, expect, test } from 'vitest';
import { connect } from '../support/client.ts';
import { trackerForFile } from '../support/tracker.ts';
import { forbidden, numberOf, people, race, setActive, titled } from '../support/work.ts';

const tracker = await trackerForFile();
const [ada, bob] = await people(tracker, 'ada', 'Bob', 'cy', 'gone');
const agent = await tracker.agent('ada', 'claude');
await setActive(tracker, 'gone', false);

let P: string;
beforeEach(async () => {
  P = await ada.project();
});

const create = (fields) => ada.call('create_issue', { project: P, ...fields });
const refused = (fields) => ada.refused('create_issue', { project: P, ...fields });

describe('one issue', () => {
  test('starts in the backlog, with nothing else to show', async () => {
    expect(await create({ title: '  Tidy the logs \n' })).toBe(`Created ${P}-1: Tidy the logs`);
    expect(await ada.read(`${P}-1`)).toMatch(
      new RegExp(`^${P}-1 — Tidy the logs\nStatus: backlog \\| Priority: none \\| Module: none\nSeq: \\d+$`),
    );
  });

  test('takes every field, in any letter case, and prints the stored forms', async () => {
    await tracker.member(P, 'bob', 'viewer');
    await ada.define(P, 'module', 'Billing');
    await ada.define(P, 'label', 'bug', 'Api');
    const description = '  C:\\new\\table <b>&amp;\r\n- [x] one\n- [ ] two\n';
    await create({
      project: ` ${P.toLowerCase()} `,
      title: 'Ship it',
      description,
      status: ' TODO ',
      priority: 'High',
      module: 'billing',
      labels: ['BUG', 'api', 'bug'],
      assignees: ['@bob', 'me', ' ADA '],
      start_date: '2028-02-29',
      target_date: '2028-06-15',
    });
    expect(await ada.read(`${P}-1`)).toBe(`${P}-1 — Ship it
Status: todo | Priority: high | Module: Billing
Labels: Api, bug
Checklist: 1/2 done
Assigned: @ada, @Bob (a person must do this)
Start date: 2028-02-29
Target date: 2028-06-15
Seq: ${await ada.seq(`${P}-1`)}

${description}`);
  });

  test('is refused for a bad field, and then uses no number', async () => {
    for (const [fields, message] of [
      [{ title: undefined }, 'title is required'],
      [{ title: ' \t' }, 'title is required'],
      [{ title: 'two\nlines' }, 'single line'],
      [{ title: 'two\u2028lines' }, 'single line'],
      [{ description: 'a\0b' }, 'NUL'],
      [{ status: 'shipped' }, "invalid status 'shipped'. Use backlog, todo, active, done, or cancelled."],
      [{ priority: 'p0' }, "invalid priority 'p0'. Use urgent, high, medium, low, or none."],
      [{ module: 'Billing' }, "module 'Billing' not found in project"],
      [{ labels: ['bug'] }, "label 'bug' not found in project"],
      [{ start_date: '2027-02-29' }, "'2027-02-29'"],
      [{ target_date: '2027-06-01T10:00:00Z' }, "'2027-06-01T10:00:00Z'"],
      [{ project: 'NOPE' }, "project 'NOPE' not found"],
    ]) {
      expect(await refused({ title: 'Fine', ...fields })).toContain(message);
    }
    expect(await create({ title: 'Fine', module: null, labels: null })).toBe(`Created ${P}-1: Fine`);
  });

  test('takes maintainer, before any name is looked up', async () => {
    await tracker.member(P, 'bob', 'viewer');
    const args = { project: P, title: 'Mine', module: 'Unknown' };
    expect(await bob.refused('create_issue', args)).toBe(forbidden('maintainer'));
    expect(await bob.refused('create_issue', { project: P, issues: titled(1) })).toBe(forbidden('maintainer'));
  });

  test('goes to the bound project unless another is named', async () => {
    const bound = await connect(tracker.url, ada.key, `?links=off&project=${P}`);
    const other = await ada.project();
    expect(await bound.call('create_issue', { title: 'Here' })).toBe(`Created ${P}-1: Here`);
    expect(await bound.call('create_issue', { title: 'There', project: other })).toBe(`Created ${other}-1: There`);
    expect(await ada.refused('create_issue', { title: 'Lost' })).toContain(
      'project required (this session has no repository binding)',
    );
  });
});

describe('assignment', () => {
  test.each([
    [['human', 'Human'], 'human'],
    [['me'], '@ada'],
    [['admin'], '@admin'],
  ])('%j, from an agent, is for %s', async (assignees, shown) => {
    const issue = await agent.issue(P, 'Sign it', { assignees });
    expect(await ada.read(issue)).toContain(`\nAssigned: ${shown} (a person must do this)\n`);
  });

  test.each([
    [['human', 'ada'], 'not both'],
    [['claude-ada'], 'is an agent'],
    [['zed'], "no active user named 'zed'"],
    [['gone'], "no active user named 'gone'"],
    [['ada', 'cy'], '@cy cannot see this project'],
  ])('%j is refused', async (assignees, message) => {
    expect(await refused({ title: 'Sign it', assignees })).toContain(message);
  });
});

describe('a batch', () => {
  test('is numbered in order, each item with its own fields', async () => {
    await ada.define(P, 'label', 'bug');
    const issues = [
      { title: 'One', status: 'todo', labels: ['bug'] },
      { title: 'Two', priority: 'low', assignees: ['human'], description: '- [ ] a', target_date: '2027-01-01' },
    ];
    expect(await create({ issues })).toBe(`Created 2 issues:\n- ${P}-1: One\n- ${P}-2: Two`);
    expect(await ada.list(P)).toBe(
      `2 issues:\n- ${P}-1 | todo | none | One [bug]\n- ${P}-2 | backlog | low | Two for:human checklist: 0/1`,
    );
    expect(await ada.read(`${P}-2`)).toContain('Target date: 2027-01-01');
  });

  test('is all or nothing, and names the item at fault', async () => {
    for (const [item, message] of [
      [{ module: 'Nope' }, "issues[1]: module 'Nope' not found in project"],
      [{ title: ' ' }, 'issues[1]: title is required'],
      [{ status: 'x' }, "issues[1]: invalid status 'x'"],
      [{ start_date: 'soon' }, "issues[1]: invalid start_date 'soon'"],
      [{ assignees: ['zed'] }, "issues[1]: no active user named 'zed'"],
    ]) {
      expect(await refused({ issues: [{ title: 'Good' }, { title: 'Bad', ...item }] })).toContain(message);
    }
    expect(await create({ issues: [{ title: 'Good' }] })).toBe(`Created 1 issues:\n- ${P}-1: Good`);
  });

  test('holds 1 to 50 items, with only project beside it', async () => {
    expect(await refused({ issues: [] })).toContain('empty');
    expect(await refused({ issues: titled(51) })).toContain('50');
    for (const stray of [{ title: 'x' }, { status: 'todo' }, { labels: [] }, { module: '' }])
      expect(await refused({ issues: titled(1), ...stray })).toContain('only project applies');
    expect(await ada.invalid('create_issue', { issues: [{ title: 'x', project: P }] })).toContain('Unknown field');
    expect(await create({ issues: titled(50) })).toMatch(/^Created 50 issues:\n/);
  });

  test('racing callers get distinct numbers without a gap, though some are refused', async () => {
    const kinds = [{ title: 'Solo' }, { issues: titled(3) }, { title: 'Bad', module: 'Nope' }];
    const { won, lost } = await race(
      Array.from({ length: 18 }, (_, n) => [n % 2 ? ada : agent, 'create_issue', { project: P, ...kinds[n % 3] }]),
    );
    const numbers = won.flatMap((text) => text.match(/(?<=^(?:Created|-) )\w+-\d+(?=:)/gm)).map(numberOf);
    expect(lost).toHaveLength(6);
    expect(numbers.sort((a, b) => a - b)).toEqual(Array.from({ length: 24 }, (_, n) => n + 1));
  });
});

describe('the duplicate hint', () => {
  const hints = async (title) => (await create({ title })).match(/(?<=^- \w+-)\d+/gm)?.map(Number) ?? [];

  test('names up to three, those sharing most words first', async () => {
    await ada.issues(P, [
      { title: 'Invoice totals ignore tax', status: 'todo' },
      { title: 'INVOICE: totals drift nightly', status: 'active' },
      { title: 'Drift', description: 'The invoice totals.' },
    ]);
    expect(await create({ title: 'Invoice totals drift nightly' })).toBe(`Created ${P}-4: Invoice totals drift nightly
Similar open issues:
- ${P}-2 (active) INVOICE: totals drift nightly
- ${P}-3 (backlog) Drift
- ${P}-1 (todo) Invoice totals ignore tax`);
    expect(await hints('Invoice totals')).toHaveLength(3);
  });

  test('needs two whole significant words, one of them in the title', async () => {
    await ada.issues(P, [
      { title: 'Invoice layout' },
      { title: 'Invoices subtotals' },
      { title: 'Unrelated', description: 'invoice totals' },
      { title: 'Fix the invoice in UI with care' },
      { title: 'invoice_totals' },
    ]);
    expect(await hints('Fix the invoice totals in UI with')).toEqual([5]);
    expect(await hints('Fix the UI')).toEqual([]);
  });

  test('needs only one when the title has only one', async () => {
    await ada.issues(P, [{ title: 'Slow login page' }, { title: 'Other', description: 'login' }]);
    expect(await hints('Fix login, LOGIN')).toEqual([1]);
  });

  test('skips closed, deleted and renamed issues, and other projects', async () => {
    const title = 'Rotate signing keys';
    await ada.issue(await ada.project(), title);
    await ada.issues(P, [{ title, status: 'done' }, { title, status: 'cancelled' }, { title }, { title }]);
    await ada.remove('issue', `${P}-3`);
    await ada.update(`${P}-4`, { title: 'Something else' });
    expect(await create({ title })).toBe(`Created ${P}-5: ${title}`);
  });

  test('shrinks to identifiers in a batch, and never names a sibling', async () => {
    await ada.issues(P, [{ title: 'Invoice totals ignore tax' }, { title: 'Invoice totals drift' }]);
    const issues = [{ title: 'Invoice totals overflow' }, { title: 'Rotate keys' }, { title: 'Rotate keys' }];
    expect(await create({ issues })).toBe(`Created 3 issues:
- ${P}-3: Invoice totals overflow (similar open: ${P}-1, ${P}-2)
- ${P}-4: Rotate keys
- ${P}-5: Rotate keys`);
  });
});
