import { request } from '../api/client.ts';
import { write } from '../api/write.ts';
import { graphql } from '../generated/index.ts';
import type { Store } from '../text/store.ts';

export const UpdateIssue = graphql(`
  mutation UpdateIssue($input: IssueUpdateInput!) {
    issueUpdate(input: $input) { issue { seq } }
  }
`);

const StoredIssue = graphql(`
  query StoredIssue($identifier: String!) {
    issue(identifier: $identifier) { seq title description labels { name } needsPerson assignees { username } }
  }
`);

interface Fields {
  title: string;
  description: string;
  labels: string[];
  assignees: string[];
}

export function assignment(issue: { needsPerson: boolean; assignees: { username: string }[] }): string[] {
  const named = issue.assignees.map((person) => person.username);
  return issue.needsPerson && named.length === 0 ? ['human'] : named;
}

export const issueStore =
  <Name extends keyof Fields>(identifier: string, name: Name): Store<Fields[Name]> =>
  async () => {
    const { issue } = await request(StoredIssue, { identifier });
    const fields: Fields = { ...issue, labels: issue.labels.map((label) => label.name), assignees: assignment(issue) };
    return {
      value: fields[name],
      save: (next) => write(UpdateIssue, { identifier, expectedSeq: issue.seq, [name]: next }),
    };
  };

/** `human` cannot stand beside a name, as it would when two writers' choices meet. The name says more. */
export const assigneeStore =
  (identifier: string): Store<string[]> =>
  async () => {
    const { value, save } = await issueStore(identifier, 'assignees')();
    return { value, save: (names) => save(names.length > 1 ? names.filter((name) => name !== 'human') : names) };
  };
