import { beforeEach, describe, expect, test } from 'vitest';
import { trackerForFile } from '../support/tracker.ts';
import { forbidden, people, race, titled } from '../support/work.ts';

const tracker = await trackerForFile();
const [ada, bob] = await people(tracker, 'ada', 'bob');

let P: string;
let issue: string;
let plan: string;
let [A, A1, A2, B, C] = [];
beforeEach(async () => {
  P = await ada.project();
  issue = await ada.issue(P, 'Work', { status: 'todo' });
  const steps = [{ title: 'A', steps: [{ title: 'A1' }, { title: 'A2' }] }, { title: 'B' }, { title: 'C' }];
  const created = await ada.plan(P, steps);
  plan = created.plan;
  [A, A1, A2, B, C] = created.ids;
});

const step = (id, fields) => ada.step(plan, id, fields);
const changes = async (id, fields) => (await step(id, fields)).split('\n')[0];
const refused = (step_id, fields, caller = ada) => caller.refused('update_plan_step', { plan, step_id, ...fields });
/** The titles in order, with a dot for each level of depth. */
const shape = async () => (await ada.steps(plan)).map((line) => line.replace(/- \[.\] /, '').replaceAll('  ', '.'));

test('several changes apply and print in order', async () => {
  const text = await step(C, {
    move_position: 0,
    add_child_title: 'C1',
    add_child_description: 'More',
    add_child_issue: issue,
    done: true,
    attach_issue: issue.toLowerCase(),
    title: 'First',
  });
  expect(text).toBe(
    `Renamed step #${C}; Attached ${issue} to step #${C}; Step #${C} marked done → ${issue} marked done; Added child step #${C + 1}; Moved step #${C}\n${plan} [active]: 1/6 done`,
  );
  expect((await ada.steps(plan)).slice(0, 4)).toEqual([
    `- [x] First (via ${issue})`,
    `  - [ ] C1 [${issue}: done]`,
    '      More',
    '- [ ] A',
  ]);
});

test('echo_tree puts the tree in place of the second line', async () => {
  for (const [id, fields, receipt] of [
    [B, { done: true }, `Step #${B} marked done`],
    [B, { delete: false, detach_issue: false, move_to_root: false }, 'No changes specified'],
    [undefined, { title: 'Land' }, 'Updated plan'],
    [B, { delete: true }, `Deleted step #${B} (and its subtree)`],
  ]) {
    const text = await step(id, { ...fields, echo_tree: true });
    expect(text).toBe(`${receipt}\n${await ada.call('get_plan', { plan })}`);
  }
});

