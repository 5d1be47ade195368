import { countIssues, type IssueOrder, listIssues } from '../../db/issue-lists.ts';
import type { IssueRow } from '../../db/issues.ts';
import { type Args, builder, enumOf } from '../core/builder.ts';
import {
  type CountedConnection,
  connect,
  connectionType,
  type WindowArgs,
  windowArgs,
  windowOf,
} from '../core/connection.ts';
import type { Maybe } from '../core/input.ts';
import { Direction, Issue, IssueStatus, Priority, Project } from '../core/types.ts';
import { UNBATCHED } from '../limits.ts';
import { membershipFields } from '../projects/schema.ts';
import type { View } from '../view.ts';
import { type IssueFilterInput, issueFilterOf } from './filter.ts';

const TimeRange = builder.inputType('TimeRange', {
  description: 'A span of time. Either end may be left open.',
  fields: (t) => ({
    gte: t.field({ type: 'DateTime', description: 'At or after this.' }),
    lt: t.field({ type: 'DateTime', description: 'Before this.' }),
  }),
});

export const IssueFilter = builder.inputType('IssueFilter', {
  description: 'Selects issues. Every field given must hold, and an unknown name is an error.',
  fields: (t) => ({
    project: t.string({ description: 'Only in this project. For `Query.issues`.' }),
    statuses: t.field({ type: [IssueStatus], description: 'With any of these statuses.' }),
    priorities: t.field({ type: [Priority], description: 'With any of these priorities.' }),
    module: t.string({ description: 'In the module of this name. Needs a project.' }),
    label: t.string({ description: 'With the label of this name. Needs a project.' }),
    assignee: t.string({
      description: 'A username, `me`, `human` (any person, named or not) or `none` (free for agents).',
    }),
    identifiers: t.stringList({ description: 'Among these, up to 500. One that names no issue selects nothing.' }),
    search: t.string({
      description: 'Whose title and description hold every one of these words, as `search` matches them.',
    }),
    waitingOn: t.string({ description: 'With a wait on this account, or on `me`.' }),
    open: t.boolean({ description: 'Whether it is in the backlog, todo or active.' }),
    due: t.boolean({ description: 'Whether it has a wait that is due or overdue.' }),
    hasModule: t.boolean({ description: 'Whether it is in a module.' }),
    hasAssignees: t.boolean({ description: 'Whether people are named to do it.' }),
    workable: t.boolean({ description: 'By `Issue.workable`.' }),
    blocked: t.boolean({ description: 'By `Issue.blocked`.' }),
    createdAt: t.field({ type: TimeRange, description: 'Made in this span.' }),
    updatedAt: t.field({ type: TimeRange, description: 'Last changed in this span.' }),
    ...membershipFields(t),
  }),
});

const IssueOrderField = enumOf<IssueOrder['field']>(
  'IssueOrderField',
  'What issues are sorted by. Ties go by number.',
  {
    sortOrder: 'Number, unless they were rearranged.',
    number: 'Number.',
    createdAt: 'When they were made.',
    updatedAt: 'When they last changed.',
    priority: 'Urgent first.',
    triage: 'Active, todo, backlog, then closed; within each by priority, then the latest change.',
  },
);

const IssueConnection = connectionType(Issue);

const listArgs = (arg: Args) => ({
  filter: arg({ type: IssueFilter, description: 'Only some of them.' }),
  orderBy: arg({ type: IssueOrderField, defaultValue: 'sortOrder', description: 'What to sort by.' }),
  direction: arg({ type: Direction, defaultValue: 'asc', description: 'Which way to sort.' }),
  ...windowArgs(arg),
});

interface ListArgs extends WindowArgs {
  filter?: Maybe<IssueFilterInput>;
  orderBy?: Maybe<IssueOrder['field']>;
  direction?: Maybe<'asc' | 'desc'>;
}

async function issueConnection(view: View, args: ListArgs, projectId?: number): Promise<CountedConnection<IssueRow>> {
  const filter = await issueFilterOf(view, args.filter, projectId);
  const order = { field: args.orderBy ?? 'sortOrder', descending: args.direction === 'desc' };
  return connect(
    windowOf(args),
    (window) => listIssues(view, filter, order, window),
    () => countIssues(view, filter),
  );
}

builder.queryField('issues', (t) =>
  t.field({
    type: IssueConnection,
    description: 'Issues across the projects that you can see.',
    extensions: UNBATCHED,
    args: listArgs(t.arg),
    resolve: (_, args, { view }) => issueConnection(view, args),
  }),
);

builder.objectField(Project, 'issues', (t) =>
  t.field({
    type: IssueConnection,
    description: 'Its issues.',
    extensions: UNBATCHED,
    args: listArgs(t.arg),
    resolve: (project, args, { view }) => issueConnection(view, args, project.id),
  }),
);
