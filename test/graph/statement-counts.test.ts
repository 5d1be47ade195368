import { expect, test } from 'vitest';
import { trackerForFile } from '../support/tracker.ts';

const [FEW, MANY] = [2, 14];
/** Loads that share a batch in one run may miss each other in the next. A statement for each row would add twelve. */
const SLACK = 3;

const tracker = await trackerForFile();
const people = [];
for (let n = 0; n < MANY; n++) people.push(await tracker.user(`person${n}`));

/** A project with `size` of everything, each row with a label, module, folder and person of its own. */
async function furnish(size) {
  const lead = await tracker.user(`lead${size}`);
  const project = await lead.project();
  const each = (make) => Array.from({ length: size }, (_, n) => make(n));
  const names = each((n) => `name${n}`);
  const assignees = each((n) => `person${n}`);
  for (const kind of ['label', 'module', 'folder']) await lead.define(project, kind, ...names);
  for (const person of assignees) await tracker.member(project, person, 'maintainer');
  const items = each((n) => ({
    title: `Needle ${n}`,
    status: 'todo',
    module: names[n],
    labels: [names[n]],
    assignees: [assignees[n]],
  }));
  const issues = await lead.issues(project, items);
  const hub = await lead.issue(project, 'Hub', { description: 'old', labels: names, assignees });
  const page = await lead.page(project, 'Hub', { content: each((n) => `# Part ${n}\n`).join(''), labels: names });
  const steps = each((n) => ({ title: `Step ${n}`, issue: issues[n], steps: [{ title: 'Child', issue: hub }] }));
  const [files, pages] = [[], []];
  for (const [n, issue] of issues.entries()) {
    const person = people[n];
    await lead.call('link_issues', { source: hub, target: issue, relation_type: 'blocks' });
    await lead.call('link_issues', { target: hub, user: assignees[n], relation_type: 'blocks' });
    await person.comment(hub, 'A needle');
    await person.comment(issue, 'A needle');
    pages.push(await person.page(project, `Needle ${n}`, { folder: names[n], labels: [names[n]] }));
    await person.call('create_plan', {
      project,
      title: `Plan ${n}`,
      anchor_issue: issue,
      steps: n === 0 ? steps : [steps[n]],
    });
    const receipt = await person.call('upload_attachment', {
      entity: hub,
      filename: 'a.txt',
      content_base64: btoa('needle\n'.repeat(size)),
    });
    files.push(Number(receipt.match(/attachments\/(\d+)/)[1]));
    await lead.issue(await lead.project(), 'Elsewhere');
  }
  const plan = `${project}-PLAN-1`;
  const step_id = Number((await lead.data(`{ plan(identifier: "${plan}") { steps { id } } }`)).plan.steps[0].id);
  const references = each((n) => `@person${n} /api/attachments/${files[n]}`).join(' ');
  const comment_id = await lead.comment(page, references);
  const spare = await lead.issue(project, 'Spare');
  return {
    lead,
    project,
    names,
    assignees,
    items,
    issues,
    hub,
    spare,
    page,
    pages,
    plan,
    steps,
    step_id,
    files,
    references,
    comment_id,
  };
}

const [few, many] = [await furnish(FEW), await furnish(MANY)];

