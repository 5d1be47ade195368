import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { trackerForFile } from '../support/tracker.ts';
import { forbidden, people, race, setActive, titled } from '../support/work.ts';

const START = '2026-09-20T12:00:00Z';

const tracker = await trackerForFile();
tracker.clock.set(START);
const [ada, bob] = await people(tracker, 'ada', 'Bob', 'cy');
await tracker.agent('ada', 'claude');

let P: string;
let issue: string;
beforeEach(async () => {
  tracker.clock.set(START);
  P = await ada.project();
  issue = await ada.issue(P, 'File it');
});

const waitLines = async () => (await ada.read(issue)).split('\n').slice(3);
const clear = (args) => ada.call('unlink_issues', { target: issue, ...args });

/** Whether the issue is blocked, once every view is seen to agree. */
async function isBlocked() {
  const blocked = (await ada.listed(P, { blocked: true })).includes(issue);
  expect(await ada.listed(P, { workable: true })).toEqual(blocked ? [] : [issue]);
  expect((await ada.resources('project', { project: P })).includes('1 workable')).toBe(!blocked);
  return blocked;
}

test('a wait on any active account holds until it is cleared', async () => {
  expect(await ada.wait(issue, { user: '@bob', note: 'decide the schema' })).toBe(
    `${issue}: Waiting on @Bob (decide the schema)`,
  );
  expect(await ada.wait(issue, { user: 'claude-ada' })).toBe(`${issue}: Waiting on @claude-ada`);
  tracker.clock.set('2036-01-01T00:00:00Z');
  expect(await clear({ user: 'BOB' })).toBe(`Cleared ${issue}'s wait on @Bob`);
  expect(await isBlocked()).toBe(true);
  await clear({ user: 'claude-ada' });
  expect(await isBlocked()).toBe(false);
});

test('a window holds before its first day, is due through its last, and is overdue after', async () => {
  await ada.wait(issue, { from: '2026-09-28', until: '2026-09-29', note: 'state office' });
  for (const [time, token, line] of [
    ['2026-09-27T23:59:59Z', 'waiting_until:2026-09-28..29', 'Waiting until 2026-09-28..29'],
    ['2026-09-28T00:00:00Z', 'due_since:2026-09-28', 'Due to check since 2026-09-28, expected by 2026-09-29'],
    ['2026-09-29T23:59:59Z', 'due_since:2026-09-28', 'Due to check since 2026-09-28, expected by 2026-09-29'],
    ['2026-09-30T00:00:00Z', 'overdue_since:2026-09-30', 'Overdue since 2026-09-30, expected 2026-09-28..29'],
    ['2027-09-30T00:00:00Z', 'overdue_since:2026-09-30', 'Overdue since 2026-09-30, expected 2026-09-28..29'],
  ]) {
    tracker.clock.set(time);
    const row = `${issue} | backlog | none | File it ${token}`;
    expect(await waitLines()).toEqual([`${line} (state office)`]);
    expect(await ada.list(P)).toBe(`1 issues:\n- ${row}`);
    expect(await ada.call('get_board', { project: P })).toBe(`── backlog (1) ──\n  ${row}`);
    expect(await isBlocked()).toBe(token.startsWith('waiting'));
  }
});

test("today is the server's local day", async () => {
  await ada.wait(issue, { from: '2026-09-28' });
  tracker.clock.set('2026-09-27T20:00:00Z');
  expect(await isBlocked()).toBe(true);
  onTestFinished(() => void vi.unstubAllEnvs());
  vi.stubEnv('TZ', 'Asia/Tokyo');
  expect(await isBlocked()).toBe(false);
  expect(await waitLines()).toEqual(['Due to check since 2026-09-28']);
});

test('people print first, then windows by first day, each without what its ends share', async () => {
  await ada.wait(issue, { from: '2026-12-30', until: '2027-01-02' });
  await ada.wait(issue, { from: '2026-09-28', until: '2026-10-02' });
  await ada.wait(issue, { user: 'ada' });
  await ada.wait(issue, { from: '2026-09-28' });
  expect(await ada.wait(issue, { from: '2026-08-31' })).toBe(`${issue}: Overdue since 2026-09-01, expected 2026-08-31`);
  expect(await waitLines()).toEqual([
    'Waiting on @ada',
    'Overdue since 2026-09-01, expected 2026-08-31',
    'Waiting until 2026-09-28',
    'Waiting until 2026-09-28..10-02',
    'Waiting until 2026-12-30..2027-01-02',
  ]);
});

