import type { IssueRow } from '../../db/issues.ts';
import type { RelationType } from '../../db/relations.ts';
import { usersByIds } from '../../db/users.ts';
import { type WaitRow, waitsByIssue } from '../../db/waits.ts';
import { builder, enumOf, type InputFields } from '../core/builder.ts';
import { defineMutation, payloadOf } from '../core/mutation.ts';
import { Issue, User } from '../core/types.ts';
import { type Relations, relationsOf } from './related.ts';
import { type IssuePair, relate, unrelate } from './rules.ts';
import { addWait, clearWaits, type WaitsChanged } from './waits.ts';

const RelationKind = enumOf<RelationType>('RelationType', 'How the source of a relation stands to its target.', {
  blocks: 'The target is blocked until the source is done.',
  relates_to: 'They have to do with each other. It has no direction.',
  duplicate: 'The source duplicates the target. Neither is closed for you.',
});

const WaitState = enumOf<WaitRow['state']>('WaitState', "Where a wait stands on the server's local day.", {
  holding: 'It blocks the issue: a wait on a person until it is cleared, a window until its first day.',
  due: 'Today is within its window, so it is time to check.',
  overdue: 'Its last day has passed.',
});

const Wait = builder.objectRef<WaitRow>('Wait').implement({
  description: 'A blocker that is a person or a window of days. It stays until it is cleared.',
  fields: (t) => ({
    id: t.exposeID('id', { description: 'Never changes.' }),
    user: t.field({
      type: User,
      nullable: true,
      description: 'Who is waited on.',
      resolve: (wait, _, { view }) => view.find(usersByIds, wait.userId),
    }),
    from: t.expose('firstDay', { type: 'Date', nullable: true, description: "The window's first day." }),
    until: t.expose('lastDay', { type: 'Date', nullable: true, description: "The window's last day." }),
    note: t.exposeString('note', { nullable: true, description: 'What is awaited.' }),
    state: t.expose('state', { type: WaitState, description: 'Where it stands today.' }),
  }),
});

builder.objectFields(Issue, (t) => {
  const related = (side: keyof Relations, description: string) =>
    t.field({
      type: [Issue],
      description: `${description} Only those you can see, by project and number.`,
      resolve: async (issue, _, { view }) => (await relationsOf(view, issue))[side],
    });
  return {
    blocks: related('blocks', 'The issues that it blocks.'),
    blockedBy: related('blockedBy', 'The issues that block it, whatever their status.'),
    relatesTo: related('relatesTo', 'The issues that it has to do with.'),
    duplicates: related('duplicates', 'The issues that it duplicates.'),
    duplicatedBy: related('duplicatedBy', 'The issues that duplicate it.'),
    waits: t.field({
      type: [Wait],
      description: 'What it waits for: people first, then windows by their first day.',
      resolve: (issue, _, { view }) => (issue.hasWaits ? view.list(waitsByIssue, issue.id) : []),
    }),
  };
});

const RelationPayload = builder.objectRef<IssuePair>('RelationPayload').implement({
  description: 'The two issues of a relation, as this write left them.',
  fields: (t) => ({
    source: t.expose('source', { type: Issue, description: 'The one given as `source`.' }),
    target: t.expose('target', { type: Issue, description: 'The one given as `target`.' }),
  }),
});

const pairFields = (t: InputFields) => ({
  source: t.string({ required: true, description: 'An issue, such as `APP-7`.' }),
  target: t.string({ required: true, description: 'Another issue, in any project.' }),
});

defineMutation('relationCreate', {
  description:
    'Links two issues. Takes maintainer in both projects. A repeat changes nothing, and a blocking cycle is refused.',
  input: builder.inputType('RelationCreateInput', {
    description: 'A link between two issues.',
    fields: (t) => ({
      ...pairFields(t),
      type: t.field({ type: RelationKind, required: true, description: 'What it means.' }),
    }),
  }),
  payload: RelationPayload,
  locks: (input) => ({ of: [input.source, input.target], blockingGraph: input.type === 'blocks' }),
  change: relate,
});

defineMutation('relationDelete', {
  description: 'Unlinks two issues, in either direction. Takes maintainer in both projects.',
  input: builder.inputType('RelationDeleteInput', {
    description: 'Two linked issues.',
    fields: (t) => ({
      ...pairFields(t),
      type: t.field({ type: RelationKind, description: 'Only this type. By default, all.' }),
    }),
  }),
  payload: RelationPayload,
  locks: (input) => ({ of: [input.source, input.target] }),
  change: unrelate,
});

const WaitPayload = payloadOf<'issue', IssueRow, WaitsChanged>('WaitPayload', 'issue', Issue);
builder.objectField(WaitPayload, 'waits', (t) =>
  t.expose('waits', { type: [Wait], description: 'The waits added or cleared.' }),
);

const waitFields = (t: InputFields) => ({
  issue: t.string({ required: true, description: 'The issue that waits.' }),
  user: t.string({ description: 'The account waited on. Give this or `from`.' }),
  from: t.field({ type: 'Date', description: "The window's first day." }),
});

defineMutation('waitCreate', {
  description: 'Makes an issue wait on a person or a window of days. Takes maintainer.',
  input: builder.inputType('WaitCreateInput', {
    description: 'A new wait.',
    fields: (t) => ({
      ...waitFields(t),
      until: t.field({ type: 'Date', description: "The window's last day. By default, its first." }),
      note: t.string({ description: `What is awaited, in up to 500 characters.` }),
    }),
  }),
  payload: WaitPayload,
  locks: (input) => ({ of: [input.issue] }),
  change: addWait,
});

defineMutation('waitDelete', {
  description: 'Clears a wait. Takes maintainer.',
  input: builder.inputType('WaitDeleteInput', {
    description: 'Names the waits to clear.',
    fields: (t) => ({
      ...waitFields(t),
      until: t.field({
        type: 'Date',
        description: 'Only the window that ends on this day. By default, all that start on `from`.',
      }),
    }),
  }),
  payload: WaitPayload,
  locks: (input) => ({ of: [input.issue] }),
  change: clearWaits,
});
