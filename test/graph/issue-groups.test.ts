import { expect, test } from 'vitest';
import { trackerForFile } from '../support/tracker.ts';

const tracker = await trackerForFile();
const agent = await tracker.agent('admin', 'claude');
const project = await agent.project();
await agent.define(project, 'label', 'bug');
const [bug, plain] = await agent.issues(project, [
  { title: 'Crash', status: 'todo', priority: 'high', labels: ['bug'] },
  { title: 'Polish', status: 'todo' },
  { title: 'Shipped', status: 'done', labels: ['bug'] },
]);

test.each([
  ['STATUS', {}, { TODO: 2, DONE: 1 }],
  ['PRIORITY', { open: true }, { HIGH: 1, NONE: 1 }],
  ['STATUS', { label: 'bug' }, { TODO: 1, DONE: 1 }],
  ['MODULE', { search: 'crash' }, { none: 1 }],
])('issues are counted by %s under the filter %j', async (by, filter, expected) => {
  const query = `query ($project: String!, $by: BoardGrouping!, $filter: IssueFilter) {
    project(identifier: $project) { issueGroups(by: $by, filter: $filter) { key count } }
  }`;
  const { issueGroups } = (await agent.data(query, { project, by, filter })).project;
  expect(Object.fromEntries(issueGroups.map(({ key, count }) => [key, count]))).toEqual(expected);
});

test('an issue says whether a filter selects it', async () => {
  const query = 'query ($identifier: String!) { issue(identifier: $identifier) { matches(filter: { label: "bug" }) } }';
  expect((await agent.data(query, { identifier: bug })).issue.matches).toBe(true);
  expect((await agent.data(query, { identifier: plain })).issue.matches).toBe(false);
});