test('clearing a day takes every window that starts on it, and the rest still hold', async () => {
  for (const until of ['2026-09-29', undefined]) await ada.wait(issue, { from: '2026-09-28', until });
  await ada.wait(issue, { from: '2026-09-25', until: '2026-09-28' });
  expect(await clear({ from: '2026-09-28' })).toBe(`Cleared ${issue}'s waits on 2026-09-28, 2026-09-28..29`);
  expect(await isBlocked()).toBe(true);
  tracker.clock.set('2026-09-25T00:00:00Z');
  expect(await isBlocked()).toBe(false);
  expect(await clear({ from: '2026-09-25' })).toBe(`Cleared ${issue}'s wait on 2026-09-25..28`);
  expect(await ada.call('get_activity', { identifier: issue, limit: 1 })).toContain('2026-09-25..28');
});

test('a wait on someone since deactivated can be cleared, but not added', async () => {
  await ada.wait(issue, { user: 'cy' });
  await setActive(tracker, 'cy', false);
  expect(await clear({ user: 'cy' })).toBe(`Cleared ${issue}'s wait on @cy`);
  expect(await ada.refused('link_issues', { target: issue, relation_type: 'blocks', user: 'cy' })).toContain(
    "no active user named 'cy'",
  );
});

test('bad waits are refused, and nothing is written', async () => {
  await ada.wait(issue, { user: 'ada', note: '😀'.repeat(500) });
  await ada.wait(issue, { from: '2026-10-01' });
  const before = await ada.read(issue);
  for (const [args, message] of [
    [{ user: 'bob', relation_type: 'relates_to' }, 'blocks'],
    [{ user: 'bob', source: issue }, 'source'],
    [{ from: '2026-10-02', source: issue }, 'source'],
    [{ user: 'bob', from: '2026-10-02' }, 'not both'],
    [{ until: '2026-10-02' }, 'until needs from'],
    [{ user: 'bob', until: '2026-10-02' }, 'until cannot go with user'],
    [{ user: 'zed' }, "no active user named 'zed'"],
    [{ from: '2026-9-1' }, "'2026-9-1'"],
    [{ from: '2026-09-01', until: '2026-09-31' }, "'2026-09-31'"],
    [{ from: '2026-10-02', until: '2026-10-01' }, 'before'],
    [{ user: 'bob', note: 'x'.repeat(501) }, '500'],
    [{ user: 'ADA' }, 'already waits'],
    [{ from: '2026-10-01', until: '2026-10-01', note: 'again' }, 'already waits'],
  ]) {
    expect(await ada.refused('link_issues', { target: issue, relation_type: 'blocks', ...args })).toContain(message);
  }
  for (const [args, message] of [
    [{ user: 'ada', from: '2026-10-01' }, 'not both'],
    [{ user: 'ada', source: issue }, 'source'],
    [{ user: 'bob' }, 'no wait on @Bob'],
    [{ from: '2026-10-02' }, 'no wait from 2026-10-02'],
  ]) {
    expect(await ada.refused('unlink_issues', { target: issue, ...args })).toContain(message);
  }
  expect(await ada.read(issue)).toBe(before);
});

test('adding and clearing take maintainer', async () => {
  await tracker.member(P, 'bob', 'viewer');
  const wait = { target: issue, user: 'zed' };
  expect(await bob.refused('link_issues', { ...wait, relation_type: 'blocks' })).toBe(forbidden('maintainer'));
  expect(await bob.refused('unlink_issues', wait)).toBe(forbidden('maintainer'));
});

test('of callers adding one wait together, one succeeds', async () => {
  const args = { target: issue, relation_type: 'blocks', user: 'ada' };
  const { lost } = await race(titled(5).map(() => [ada, 'link_issues', args]));
  expect(lost).toEqual(Array(4).fill(expect.stringContaining('already waits')));
});
