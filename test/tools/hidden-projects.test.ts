import { beforeEach, expect, test } from 'vitest';
import { trackerForFile } from '../support/tracker.ts';
import { forbidden, people, titled, working } from '../support/work.ts';

const tracker = await trackerForFile();
const [ada, bob] = await people(tracker, 'ada', 'bob');
const agent = working(await tracker.agent('bob', 'claude'));

// Both maintain P. Only Ada sees H.
let [P, H, open, other, secret] = [];
beforeEach(async () => {
  [P, H] = [await ada.project(), await ada.project()];
  await tracker.member(P, 'bob', 'maintainer');
  [open, other] = await ada.issues(P, titled(2));
  secret = await ada.issue(H, 'Secret');
});

test('every tool answers for a hidden project exactly as it does once that is gone', async () => {
  await ada.define(H, 'label', 'bug');
  await ada.link(secret, open, 'relates_to');
  const { plan, ids } = await ada.plan(H, titled(1));
  const own = await bob.plan(P, titled(1));
  const edit = { old_string: 'a', new_string: 'b' };
  const calls = [
    ['list_issues', { project: H, label: 'bgu' }],
    ['list_issues', { project: H, members: ['ada'] }],
    ['get_issue', { identifier: secret }],
    ['create_issue', { project: H, title: 'x' }],
    ['create_issue', { project: H, issues: titled(1) }],
    ['update_issue', { identifier: secret, expected_seq: 1 }],
    ['bulk_update', { project: H, set_status: 'done' }],
    ['edit_issue', { identifier: secret, ...edit }],
    ['get_board', { project: H }],
    ['link_issues', { source: open, target: secret, relation_type: 'relates_to' }],
    ['link_issues', { target: secret, relation_type: 'blocks', user: 'bob' }],
    ['unlink_issues', { source: secret, target: open }],
    ['unlink_issues', { target: secret, user: 'bob' }],
    ...['project', 'module', 'label', 'folder', 'page', 'issue', 'plan'].map((resource_type) => [
      'list_resources',
      { resource_type, project: H },
    ]),
    ['manage_resource', { resource_type: 'project', action: 'update', project: H, name: 'x' }],
    ['manage_resource', { resource_type: 'label', action: 'create', project: H, name: 'bug' }],
    ['delete', { resource_type: 'project', identifier: H }],
    ['delete', { resource_type: 'issue', identifier: secret }],
    ['delete', { resource_type: 'issue', identifier: open, project: H }],
    ['delete', { resource_type: 'plan', identifier: plan }],
    ['delete', { resource_type: 'label', identifier: 'bug', project: H }],
    ['create_plan', { project: H, title: 'x' }],
    ['create_plan', { project: P, title: 'x', anchor_issue: secret }],
    ['create_plan', { project: P, title: 'x', steps: [{ title: 'x', issue: secret }] }],
    ['get_plan', { plan }],
    ['edit_plan_step', { plan, step_id: ids[0], ...edit }],
    ['update_plan_step', { plan, step_id: ids[0], done: true }],
    ['update_plan_step', { plan: own.plan, step_id: ids[0], done: true }],
    ['update_plan_step', { plan: own.plan, step_id: own.ids[0], attach_issue: secret }],
  ];
  const answers = () => Promise.all(calls.map(([tool, args]) => agent.raw(tool, args)));
  const hidden = await answers();
  for (const answer of hidden) expect(answer._meta.error.code).toBe('not_found');
  await ada.remove('project', H);
  expect(await answers()).toEqual(hidden);
});

test('a hidden blocker still blocks, with no placeholder or count', async () => {
  const second = await ada.issue(H, 'Second');
  await ada.link(secret, open);
  await ada.link(open, second);
  for (const type of ['relates_to', 'duplicate']) await ada.link(open, secret, type);
  await ada.link(second, open, 'duplicate');
  const row = `${open} | backlog | none | No 1`;
  expect((await bob.read(open)).split('\n')).toHaveLength(3);
  expect(await bob.update(open, {})).toBe(`Updated ${open}: ${row}`);
  expect(await bob.list(P, { blocked: true })).toBe(`1 issues:\n- ${row}`);
  expect(await bob.listed(P, { workable: true })).toEqual([other]);

  await bob.link(other, open);
  expect(await bob.list(P, { blocked: true })).toBe(`1 issues:\n- ${row} blocked_by:${other}`);
  await bob.update(open, { status: 'done' });
  expect(await ada.listed(H, { workable: true })).toEqual([secret, second]);
});

test('a cycle through a hidden issue is refused without naming it', async () => {
  await ada.link(open, secret);
  await ada.link(secret, other);
  const { content, _meta } = await bob.raw('link_issues', { source: other, target: open, relation_type: 'blocks' });
  expect(content[0].text.endsWith(`cycle, ${other} → ${open} → ${other}`)).toBe(true);
  expect(_meta.error.details.path).toEqual([other, open, other]);
});

test('a hidden plan follows its issue, and the receipt does not tell', async () => {
  const hidden = await ada.plan(H, [{ title: 'Step', issue: open }], { anchor_issue: other });
  const seen = await ada.plan(P, [{ title: 'Step', issue: open }]);
  expect(await bob.update(open, { status: 'done' })).toBe(
    `Updated ${open}: ${open} | done | none | No 1 (auto-completed plan step #${seen.ids[0]} in ${seen.plan})`,
  );
  expect(await bob.update(other, { status: 'done' })).toBe(`Updated ${other}: ${other} | done | none | No 2`);
  expect(await ada.heading(hidden.plan)).toBe(`${hidden.plan} [archived] Launch — anchor ${other} — 1/1 done`);
});

test('hidden anchors and mirrors are left out of a plan, survive edits, and cannot be closed through it', async () => {
  const { plan, ids } = await ada.plan(P, [{ title: 'Step', issue: secret }], { anchor_issue: secret });
  await bob.step(plan, ids[0], { title: 'Mine' });
  await bob.step(plan, undefined, { title: 'Land' });
  expect(await bob.heading(plan)).toBe(`${plan} [active] Land — 0/1 done`);
  expect(await bob.resources('plan', { project: P })).toBe(`1 plans:\n- ${plan} | active | Land (0/1 done)`);
  expect(await bob.refused('update_plan_step', { plan, step_id: ids[0], done: true })).toBe(forbidden('maintainer'));
  expect(await ada.heading(plan)).toContain(`anchor ${secret}`);

  await ada.step(plan, undefined, { clear_anchor: true });
  await ada.update(secret, { status: 'done' });
  expect(await bob.steps(plan)).toEqual(['- [x] Mine']);
  await ada.update(secret, { status: 'todo' });
  expect(await bob.steps(plan)).toEqual(['- [ ] Mine']);
  expect(await ada.steps(plan)).toEqual([`- [ ] Mine (reopened — ${secret} reopened)`]);
});

test("a role shows or hides a project on the very next call of its holder's agent", async () => {
  await ada.link(secret, open);
  await tracker.member(H, 'bob', 'viewer');
  expect(await agent.read(open)).toContain(`Blocked by: ${secret} (backlog)`);
  await ada.data('mutation ($input: MemberRemoveInput!) { memberRemove(input: $input) { identifier } }', {
    input: { project: H, user: 'bob' },
  });
  expect(await agent.read(open)).not.toContain('Blocked by');
  expect(await agent.resources('project', { members: ['ada'] })).not.toContain(`- ${H} |`);
});
