// What the web app asks of the API beyond the tools.
import { describe, expect, test } from 'vitest';
import { seqOf, teamForFile } from '../support/team.ts';
import { working } from '../support/work.ts';

const { tracker, ada, bob, eve, root, project: newProject } = await teamForFile();
working(ada);
const DAY = 86_400_000;
const refusalOf = (result) => result.errors?.[0].extensions.code;

describe('a filter', async () => {
  const project = await newProject();
  await ada.define(project, 'module', 'Sync');
  const issue = (number) => `${project}-${number}`;
  await ada.issues(project, [
    { title: 'Café export', description: 'Streams rows', status: 'todo', priority: 'high', module: 'Sync' },
    { title: 'Export again', status: 'todo', assignees: ['bob'] },
    { title: 'Anyone', status: 'active', priority: 'high', assignees: ['human'] },
    { title: 'Finished', status: 'done', module: 'Sync' },
    { title: 'Later' },
    { title: 'Deleted export', status: 'cancelled', priority: 'low' },
  ]);
  await ada.wait(issue(1), { user: 'bob' });
  await ada.wait(issue(2), { from: '2031-10-05' });
  await ada.wait(issue(3), { from: '2031-10-01', until: '2031-10-02' });
  await ada.wait(issue(5), { from: '2031-10-06' });
  await ada.comment(issue(5), 'export streams');
  await ada.remove('issue', issue(6));

  const VIEWS = `query ($project: String!, $filter: IssueFilter!) {
    project(identifier: $project) {
      selected: issues(filter: $filter) { totalCount nodes { identifier status priority module { id } } }
      all: issues(first: 10) { nodes { identifier matches(filter: $filter) } }
      status: issueGroups(by: STATUS, filter: $filter) { key count }
      priority: issueGroups(by: PRIORITY, filter: $filter) { key count }
      module: issueGroups(by: MODULE, filter: $filter) { key count }
    }
  }`;

  test.each([
    [{}, [1, 2, 3, 4, 5]],
    [{ open: true }, [1, 2, 3, 5]],
    [{ open: false }, [4]],
    [{ hasModule: true }, [1, 4]],
    [{ hasModule: false, priorities: ['HIGH'] }, [3]],
    [{ module: 'sync', workable: false }, [1, 4]],
    [{ blocked: true }, [1, 5]],
    [{ hasAssignees: true }, [2]],
    [{ assignee: 'human', hasAssignees: false }, [3]],
    [{ due: true }, [2, 3]],
    [{ due: false }, [1, 4, 5]],
    [{ waitingOn: 'me' }, [1]],
    [{ waitingOn: 'ada' }, []],
    [{ search: 'EXPO' }, [1, 2]],
    [{ search: 'cafe stream' }, [1]],
    [{ search: "' & !" }, []],
    [{ identifiers: [issue(2).toLowerCase(), issue(6), issue(99), 'nonsense'] }, [2]],
    [{ identifiers: [] }, []],
    [{ open: null, search: null, identifiers: null, waitingOn: null }, [1, 2, 3, 4, 5]],
  ])('%j selects, matches and counts the same issues', async (filter, numbers) => {
    const { selected, all, ...groups } = (await bob.data(VIEWS, { project, filter })).project;
    const identifiers = (nodes) => nodes.map(({ identifier }) => identifier);
    expect([identifiers(selected.nodes), selected.totalCount]).toEqual([numbers.map(issue), numbers.length]);
    expect(identifiers(all.nodes.filter(({ matches }) => matches))).toEqual(numbers.map(issue));
    for (const [by, found] of Object.entries(groups)) {
      const keys = selected.nodes.map((node) => (by === 'module' ? (node.module?.id ?? 'none') : node[by]));
      expect(found.flatMap(({ key, count }) => Array(count).fill(key)).sort()).toEqual(keys.sort());
      expect(found).toHaveLength(new Set(keys).size);
    }
  });

  test('finds nothing in a hidden project, and refuses what is too long or unknown', async () => {
    const LIST = 'query ($filter: IssueFilter) { issues(filter: $filter) { totalCount } }';
    for (const filter of [{ identifiers: [issue(1)] }, { search: 'export' }, { waitingOn: 'bob' }]) {
      expect((await bob.data(LIST, { filter })).issues.totalCount).toBeGreaterThan(0);
      expect((await eve.data(LIST, { filter })).issues.totalCount).toBe(0);
    }
    for (const filter of [{ identifiers: Array(501).fill(issue(1)) }, { search: 'x'.repeat(257) }])
      expect(refusalOf(await bob.graphql(LIST, { filter }))).toBe('validation_failed');
    expect(refusalOf(await bob.graphql(LIST, { filter: { waitingOn: 'nobody' } }))).toBe('not_found');
  });
});

