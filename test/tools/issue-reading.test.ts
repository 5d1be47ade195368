import { beforeAll, describe, expect, test } from 'vitest';
import { connect } from '../support/client.ts';
import { trackerForFile } from '../support/tracker.ts';
import { people, titled } from '../support/work.ts';

const tracker = await trackerForFile();
const [ada] = await people(tracker, 'ada');
const P = await ada.project();

const read = (identifier, include_comments) => ada.call('get_issue', { identifier, include_comments });
const header = (text) => text.match(/^--- .*/m)?.[0];
const bodies = (text) => text.match(/(?<=comment #\d+: ).*/g) ?? [];

test('relations print by kind with their current status, then the waits and the description', async () => {
  const [A, B] = [await ada.project(), await ada.project()].sort();
  const far = await ada.issue(B, 'Far');
  const issues = await ada.issues(A, titled(10, { status: 'todo', description: 'The description.' }));
  const [issue, second, third, fourth, fifth, sixth] = issues;
  for (const target of [far, issues[9], second]) await ada.link(issue, target);
  await ada.link(third, issue);
  await ada.link(fourth, issue, 'relates_to');
  await ada.link(issue, fifth, 'duplicate');
  await ada.link(sixth, issue, 'duplicate');
  await ada.wait(issue, { user: 'ada', note: 'pick a format' });
  await ada.update(third, { status: 'done' });
  expect(await read(` ${issue.toLowerCase()} `)).toBe(`${A}-1 — No 1
Status: todo | Priority: none | Module: none
Seq: ${await ada.seq(issue)}
Blocks: ${A}-2 (todo), ${A}-10 (todo), ${B}-1 (backlog)
Blocked by: ${A}-3 (done)
Relates to: ${A}-4 (todo)
Duplicates: ${A}-5 (todo)
Duplicated by: ${A}-6 (todo)
Waiting on @ada (pick a format)

The description.`);
});

test('what names no issue is not found', async () => {
  await ada.page(P, 'A page');
  for (const identifier of [`${P}-999`, `${P}-0`, `${P}-99999999999999`, `${P}-DOC-1`, P, 'NOPE-1'])
    expect(await ada.refused('get_issue', { identifier })).toContain(`issue ${identifier} not found`);
});

test('references become links, and stored text does not', async () => {
  const project = await ada.project();
  const [first, second] = await ada.issues(project, titled(2, { description: `See ${project}-2` }));
  await ada.link(first, second);
  const linked = await connect(tracker.url, ada.key, '');
  const text = await linked.call('get_issue', { identifier: first });
  expect(text).toContain(`Blocks: [${second}](${tracker.url}/${project}/issues/${second}) (backlog)`);
  expect(text.endsWith(`\n\nSee ${second}`)).toBe(true);
});

test.each([
  ['every bullet and depth', '- [ ] a\n* [x] b\n+ [X] c\n1. [ ] d\n2) [x] e\n      - [ ] f', '3/6'],
  ['a box at the end of its line', '- [ ]\r\n- [x]', '1/2'],
  ['tabs', '\t-\t[x]\ta', '1/1'],
  ['boxes without their whitespace', '-[ ] a\n- [x]b\n- [x](url)\n- [] c\n[ ] d\n- e [ ] f', undefined],
  ['fences of both kinds', '```md\n- [ ] a\n```\n~~~\n- [ ] b\n~~~\n- [x] c', '1/1'],
  ['a fence that a shorter or other run does not close', '````\n```\n~~~~\n- [ ] a\n`````\n- [x] b', '1/1'],
  ['an unclosed fence', '- [ ] a\n```\n- [x] b', '0/1'],
])('a checklist with %s', async (_, description, progress) => {
  const text = await read(await ada.issue(P, 'List', { description }));
  expect(text.match(/^Checklist: (.*) done$/m)?.[1]).toBe(progress);
});

describe('comments', () => {
  let issue: string;
  beforeAll(async () => {
    issue = await ada.issue(P, 'Talk');
  });

  test('an empty thread has a header only when it is omitted', async () => {
    expect(header(await read(issue))).toBeUndefined();
    expect(header(await read(issue, 'all'))).toBeUndefined();
    expect(await read(issue, ' NONE ')).toMatch(/\n\n--- Comments \(0, omitted — use list_comments\) ---$/);
    expect(await ada.refused('get_issue', { identifier: issue, include_comments: 'some' })).toContain(
      'Use recent, all, or none.',
    );
  });

  test('the newest three print oldest first', async () => {
    for (const content of ['a', 'b', 'c']) await ada.comment(issue, content);
    expect(header(await read(issue))).toBe('--- Comments (3) ---');
    for (const content of ['d', 'e']) await ada.comment(issue, content);
    const [recent, all, none] = [await read(issue), await read(issue, 'all'), await read(issue, 'none')];
    expect(header(recent)).toBe('--- Comments (5, showing last 3 — use list_comments) ---');
    expect(header(all)).toBe('--- Comments (5) ---');
    expect(header(none)).toBe('--- Comments (5, omitted — use list_comments) ---');
    expect([recent, all, none].map((text) => bodies(text).join(''))).toEqual(['cde', 'abcde', '']);
  });

  test('all means the newest 500', async () => {
    const long = await ada.issue(P, 'Long');
    const first = await ada.comment(long, '0');
    await tracker.sql`
      insert into comments (document_id, author_id, kind, body, mention_ids, ever_mentioned_ids, created_at, updated_at)
      select document_id, author_id, kind, n::text as body, '{}', '{}', created_at, updated_at
      from comments, generate_series(1, 502) n where id = ${first} order by n.n`;
    const text = await read(long, 'all');
    expect(header(text)).toBe(
      '--- Comments (503, showing the most recent 500; use list_comments to page the rest) ---',
    );
    expect(bodies(text)).toEqual(Array.from({ length: 500 }, (_, n) => String(n + 3)));
  });

  test('the description and the comments share a budget of 2 MiB', async () => {
    const large = await ada.issue(P, 'Large', { description: '.'.repeat(1_500_000) });
    for (const mark of ['-', '+', '=']) await ada.comment(large, mark.repeat(250_000));
    const text = await read(large);
    expect(header(text)).toContain('size budget');
    expect(bodies(text).map((body) => body[0])).toEqual(['+', '=']);

    await ada.update(large, { description: '.'.repeat(2_200_000) });
    expect(await ada.refused('get_issue', { identifier: large })).toContain('list_comments');
    const cut = await read(large, 'none');
    expect(cut).toContain(`export(identifier="${large}")`);
    expect(Buffer.byteLength(cut)).toBeLessThan(2 * 1024 * 1024);
  });
});
