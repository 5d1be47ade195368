import { describe, expect, test } from 'vitest';
import { historyOf, NOW, teamForFile, upload } from '../support/team.ts';

const { tracker, ada, bob, project } = await teamForFile();

describe('reading', async () => {
  const key = await project();
  const identifier = await ada.issue(key, 'Stream');
  tracker.clock.advance(1500);
  await (await tracker.agent('ada', 'claude')).call('update_issue', { identifier, status: 'active' });
  await ada.data(`mutation { issueUpdate(input: { identifier: "${identifier}", priority: LOW }) { issue { id } } }`);
  const rows = [
    `- [${NOW}] ada via mcp — created issue ${identifier}: Stream`,
    `- [2031-10-05 14:03:22] claude-ada (agent) via mcp — ${identifier} status: backlog → active`,
    `- [2031-10-05 14:03:22] ada via api — ${identifier} priority: none → low`,
  ];
  const read = (args) => bob.call('get_activity', { identifier: identifier.toLowerCase(), ...args });

  test('entries name the actor and the door, newest first', async () => {
    expect(await read()).toBe(`3 activity entries for ${identifier}:\n${rows.toReversed().join('\n')}`);
    expect(await read({ limit: 0, offset: 1 })).toBe(
      `1 activity entries for ${identifier}:\n${rows[1]}\n\n... more results available — call again with offset=2`,
    );
    expect(await read({ offset: 3 })).toBe('No activity entries in this range.');
  });

  test.each([NOW, '2031-10-05T14:03:21.999Z', '2031-10-05T09:03:21-05:00'])(
    'since %s reads forwards, strictly after its second',
    async (since) => {
      expect(await read({ since })).toBe(
        `2 activity entries for ${identifier} after ${NOW} UTC, oldest first:\n${rows[1]}\n${rows[2]}`,
      );
    },
  );

  test('a day is its midnight, any year will do, and anything else is refused', async () => {
    for (const day of ['2031-10-05', '0001-01-01'])
      expect(await read({ since: day, offset: 2 })).toBe(
        `1 activity entries for ${identifier} after ${day} 00:00:00 UTC, oldest first:\n${rows[2]}`,
      );
    for (const since of ['2031-10-05 14:03:22', '9999-12-31 23:59:59'])
      expect(await read({ since })).toBe(`No activity for ${identifier} after ${since} UTC.`);
    expect(await bob.refused('get_activity', { identifier, since: 'yesterday' })).toContain("'yesterday'");
  });

  test.each(['get_activity', 'export'])('%s names what it cannot resolve', async (tool) => {
    for (const unknown of ['NOPE', `${key}-99`, `${key}-PLAN-1`, 'what is this'])
      expect(await bob.refused(tool, { identifier: unknown })).toBe(
        `Error: '${unknown}' is not a known issue, page, or project identifier`,
      );
  });

  test('30 come by default and 200 at most', async () => {
    const busy = await project();
    await ada.issues(busy, Array(201).fill({ title: 'T' }));
    expect(await bob.call('get_activity', { identifier: busy })).toMatch(/^30 activity .*offset=30$/s);
    expect(await bob.call('get_activity', { identifier: busy, limit: 999 })).toMatch(/^200 activity .*offset=200$/s);
  });
});