test('mentions are newest first, within a budget, and only where they can still be seen', async () => {
  const [kept, left] = [await newProject(), await newProject()];
  const [issue, page, deleted] = [
    await ada.issue(kept, 'One'),
    await ada.page(kept, 'Two'),
    await ada.issue(kept, 'Gone'),
  ];
  for (const on of [issue, page, deleted, await ada.issue(left, 'Hidden')]) await ada.comment(on, `@bob ${on}`);
  await ada.comment(issue, 'For nobody');
  await ada.remove('issue', deleted);
  await ada.data(`mutation { memberRemove(input: { project: "${left}", user: "bob" }) { __typename } }`);

  const MENTIONS = `query ($after: String, $maxBytes: Int) {
    mentions(after: $after, maxBytes: $maxBytes) { totalCount nodes { body } pageInfo { hasNextPage endCursor } }
  }`;
  const read = async (client, variables) => (await client.data(MENTIONS, variables)).mentions;
  const nodes = [{ body: `@bob ${page}` }, { body: `@bob ${issue}` }];
  for (const client of [bob, await tracker.agent('bob', 'claude')])
    expect(await read(client)).toMatchObject({ totalCount: 2, nodes });
  expect((await read(ada)).nodes).toEqual([]);
  const first = await read(bob, { maxBytes: 1 });
  expect(first).toMatchObject({ nodes: [nodes[0]], pageInfo: { hasNextPage: true } });
  expect(await read(bob, { maxBytes: 1, after: first.pageInfo.endCursor })).toMatchObject({
    nodes: [nodes[1]],
    pageInfo: { hasNextPage: false },
  });
});

test("agentActivity has a week of agents' work, and no trace of a hidden project", async () => {
  const [shared, hidden] = [await newProject(), await ada.project()];
  const agent = working(await tracker.agent('ada', 'claude'));
  await agent.issue(shared, 'Long ago');
  tracker.clock.advance(7 * DAY + 1);
  const [seen, secret] = [await agent.issue(shared, 'Seen'), await agent.issue(hidden, 'Secret')];
  await ada.issue(shared, 'By a person');
  await agent.link(seen, secret);
  const page = await (await tracker.agent('root', 'claude')).page(undefined, 'In the workspace');

  const read = async (client, first = 50) =>
    (await client.data(`{ agentActivity(first: ${first}) { subject } }`)).agentActivity.map(({ subject }) => subject);
  expect(await read(bob)).toEqual([seen]);
  expect(await read(eve)).toEqual([]);
  expect(await read(ada)).toEqual([seen, secret, seen]);
  expect(await read(root, 1)).toEqual([page]);
});

test('a diff can end at an earlier version', async () => {
  const identifier = await ada.page(await newProject(), 'Notes', { content: 'one\n' });
  const seqs = [await seqOf(ada, identifier)];
  for (const content of ['two\n', 'three\n']) {
    await ada.call('update_page', { identifier, content });
    seqs.push(await seqOf(ada, identifier));
  }
  const diff = async (since, until) =>
    (await bob.data(`{ page(identifier: "${identifier}") { diff(sinceSeq: ${since}, untilSeq: ${until}) } }`)).page
      .diff;
  expect(await diff(seqs[0], seqs[1])).toContain('-one\n+two');
  expect(await diff(seqs[0], null)).toContain('-one\n+three');
  expect(await diff(seqs[1], seqs[1])).toBe('');
  expect([await diff(seqs[0], seqs[0] - 1), await diff(seqs[0], seqs[2] + 1000)]).toEqual([null, null]);
});

test('workspace pages can be listed alone, by administrators', async () => {
  const project = await newProject();
  await ada.page(project, 'In a project');
  const identifier = await root.page(undefined, 'In no project');
  const PAGES = 'query ($filter: PageFilter) { pages(filter: $filter) { nodes { identifier } } }';
  const listed = async (client) =>
    (await client.data(PAGES, { filter: { workspace: true } })).pages.nodes.map((page) => page.identifier);
  expect(await listed(root)).toContain(identifier);
  expect((await listed(root)).filter((each) => !each.startsWith('DOC-'))).toEqual([]);
  expect(await listed(ada)).toEqual([]);
  expect(refusalOf(await root.graphql(PAGES, { filter: { workspace: true, project } }))).toBe('validation_failed');
});

test.each([
  ['2032-01-01T00:00:00Z', 86_400],
  ['2032-01-01T23:00:00Z', 3600],
  ['2032-01-01T23:59:59.999Z', 1],
])('at %s, tomorrow is %i seconds away', async (time, untilTomorrow) => {
  tracker.clock.set(time);
  expect(await ada.data('{ untilTomorrow }')).toEqual({ untilTomorrow });
});
