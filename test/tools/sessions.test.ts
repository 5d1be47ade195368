import { describe, expect, test } from 'vitest';
import { connect, textOf } from '../support/client.ts';
import { NOW, teamForFile, upload } from '../support/team.ts';

const { tracker, ada, eve, root, project } = await teamForFile();

describe('links', async () => {
  const key = await project();
  const linked = await connect(tracker.url, root.key, '');
  const link = (label, path) => `[${label}](${new URL(path, tracker.url)})`;
  await ada.define(key, 'module', 'Core [v2]');
  const issue = await ada.issue(key, 'Topic', { module: 'Core [v2]' });
  const [toProject, toIssue] = [link(key, `/${key}`), link(issue, `/${key}/issues/${issue}`)];

  test('pages, plans and modules link to the web app', async () => {
    expect(await linked.call('create_page', { project: key, title: `On ${issue}` })).toBe(
      `Created ${link(`${key}-DOC-1`, `/${key}/pages/${key}-DOC-1`)}: On ${issue}`,
    );
    expect(await linked.call('create_page', { title: 'T' })).toBe(`Created ${link('DOC-1', '/pages/DOC-1')}: T`);
    expect(await linked.call('create_plan', { project: key, title: 'T' })).toContain(
      link(`${key}-PLAN-1`, `/${key}/plans/${key}-PLAN-1`),
    );
    expect(await linked.call('get_issue', { identifier: issue })).toContain(link('Core \\[v2\\]', `/${key}/modules/1`));
  });

  test('a comment links into its parent, and stored text is left alone', async () => {
    const receipt = await linked.call('add_comment', { identifier: issue, content: `beacon ${issue}` });
    const comment_id = Number(receipt.match(/\d+/)[0]);
    const toComment = (label) => link(`${label}${comment_id}`, `/${key}/issues/${issue}#comment-${comment_id}`);
    expect(receipt).toBe(`${toComment('Comment #')} added to ${toIssue} by root at ${NOW}`);
    expect(await linked.call('list_comments', { identifier: issue })).toBe(
      `1 comment(s) on ${toIssue}:\n[${NOW}] root — ${toComment('comment #')}: beacon ${issue}`,
    );
    expect(await linked.call('search', { query: 'beacon' })).toBe(
      `1 results:\n- ${toComment('comment #')} on ${toIssue} — **beacon** ${issue}`,
    );
    expect(await linked.call('get_activity', { identifier: issue })).toContain(
      `created ${toComment('comment #')} on ${toIssue}: beacon ${issue}\n`,
    );
    await upload(ada, 'a', 'a', { comment_id });
    expect((await linked.call('list_attachments', { project: key })).split(/:\n.* \| /)).toEqual([
      `1 attachment(s) on ${toProject}`,
      toComment(`${issue}#c`),
    ]);
  });

  test('a suggested call stays plain', async () => {
    const identifier = await ada.page(key, 'Long', { content: '.'.repeat(30_001) });
    expect(await linked.call('get_page', { identifier })).toContain(
      `Next: get_page(identifier="${identifier}", offset=30000)`,
    );
    expect(await linked.call('export', { identifier: key, limit: 1 })).toContain(`identifier="${key}" and offset=1`);
  });
});

describe('bindings', async () => {
  const [key, other] = [await project(), await project()];
  const bound = await connect(tracker.url, ada.key, `?links=off&project=${key.toLowerCase()}`);
  for (const home of [key, other]) {
    for (const type of ['module', 'label', 'folder']) await ada.define(home, type, `Of ${home}`);
    await ada.call('create_plan', { project: home, title: 'T' });
    await ada.issue(home, 'everywhere');
    await ada.page(home, 'everywhere');
  }

  test.each([
    ['list_issues', {}],
    ['create_issue', { title: 'T' }],
    ['get_board', {}],
    ['create_plan', { title: 'T' }],
    ['get_briefing', {}],
    ...['issue', 'plan', 'module', 'label', 'folder'].map((resource_type) => ['list_resources', { resource_type }]),
  ])('%s %j uses the binding, unless a project is named', async (tool, args) => {
    const projectsIn = async (named) => new Set((await bound.call(tool, { ...args, project: named })).match(/\bP\d+/g));
    expect([await projectsIn(null), await projectsIn(other)]).toEqual([new Set([key]), new Set([other])]);
    expect(await ada.refused(tool, args)).toContain('project required (this session has no repository binding)');
  });

  test.each([
    ['search', { query: 'everywhere' }],
    ['list_issues', { members: ['me'], status: 'backlog' }],
    ['list_issues', { roles: ['lead'], status: 'backlog' }],
    ['list_resources', { resource_type: 'page' }],
    ['list_resources', { resource_type: 'project' }],
    ['create_page', { title: 'T' }],
    ['list_attachments', {}],
    ['manage_resource', { resource_type: 'label', action: 'create', name: 'New' }],
    ['delete', { resource_type: 'label', identifier: `Of ${key}` }],
  ])('%s %j ignores it', async (tool, args) => {
    expect(await bound.raw(tool, args)).toEqual(await ada.raw(tool, args));
  });

  test('it grants no access', async () => {
    const outsider = await connect(tracker.url, eve.key, `?project=${key}`);
    const lost = await connect(tracker.url, eve.key, '?project=NONE');
    expect(await outsider.refused('get_briefing')).toBe((await lost.refused('get_briefing')).replace('NONE', key));
  });
});

test('a hidden project answers word for word as it did before it existed', async () => {
  const file = { filename: 'a', content_base64: 'YQ==' };
  const calls = [
    ...['get_briefing', 'list_attachments'].map((tool) => [tool, { project: 'HID' }]),
    ['search', { query: 'secret', project: 'HID' }],
    ['create_page', { project: 'HID', title: 'T', folder: 'Nope' }],
    ...['HID', 'HID-1', 'HID-DOC-1'].flatMap((identifier) => [
      ...['get_page', 'list_comments', 'get_activity', 'export'].map((tool) => [tool, { identifier }]),
      ['get_page', { identifier, section: 'nope' }],
      ['update_page', { identifier, expected_seq: 0 }],
      ['edit_page', { identifier, old_string: 'a', new_string: 'b' }],
      ['add_comment', { identifier, content: ' ' }],
      ['list_attachments', { entity: identifier }],
      ['upload_attachment', { ...file, entity: identifier }],
    ]),
  ];
  const answers = () => Promise.all(calls.map(([tool, args]) => eve.raw(tool, args)));
  const before = await answers();
  await ada.call('manage_resource', { resource_type: 'project', action: 'create', name: 'Hidden', identifier: 'HID' });
  await Promise.all([ada.issue('HID', 'secret'), ada.page('HID', 'secret')]);
  expect(await answers()).toEqual(before);
  for (const answer of before) expect(textOf(answer)).toMatch(/not found|not a known|^No results/);
});

test('a binding to a missing project is named as the cause', async () => {
  const bound = await connect(tracker.url, ada.key, '?project=gone');
  expect(await bound.refused('get_briefing')).toMatch(/^Error: project 'GONE' not found\. This session is bound to it/);
  expect(await bound.refused('get_briefing', { project: 'GONE' })).toBe("Error: project 'GONE' not found");
});

test.each([undefined, { name: 'search', arguments: [] }])('a call with the params %j is invalid', async (params) => {
  const headers = { 'content-type': 'application/json', accept: 'application/json, text/event-stream' };
  const body = JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params });
  expect((await (await ada.fetch('/mcp', { method: 'POST', headers, body })).json()).error.code).toBe(-32602);
});
