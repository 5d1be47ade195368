import { beforeEach, describe, expect, test } from 'vitest';
import { connect, rowsOf } from '../support/client.ts';
import { trackerForFile } from '../support/tracker.ts';
import { forbidden, moreFrom, people, titled } from '../support/work.ts';

const tracker = await trackerForFile();
const [ada, bob] = await people(tracker, 'ada', 'bob');

let P: string;
let [a, b] = [];
beforeEach(async () => {
  P = await ada.project();
  [a, b] = await ada.issues(P, titled(2, { status: 'todo' }));
});

const create = (fields) => ({ project: P, title: 'Launch', ...fields });
const change = (plan, fields) => ada.step(plan, undefined, fields);

describe('create_plan', () => {
  test('echoes the tree with short descriptions, and get_plan has them whole', async () => {
    const long = '😀'.repeat(101);
    const steps = [
      {
        title: ' Build it ',
        description: 'First line\n  second line',
        issue: b.toLowerCase(),
        steps: [{ title: 'Schema', done: true, description: long }],
      },
      { title: 'Announce', description: 'x'.repeat(100) },
    ];
    const text = await ada.call('create_plan', create({ anchor_issue: a, steps }));
    const id = Number(text.match(/#(\d+)/)[1]);
    const tree = (first, second) => `${P}-PLAN-1 [active] Launch — anchor ${a} — 1/3 done
- [ ] #${id} Build it [${b}: todo]
    ${first}
  - [x] #${id + 1} Schema
      ${second}
- [ ] #${id + 2} Announce
    ${'x'.repeat(100)}
To change step #${id}, pass the integer step_id: ${id}.`;
    expect(text).toBe(`Created ${P}-PLAN-1\n${tree('First line second line', `${'😀'.repeat(100)}…`)}`);
    expect(await ada.call('get_plan', { plan: ` ${P}-plan-1 ` })).toBe(tree('First line\n      second line', long));
  });

  test('a plan without steps is one line, in the bound project', async () => {
    const bound = await connect(tracker.url, ada.key, `?links=off&project=${P}`);
    expect(await bound.call('create_plan', { title: 'Bare' })).toBe(
      `Created ${P}-PLAN-1\n${P}-PLAN-1 [active] Bare — 0/0 done`,
    );
  });

  test('a fault at any depth refuses the whole plan, which uses no number', async () => {
    const deep = (step) => ({ steps: [{ title: '1', steps: [{ title: '2', steps: [step] }] }] });
    for (const [fields, message] of [
      [{ title: ' ' }, 'title is required'],
      [{ project: undefined }, 'project required'],
      [{ anchor_issue: `${P}-9` }, `issue ${P}-9 not found`],
      [deep({ title: 'a\nb' }), 'single line'],
      [deep({ title: 'x', issue: `${P}-9` }), `issue ${P}-9 not found`],
    ]) {
      expect(await ada.refused('create_plan', create(fields))).toContain(message);
    }
    expect(await ada.invalid('create_plan', create(deep({ title: 'x', name: 'y' })))).toContain('Unknown field `name`');
    expect(await ada.invalid('create_plan', create(deep({ done: true })))).toContain('title');
    const plans = await Promise.all(titled(5).map(async () => (await ada.plan(P, titled(2))).plan));
    expect(plans.sort()).toEqual([1, 2, 3, 4, 5].map((number) => `${P}-PLAN-${number}`));
  });

  test("takes maintainer in the plan's project, and in that of each issue", async () => {
    const his = await bob.project();
    await tracker.member(P, 'bob', 'viewer');
    for (const fields of [{}, { project: his, anchor_issue: a }, { project: his, steps: [{ title: 'x', issue: a }] }])
      expect(await bob.refused('create_plan', create(fields))).toBe(forbidden('maintainer'));
    await tracker.member(P, 'bob', 'maintainer');
    const { plan } = await bob.plan(his, [{ title: 'x', issue: a }]);
    expect([plan, await bob.steps(plan)]).toEqual([`${his}-PLAN-1`, [`- [ ] x [${a}: todo]`]]);
  });

  test('steps nest hundreds deep, and a nest past the limit is refused cleanly', async () => {
    const nest = (levels) => (levels === 0 ? undefined : [{ title: `Level ${levels}`, steps: nest(levels - 1) }]);
    const { plan, ids } = await ada.plan(P, nest(250));
    expect((await ada.steps(plan)).at(-1)).toBe(`${'  '.repeat(249)}- [ ] Level 1`);
    expect(await ada.step(plan, ids[249], { done: true })).toContain('1/250 done');
    for (const [step_id, fields, message] of [
      [ids[249], { add_child_title: 'x' }, 'too deeply'],
      [ids[0], { move_parent_step_id: ids[249] }, 'descendant'],
    ]) {
      expect(await ada.refused('update_plan_step', { plan, step_id, ...fields })).toContain(message);
    }
    expect(await ada.step(plan, ids[1], { delete: true })).toContain('0/1 done');
    for (const levels of [251, 1000])
      expect(await ada.refused('create_plan', create({ steps: nest(levels) }))).toContain('too deeply');
  });
});

test('update_plan_step without step_id changes the plan, and never its anchor issue', async () => {
  const { plan } = await ada.plan(P, titled(1));
  expect(await change(plan, { clear_anchor: false })).toBe(`No changes specified\n${plan} [active]: 0/1 done`);
  expect(await change(plan, { title: 'Land', anchor_issue: a, status: 'DONE' })).toBe(
    `Updated plan\n${plan} [done]: 0/1 done`,
  );
  expect(await ada.heading(plan)).toBe(`${plan} [done] Land — anchor ${a} — 0/1 done`);
  expect(await ada.status(a)).toBe('todo');

  const child = { add_child_title: 'Last', add_child_description: 'More', add_child_issue: b };
  expect(await change(plan, { clear_anchor: true, ...child })).toMatch(/^Updated plan; Added top-level step #\d+\n/);
  expect(await ada.heading(plan)).toBe(`${plan} [done] Land — 0/2 done`);
  expect(await ada.steps(plan)).toEqual(['- [ ] No 1', `- [ ] Last [${b}: todo]`, '    More']);
});

test('plans list by latest change, then highest number', async () => {
  tracker.clock.set(tracker.clock.now());
  const list = (args) => ada.resources('plan', { project: P, ...args });
  const first = await ada.plan(P, [{ title: 'x', issue: b }, { title: 'y' }], { anchor_issue: a });
  const [second, third] = [await ada.plan(P, titled(1)), await ada.plan(P, [])];
  await change(third.plan, { status: 'archived' });
  expect(await list()).toBe(`3 plans:
- ${third.plan} | archived | Launch (0/0 done)
- ${second.plan} | active | Launch (0/1 done)
- ${first.plan} | active | Launch (0/2 done) — anchor ${a}`);

  tracker.clock.advance(1000);
  await ada.step(second.plan, second.ids[0], { title: 'Renamed' });
  tracker.clock.advance(1000);
  await ada.update(b, { status: 'done' });
  expect(rowsOf(await list())).toEqual([first.plan, second.plan, third.plan]);
  expect(rowsOf(await list({ status: 'active' }))).toEqual([first.plan, second.plan]);
  expect(await list({ status: 'done' })).toBe('No plans found.');
  expect(await list({ limit: 1, offset: 1 })).toBe(
    `1 plans:\n- ${second.plan} | active | Launch (0/1 done)${moreFrom(2)}`,
  );
  tracker.clock.reset();
});

describe('plans follow issues', () => {
  const mirroring = (issue, fields, project = P) => ada.plan(project, [{ title: 'Step', issue }], fields);

  test('into done and out of it, but not into cancelled', async () => {
    const { plan, ids } = await mirroring(a, { anchor_issue: b });
    const row = (status) => `Updated ${a}: ${a} | ${status} | none | No 1`;
    expect(await ada.update(a, { status: 'cancelled' })).toBe(row('cancelled'));
    await ada.update(b, { status: 'cancelled' });
    expect(await ada.steps(plan)).toEqual([`- [ ] Step [${a}: cancelled]`]);
    expect(await ada.update(a, { status: 'done' })).toBe(
      `${row('done')} (auto-completed plan step #${ids[0]} in ${plan})`,
    );
    expect(await ada.steps(plan)).toEqual([`- [x] Step (via ${a})`]);
    expect(await ada.heading(plan)).toContain('[active]');
    expect(await ada.update(a, { status: 'todo' })).toBe(`${row('todo')} (reopened plan step #${ids[0]} in ${plan})`);
    expect(await ada.steps(plan)).toEqual([`- [ ] Step (reopened — ${a} reopened)`]);
  });

  test('in every project, and only the steps that changed are listed', async () => {
    const here = await ada.plan(P, [
      { title: 'Open', issue: a },
      { title: 'Ticked', issue: a, done: true },
    ]);
    const there = await mirroring(a, {}, await ada.project());
    const [open, ticked, far] = [here, there].flatMap(({ plan, ids }) => ids.map((id) => `#${id} in ${plan}`));
    expect(await ada.update(a, { status: 'done' })).toContain(`(auto-completed 2 plan steps: ${open}, ${far})`);
    expect(await ada.update(a, { status: 'cancelled' })).toContain(
      `(reopened 3 plan steps: ${open}, ${ticked}, ${far})`,
    );
  });

  test.each(['update_issue', 'bulk_update', 'update_plan_step'])(
    'a finished anchor ticks its steps, then archives the plan, through %s',
    async (tool) => {
      const { plan } = await mirroring(a, { anchor_issue: a }, await ada.project());
      const [finished, trigger] = [await mirroring(b, { anchor_issue: a }), await mirroring(a)];
      await change(finished.plan, { status: 'done' });
      const calls = {
        update_issue: { identifier: a, status: 'done' },
        bulk_update: { project: P, set_status: 'done' },
        update_plan_step: { plan: trigger.plan, step_id: trigger.ids[0], done: true },
      };
      await ada.call(tool, calls[tool]);
      const archived = `${plan} [archived] Launch — anchor ${a} — 1/1 done`;
      expect(await ada.heading(plan)).toBe(archived);
      expect(await ada.heading(finished.plan)).toContain('[done]');
      await ada.update(a, { status: 'todo' });
      expect(await ada.heading(plan)).toBe(archived);
    },
  );

  test.each(['done', 'archived'])('not while they are %s, and reactivating replays nothing', async (status) => {
    const { plan } = await mirroring(a, { anchor_issue: a });
    await change(plan, { status });
    expect(await ada.update(a, { status: 'done' })).not.toContain('plan');
    expect(await change(plan, { status: 'active' })).toBe(`Updated plan\n${plan} [active]: 0/1 done`);
    expect(await ada.steps(plan)).toEqual([`- [ ] Step [${a}: done]`]);
  });

  test('only when something changes', async () => {
    await ada.update(a, { status: 'done' });
    const steps = [{ title: 'Linked', issue: a }, { title: 'Born done', issue: b, done: true }, { title: 'Later' }];
    const { plan, ids } = await ada.plan(P, steps, { anchor_issue: a });
    await ada.step(plan, ids[2], { attach_issue: a });
    await ada.update(a, { status: 'done', priority: 'low' });
    expect(await ada.heading(plan)).toContain('[active]');
    expect(await ada.steps(plan)).toEqual([
      `- [ ] Linked [${a}: done]`,
      `- [x] Born done [${b}: todo]`,
      `- [ ] Later [${a}: done]`,
    ]);
  });

  test('when two projects close issues that each mirror in the other, together', async () => {
    const other = await ada.project();
    const far = await ada.issue(other, 'Far');
    const plans = [await mirroring(far), await mirroring(a, {}, other)];
    for (const status of ['done', 'todo', 'done', 'todo']) {
      await Promise.all([a, far].map((issue) => ada.update(issue, { status })));
      for (const { plan } of plans) expect(await ada.heading(plan)).toContain(status === 'done' ? '1/1' : '0/1');
    }
  });
});