/** The calls to make of each tool, in an order that leaves each something to work on. */
const CALLS = {
  get_briefing: ({ project, pages }) => [
    { project, since: '2000-01-01' },
    { project, pages },
  ],
  search: ({ project }) => [
    { project, query: 'needle', limit: 100 },
    { query: 'needle', mode: 'literal', limit: 100 },
  ],
  get_activity: ({ project, hub }) => [
    { identifier: project, limit: 200 },
    { identifier: hub, limit: 200 },
  ],
  export: ({ project, hub }) => [{ identifier: project, limit: 100 }, { identifier: hub }],
  list_issues: ({ project }) => [{ project }, { project, blocked: true }, { members: ['me'] }],
  get_issue: ({ hub }) => [{ identifier: hub, include_comments: 'all' }],
  get_board: ({ project }) => [{ project }, { project, group_by: 'module' }],
  list_resources: ({ project }) => [
    { resource_type: 'project' },
    ...['module', 'label', 'folder', 'page', 'issue', 'plan'].map((resource_type) => ({ resource_type, project })),
  ],
  get_page: ({ page }) => [{ identifier: page }, { identifier: page, outline: true }],
  get_plan: ({ plan }) => [{ plan }],
  list_comments: ({ hub }) => [{ identifier: hub }],
  get_attachment: ({ files }) => [{ attachment_id: files[0] }],
  list_attachments: ({ project, hub }) => [{ project }, { entity: hub }],
  create_issue: ({ project, items, names, assignees, references }) => [
    { project, issues: items },
    { project, title: 'Needle', labels: names, assignees, description: references },
  ],
  edit_issue: ({ hub, references }) => [{ identifier: hub, old_string: 'old', new_string: references }],
  update_issue: ({ hub, names, assignees }) => [
    { identifier: hub, labels: names.slice(1), assignees: assignees.slice(1) },
    { identifier: hub, status: 'done', evidence: 'Ran it' },
    { identifier: hub, status: 'todo' },
  ],
  bulk_update: ({ project }) => [
    { project, set_priority: 'high' },
    { project, set_status: 'done' },
    { project, set_status: 'todo' },
  ],
  link_issues: ({ hub, spare }) => [{ source: spare, target: hub, relation_type: 'blocks' }],
  unlink_issues: ({ hub, spare }) => [
    { source: spare, target: hub },
    { target: hub, user: 'person0' },
  ],
  manage_resource: ({ project }) => [{ resource_type: 'project', action: 'update', project, name: 'Renamed' }],
  create_page: ({ project, names, references }) => [{ project, title: 'New', labels: names, content: references }],
  update_page: ({ page, names, references }) => [{ identifier: page, labels: names.slice(1), content: references }],
  edit_page: ({ page }) => [{ identifier: page, old_string: '/api/', new_string: '/', replace_all: true }],
  create_plan: ({ project, steps }) => [{ project, title: 'New', steps }],
  edit_plan_step: ({ plan, step_id }) => [{ plan, step_id, field: 'title', old_string: 'Step', new_string: 'Stage' }],
  update_plan_step: ({ plan, step_id }) => [
    { plan, step_id, done: true, echo_tree: true },
    { plan, step_id, move_position: 1, echo_tree: true },
  ],
  add_comment: ({ hub, references }) => [{ identifier: hub, content: references }],
  edit_comment: ({ comment_id, references }) => [{ comment_id, content: `${references} again` }],
  delete_comment: ({ comment_id }) => [{ comment_id }],
  upload_attachment: ({ hub, files }) => [
    { entity: hub, filename: 'b.txt', content_base64: btoa('x'.repeat(files.length * 100_000)) },
  ],
  delete: ({ project, hub, plan }) => [
    { resource_type: 'plan', identifier: plan },
    { resource_type: 'issue', identifier: hub },
    { resource_type: 'project', identifier: project },
  ],
};

async function countsOf(name, fixture) {
  const counts = [];
  for (const args of CALLS[name](fixture)) {
    counts.push((await tracker.statementsDuring(() => fixture.lead.call(name, args))).length);
  }
  return counts;
}

test('every tool is measured', async () => {
  const { tools } = await few.lead.mcp.listTools();
  expect(Object.keys(CALLS).sort()).toEqual(tools.map(({ name }) => name).sort());
});

test.each(Object.keys(CALLS))('%s runs no more statements for more rows', async (name) => {
  const [small, large] = [await countsOf(name, few), await countsOf(name, many)];
  for (const [place, count] of large.entries()) {
    expect(small[place]).toBeGreaterThan(1);
    expect(count, `call ${place}`).toBeLessThanOrEqual(small[place] + SLACK);
  }
});