describe('ticking', () => {
  test('touches neither parent, children nor the status of the plan', async () => {
    expect(await step(A, { done: true })).toContain('1/5 done');
    await step(A, { done: false });
    for (const id of [A1, A2, B]) await step(id, { done: true });
    expect(await step(C, { done: true })).toContain('4/5 done');
    expect(await step(A, { done: true })).toBe(`Step #${A} marked done\n${plan} [active]: 5/5 done`);
  });

  test('closes an open issue from a plan of any status, and unticking does not reopen it', async () => {
    const dependent = await ada.issue(P, 'Next');
    await ada.link(issue, dependent);
    await step(B, { attach_issue: issue });
    await step(undefined, { status: 'archived' });
    expect(await changes(B, { done: true })).toBe(`Step #${B} marked done → ${issue} marked done`);
    expect(await ada.listed(P, { workable: true })).toEqual([dependent]);
    expect(await changes(B, { done: false })).toBe(`Step #${B} reopened`);
    expect(await shape()).toContain(`B [${issue}: done]`);
    expect(await changes(B, { done: true })).toBe(`Step #${B} marked done (linked ${issue} already done)`);
  });

  test('leaves a cancelled issue cancelled, and a detached one alone', async () => {
    await step(B, { attach_issue: issue });
    expect(await changes(B, { detach_issue: true, done: true })).toBe(
      `Detached issue from step #${B}; Step #${B} marked done`,
    );
    expect(await ada.status(issue)).toBe('todo');
    await ada.update(issue, { status: 'cancelled' });
    expect(await changes(C, { attach_issue: issue, done: true })).toContain(`done (linked ${issue} is cancelled)`);
    expect(await ada.steps(plan)).toContain(`- [x] C [${issue}: cancelled]`);
  });

  test("the receipt counts the issue's other steps, and shows a plan that its anchor archived", async () => {
    for (const id of [B, C]) await step(id, { attach_issue: issue });
    await step(undefined, { anchor_issue: issue });
    expect((await step(B, { done: true })).split('\n')[1]).toBe(`${plan} [archived]: 2/5 done`);
  });

  test('the reopened mark goes when the step is given another issue', async () => {
    const other = await ada.issue(P, 'Other');
    await step(B, { attach_issue: issue, done: true });
    await ada.update(issue, { status: 'active' });
    await step(B, { title: 'Again' });
    expect(await shape()).toContain(`Again (reopened — ${issue} reopened)`);
    await step(B, { attach_issue: other });
    expect(await shape()).toContain(`Again [${other}: backlog]`);
  });

  test("takes maintainer in the issue's project, as attaching does, but unticking does not", async () => {
    const other = await ada.project();
    const far = await ada.issue(other, 'Far');
    await step(B, { attach_issue: far });
    await tracker.member(P, 'bob', 'maintainer');
    await tracker.member(other, 'bob', 'viewer');
    for (const [id, fields] of [
      [B, { done: true, title: 'Lost' }],
      [C, { attach_issue: far }],
      [C, { add_child_title: 'x', add_child_issue: far }],
      [undefined, { anchor_issue: far }],
    ]) {
      expect(await refused(id, fields, bob)).toBe(forbidden('maintainer'));
    }
    expect(await ada.steps(plan)).toContain(`- [ ] B [${far}: backlog]`);
    await step(B, { done: true });
    expect(await bob.step(plan, B, { done: false })).toContain('0/5 done');
  });
});

describe('moving', () => {
  test.each([
    ['later among its siblings', () => [A, { move_position: 1 }], 'B A .A1 .A2 C'],
    ['earlier under the same parent', () => [A2, { move_position: 0 }], 'A .A2 .A1 B C'],
    ['to where it is', () => [B, { move_position: 1 }], 'A .A1 .A2 B C'],
    ['past the end', () => [A, { move_position: 1e12 }], 'B C A .A1 .A2'],
    ['under another, with its subtree', () => [A, { move_parent_step_id: C }], 'B C .A ..A1 ..A2'],
    ['between new siblings', () => [C, { move_parent_step_id: A, move_position: 1 }], 'A .A1 .C .A2 B'],
    ['last under its own parent', () => [A1, { move_parent_step_id: A }], 'A .A2 .A1 B C'],
    ['last at the top', () => [A1, { move_to_root: true }], 'A .A2 B C A1'],
    ['first at the top', () => [A2, { move_to_root: true, move_position: 0 }], 'A2 A .A1 B C'],
  ])('%s', async (_, move, expected) => {
    const [id, fields] = move();
    expect(await changes(id, fields)).toBe(`Moved step #${id}`);
    expect((await shape()).join(' ')).toBe(expected);
  });

  test('a step keeps its id, and new steps still go last', async () => {
    await step(C, { move_parent_step_id: A, move_position: 0 });
    await step(C, { title: 'Same' });
    await step(A, { add_child_title: 'A3' });
    await step(undefined, { add_child_title: 'D' });
    expect((await shape()).join(' ')).toBe('A .Same .A1 .A2 .A3 B D');
  });

  test('of two steps moving under each other together, one is refused', async () => {
    const { lost } = await race([
      [ada, 'update_plan_step', { plan, step_id: B, move_parent_step_id: C }],
      [ada, 'update_plan_step', { plan, step_id: C, move_parent_step_id: B }],
    ]);
    expect(lost).toEqual([expect.stringContaining('descendant')]);
    expect(await shape()).toHaveLength(5);
  });
});

test('deleting takes the subtree and leaves its issues alone', async () => {
  await step(A1, { attach_issue: issue });
  const before = await ada.read(issue);
  expect(await step(A, { delete: true })).toBe(`Deleted step #${A} (and its subtree)\n${plan} [active]: 0/2 done`);
  expect(await refused(A1, { done: true })).toContain(`step ${A1} not found in ${plan}`);
  expect(await ada.read(issue)).toBe(before);
});