test("an issue's feed has one entry per changed field, label, relation and comment", async () => {
  const key = await project();
  await ada.define(key, 'module', 'Billing');
  await ada.define(key, 'label', 'bug', 'infra');
  const [one, two] = [await ada.issue(key, 'One'), await ada.issue(key, 'Two')];
  await ada.call('update_issue', { identifier: one, title: 'One', module: 'billing', labels: ['bug'] });
  await ada.call('update_issue', { identifier: one, labels: ['infra'] });
  await ada.call('update_issue', { identifier: one, description: `a\r\n\r\n${'😀'.repeat(59)}` });
  await ada.call('link_issues', { source: one, target: two, relation_type: 'blocks' });
  await ada.call('unlink_issues', { source: one, target: two });
  const comment_id = await ada.comment(one, 'old');
  await ada.call('edit_comment', { comment_id, content: 'new' });
  await ada.call('delete_comment', { comment_id });
  expect(await historyOf(bob, one)).toEqual([
    `created issue ${one}: One`,
    `${one} module: (none) → Billing`,
    `${one} +label bug`,
    `${one} +label infra`,
    `${one} -label bug`,
    `${one} description: (none) → a ${'😀'.repeat(58)}…`,
    `${one} blocks → ${two}`,
    `${one} un-blocks → ${two}`,
    `created comment #${comment_id} on ${one}: old`,
    `comment #${comment_id} on ${one} content: old → new`,
    `deleted comment #${comment_id} on ${one} (new)`,
  ]);
  expect(await historyOf(bob, two)).toEqual([`created issue ${two}: Two`]);
});

test("a project's feed has everything in it, deleted or not", async () => {
  const key = await project();
  for (const type of ['module', 'label', 'folder']) await ada.define(key, type, 'Ops');
  const page = await ada.page(key, 'Runbook');
  await ada.call('update_page', {
    identifier: page,
    title: 'Guide',
    content: 'x',
    status: 'active',
    folder: 'Ops',
    pinned: true,
  });
  await ada.call('create_plan', { project: key, title: 'Launch' });
  await ada.call('delete', { resource_type: 'page', identifier: page });
  await ada.call('delete', { resource_type: 'label', identifier: 'Ops', project: key });
  const history = await historyOf(bob, key);
  expect(history[0]).toBe(`created project ${key}: Test project`);
  expect(history.slice(-13)).toEqual([
    'created member bob: viewer',
    'created module Ops',
    'created label Ops',
    'created folder Ops',
    `created page ${page}: Runbook`,
    `${page} title: Runbook → Guide`,
    `${page} content: (none) → x`,
    `${page} status: draft → active`,
    `${page} folder: (none) → Ops`,
    `${page} pinned: false → true`,
    `created plan ${key}-PLAN-1: Launch`,
    `deleted page ${page} (Guide)`,
    'deleted label Ops',
  ]);
});

test('a value set to itself, a refusal and an upload log nothing', async () => {
  const key = await project();
  const identifier = await ada.page(key, 'Same', { content: 'same' });
  const comment_id = await ada.comment(identifier, 'same');
  const before = await historyOf(ada, key);
  await ada.call('update_page', { identifier, title: ' Same ', content: 'same', labels: [], folder: '' });
  await ada.call('edit_comment', { comment_id, content: 'same' });
  await bob.refused('update_page', { identifier, title: 'Other' });
  await upload(ada, 'a.txt', 'a', { entity: identifier });
  expect(await historyOf(ada, key)).toEqual(before);
});

test('an entry that would name a hidden issue is left out, and takes no place in a page', async () => {
  const [key, secret] = [await project(), await ada.project()];
  const [issue, hidden] = [await ada.issue(key, 'Open'), await ada.issue(secret, 'Secret')];
  await ada.call('create_plan', {
    project: key,
    title: 'Plan',
    anchor_issue: hidden,
    steps: [{ title: 'Step', issue: hidden }],
  });
  await ada.call('link_issues', { source: issue, target: hidden, relation_type: 'relates_to' });
  await ada.call('unlink_issues', { source: issue, target: hidden });
  await ada.call('update_issue', { identifier: hidden, status: 'done' });
  expect(await historyOf(ada, issue)).toContain(`${issue} relates_to → ${hidden}`);
  expect((await historyOf(bob, key)).join('\n')).not.toContain(secret);
  expect(await bob.call('get_activity', { identifier: issue, limit: 1 })).toMatch(
    /^1 activity .*\n.* created issue .*$/,
  );
});
