import { modules } from '../../db/catalog.ts';
import type { IssueFields, IssueRow, Priority, Status } from '../../db/issues.ts';
import { membersByProject } from '../../db/members.ts';
import { type UserRow, usersByIds } from '../../db/users.ts';
import { bareUsername } from '../../text/identifiers.ts';
import { idOfNamed, labelIdsOf } from '../catalog/names.ts';
import { cleanTitle, given, ifGiven, type Maybe, unclearable } from '../core/input.ts';
import { checkBody } from '../documents/text.ts';
import { invalid } from '../errors.ts';
import { byUsername, findPeople } from '../users/people.ts';
import type { View } from '../view.ts';

/** Fields as a caller gives them. */
export interface IssueInput {
  title?: Maybe<string>;
  description?: Maybe<string>;
  status?: Maybe<Status>;
  priority?: Maybe<Priority>;
  module?: Maybe<string>;
  labels?: Maybe<string[]>;
  assignees?: Maybe<string[]>;
  startDate?: Maybe<string>;
  targetDate?: Maybe<string>;
  sortOrder?: Maybe<number>;
}

/** The same fields, checked and resolved. Those not given are absent. */
export type IssuePatch = Partial<IssueFields & { description: string }>;

type Assignment = Pick<IssueFields, 'needsPerson' | 'assigneeIds'>;

async function assignmentOf(view: View, projectId: number, names: string[]): Promise<Assignment> {
  const named = names.filter((name) => bareUsername(name).toLowerCase() !== 'human');
  if (named.length === 0) return { needsPerson: names.length > 0, assigneeIds: [] };
  if (named.length < names.length) throw invalid("assignees takes 'human' for any person, or usernames, but not both");
  const [people, members] = await Promise.all([findPeople(view, named), view.list(membersByProject, projectId)]);
  const outsider = people.find((person) => !person.isAdmin && !members.some((member) => member.userId === person.id));
  if (outsider) throw invalid(`@${outsider.username} cannot see this project. Give them a role before assigning them.`);
  return { needsPerson: true, assigneeIds: people.map((person) => person.id) };
}

export async function patchOf(view: View, projectId: number, input: IssueInput): Promise<IssuePatch> {
  const plain = given({
    title: ifGiven(unclearable('title', input.title), cleanTitle),
    description: ifGiven(input.description, (text) => checkBody(text ?? '')),
    status: unclearable('status', input.status),
    priority: unclearable('priority', input.priority),
    sortOrder: unclearable('sortOrder', input.sortOrder),
    startDate: input.startDate,
    targetDate: input.targetDate,
  });
  const [moduleId, labelIds, assignment] = await Promise.all([
    idOfNamed(view, modules, projectId, input.module),
    ifGiven(input.labels, (names) => labelIdsOf(view, projectId, names)),
    ifGiven(input.assignees, (names) => assignmentOf(view, projectId, names ?? [])),
  ]);
  return { ...plain, ...given({ moduleId, labelIds }), ...assignment };
}

export const assigneesOf = async (view: View, issue: Pick<IssueRow, 'assigneeIds'>): Promise<UserRow[]> =>
  (await view.getEach(usersByIds, issue.assigneeIds)).sort(byUsername);

/** An assignment in the words that would set it: none, `human`, or usernames. */
export async function assignmentNames(view: View, issue: Assignment, prefix = ''): Promise<string[]> {
  const people = await assigneesOf(view, issue);
  return issue.needsPerson && people.length === 0 ? ['human'] : people.map((person) => prefix + person.username);
}