test('a field of the other target is refused by name, even when false', async () => {
  const ofStep = { done: false, detach_issue: false, move_to_root: false, delete: false, move_position: 0 };
  for (const [id, fields] of [
    [undefined, { ...ofStep, attach_issue: issue, move_parent_step_id: A }],
    [A, { status: 'done', anchor_issue: issue, clear_anchor: false }],
  ]) {
    for (const [field, value] of Object.entries(fields))
      expect(await refused(id, { [field]: value })).toMatch(new RegExp(`^Error: ${field} .*step_id`));
  }
});

test('a refusal undoes the changes before it, and those it caused', async () => {
  const [foreign] = (await ada.plan(P, titled(1))).ids;
  const before = await ada.call('get_plan', { plan });
  const closing = { title: 'Lost', attach_issue: issue, done: true, add_child_title: 'Lost too' };
  for (const [id, fields, message] of [
    [A, { ...closing, move_parent_step_id: A }, 'itself'],
    [A, { ...closing, move_parent_step_id: A2 }, 'descendant'],
    [A, { ...closing, move_parent_step_id: foreign }, `step ${foreign} not found in ${plan}`],
    [A, { ...closing, add_child_title: ' ' }, 'title is required'],
    [A, { move_position: -1 }, 'negative'],
    [A, { title: '' }, 'title is required'],
    [A, { delete: true, done: false }, 'delete cannot be combined'],
    [A, { delete: true, add_child_title: 'x' }, 'delete cannot be combined'],
    [A, { attach_issue: issue, detach_issue: true }, 'cannot be combined'],
    [A, { move_parent_step_id: B, move_to_root: true }, 'cannot be combined'],
    [A, { add_child_description: 'x' }, 'need add_child_title'],
    [undefined, { add_child_issue: issue }, 'need add_child_title'],
    [undefined, { anchor_issue: issue, clear_anchor: true }, 'cannot be combined'],
    [undefined, { status: 'paused' }, 'Use active, done, or archived.'],
    [foreign, { done: true }, `step ${foreign} not found in ${plan}`],
    [0, {}, `step 0 not found in ${plan}`],
    [2 ** 40, { delete: true }, `step ${2 ** 40} not found in ${plan}`],
  ]) {
    expect(await refused(id, fields)).toContain(message);
  }
  expect(await ada.call('get_plan', { plan })).toBe(before);
  expect(await ada.status(issue)).toBe('todo');
});

test('a viewer reads the plan and changes nothing', async () => {
  await tracker.member(P, 'bob', 'viewer');
  expect(await bob.steps(plan)).toHaveLength(5);
  for (const id of [undefined, 0]) expect(await refused(id, { title: 'x' }, bob)).toBe(forbidden('maintainer'));
  expect(await bob.refused('edit_plan_step', { plan, step_id: 0, old_string: 'a', new_string: 'b' })).toBe(
    forbidden('maintainer'),
  );
});

test('edit_plan_step edits a description or a title, and answers with the tree', async () => {
  const { plan, ids } = await ada.plan(P, [{ title: 'Draft', description: 'one two two' }]);
  const args = (old_string, new_string, rest) => ({ plan, step_id: ids[0], old_string, new_string, ...rest });
  for (const [edit, message] of [
    [args('two', 'x'), 'matches 2 locations'],
    [args('Draft', 'x'), 'old_string not found'],
    [args('', 'x'), 'cannot be empty'],
    [args('one', 'one'), 'must differ'],
    [args('Draft', '', { field: 'title' }), 'blank'],
    [args('one', 'x', { step_id: A }), `step ${A} not found in ${plan}`],
  ]) {
    expect(await ada.refused('edit_plan_step', edit)).toContain(message);
  }
  expect(await ada.call('edit_plan_step', args('Draft', 'C:\\new', { field: 'title' }))).toBe(
    `Edited step #${ids[0]} in ${plan}\n${await ada.call('get_plan', { plan })}`,
  );
  expect(await ada.call('edit_plan_step', args(' two', '\\n2', { replace_all: true }))).toMatch(
    /\n {4}one 2 2\n.*\nNote: .*$/,
  );
  expect(await ada.steps(plan)).toEqual(['- [ ] C:\\new', '    one', '    2', '    2']);
});
