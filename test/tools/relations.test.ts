import { beforeEach, describe, expect, test } from 'vitest';
import { trackerForFile } from '../support/tracker.ts';
import { forbidden, people, race, titled } from '../support/work.ts';

const tracker = await trackerForFile();
const [ada, bob] = await people(tracker, 'ada', 'bob');

let P: string;
let [a, b, c] = [];
beforeEach(async () => {
  P = await ada.project();
  [a, b, c] = await ada.issues(P, titled(3));
});

const blocks = (source, target) => ({ source, target, relation_type: 'blocks' });
const relations = async (issue) => (await ada.read(issue)).split('\n').slice(3);
const abroad = async () => ada.issue(await ada.project(), 'Abroad');

describe('linking', () => {
  test('a pair may hold every type at once, and repeats add nothing', async () => {
    for (const type of ['blocks', 'relates_to', 'duplicate', 'blocks', 'duplicate'])
      expect(await ada.link(a.toLowerCase(), b, type.toUpperCase())).toBe(`${a} ${type} ${b}`);
    expect(await ada.link(b, a, 'relates_to')).toBe(`${b} relates_to ${a}`);
    expect(await relations(a)).toEqual(['Blocks', 'Relates to', 'Duplicates'].map((kind) => `${kind}: ${b} (backlog)`));
    expect(await relations(b)).toEqual(
      ['Blocked by', 'Relates to', 'Duplicated by'].map((kind) => `${kind}: ${a} (backlog)`),
    );
  });

  test('only blocks affects behaviour', async () => {
    await ada.link(a, b, 'duplicate');
    await ada.link(a, c, 'relates_to');
    expect(await ada.listed(P, { workable: true })).toEqual([a, b, c]);
  });

  test('bad links are refused', async () => {
    for (const [args, message] of [
      [{ source: undefined }, 'source is required'],
      [{ target: a.toLowerCase() }, 'itself'],
      [{ target: a, relation_type: 'relates_to' }, 'itself'],
      [{ target: `${P}-9` }, `issue ${P}-9 not found`],
      [{ relation_type: 'blocked_by' }, 'Use blocks, relates_to, or duplicate.'],
      [{ note: 'why' }, 'note applies only to a wait'],
    ]) {
      expect(await ada.refused('link_issues', { ...blocks(a, b), ...args })).toContain(message);
    }
    expect(await relations(a)).toEqual([]);
  });

  test('linking and unlinking take maintainer in both projects', async () => {
    const his = await bob.issue(await bob.project(), 'His');
    await tracker.member(P, 'bob', 'maintainer');
    await bob.link(his, a);
    await tracker.member(P, 'bob', 'viewer');
    for (const [source, target] of [
      [his, a],
      [a, his],
    ]) {
      expect(await bob.refused('link_issues', blocks(source, target))).toBe(forbidden('maintainer'));
      expect(await bob.refused('unlink_issues', { source, target })).toBe(forbidden('maintainer'));
    }
  });
});

test('unlinking removes every relation of the pair, in either direction, and no other', async () => {
  await ada.link(a, b);
  await ada.link(b, a, 'duplicate');
  await ada.link(a, b, 'relates_to');
  await ada.link(a, c);
  expect(await ada.call('unlink_issues', { source: b, target: a })).toBe(`Unlinked ${b} and ${a}`);
  expect(await relations(a)).toEqual([`Blocks: ${c} (backlog)`]);
  expect(await ada.listed(P, { blocked: true })).toEqual([c]);
  expect(await ada.refused('unlink_issues', { source: a, target: b })).toContain('no relation');
  expect(await ada.refused('unlink_issues', { target: a })).toContain('source is required');
});

test('a blocker in any project holds until it is done or deleted, and cancelling is neither', async () => {
  const far = await abroad();
  await ada.link(far, a);
  await ada.link(b, a);
  for (const [blocked, action] of [
    [true, () => ada.update(b, { status: 'done' })],
    [true, () => ada.update(far, { status: 'cancelled' })],
    [false, () => ada.update(far, { status: 'done' })],
    [true, () => ada.call('bulk_update', { project: far.split('-')[0], set_status: 'todo' })],
    [false, () => ada.remove('issue', far)],
  ]) {
    await action();
    expect(await ada.listed(P, { blocked: true }), String(action)).toEqual(blocked ? [a] : []);
    expect(await ada.listed(P, { workable: true })).toEqual(blocked ? [c] : [a, c]);
    expect(await ada.resources('project', { project: P })).toContain(`(${blocked ? 1 : 2} workable`);
  }
});

describe('cycles', () => {
  test('are refused with their path, across projects and closed issues', async () => {
    const far = await abroad();
    await ada.link(a, b);
    await ada.link(b, far);
    await ada.link(far, c);
    await ada.update(far, { status: 'done' });
    expect(await ada.refused('link_issues', blocks(b, a))).toContain(`cycle, ${b} → ${a} → ${b}`);
    expect(await ada.refused('link_issues', blocks(c, a))).toContain(`cycle, ${c} → ${a} → ${b} → ${far} → ${c}`);
  });

  test('a diamond is none, nor is a loop of other relations', async () => {
    await ada.link(a, b);
    await ada.link(b, c);
    expect(await ada.link(a, c)).toBe(`${a} blocks ${c}`);
    expect(await ada.link(c, a, 'duplicate')).toBe(`${c} duplicate ${a}`);
    await ada.call('unlink_issues', { source: a, target: b });
    expect(await ada.link(b, a)).toBe(`${b} blocks ${a}`);
  });

  test('are found at any length, and a long path is shortened', async () => {
    const chain = await ada.issues(P, titled(40));
    for (let link = 1; link < chain.length; link++) await ada.link(chain[link - 1], chain[link]);
    const text = await ada.refused('link_issues', blocks(chain[39], chain[0]));
    expect(text).toContain(`cycle, ${chain[39]} → ${chain[0]} → ${chain[1]}`);
    expect(text.endsWith(`… → ${chain[38]} → ${chain[39]}`)).toBe(true);
  });

  test('of two links that would close one together, one is refused, though they share no project', async () => {
    const projects = [P, await ada.project(), await ada.project(), await ada.project()];
    const [w, x, y, z] = await Promise.all(projects.map((project) => ada.issues(project, titled(6))));
    for (let round = 0; round < 6; round++) {
      await Promise.all([ada.link(w[round], x[round]), ada.link(y[round], z[round])]);
      const { won, lost } = await race([
        [ada, 'link_issues', blocks(x[round], y[round])],
        [ada, 'link_issues', blocks(z[round], w[round])],
      ]);
      expect(won).toHaveLength(1);
      expect(lost).toEqual([expect.stringContaining('cycle')]);
    }
  });
});

test('blockers in two projects that finish together leave their target workable', async () => {
  const blockers = [await abroad(), await abroad()];
  for (const blocker of blockers) await ada.link(blocker, a);
  for (const status of ['done', 'todo', 'done', 'todo', 'done']) {
    await Promise.all(blockers.map((blocker) => ada.update(blocker, { status })));
    expect(await ada.listed(P, { blocked: true })).toEqual(status === 'done' ? [] : [a]);
  }
});
