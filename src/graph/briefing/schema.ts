import type { ObjectRef } from '@pothos/core';
import type { MovedIssue } from '../../db/briefing.ts';
import type { IssueFilter } from '../../db/issue-lists.ts';
import { strictlyAfter } from '../activity/schema.ts';
import { builder, type Types } from '../core/builder.ts';
import { Issue, IssueStatus, Page, Plan, Project } from '../core/types.ts';
import { UNBATCHED } from '../limits.ts';
import {
  activePlans,
  type BriefedPage,
  type Changes,
  COUNT_CAP,
  changesFrom,
  issuesByPriority,
  issuesDue,
  pagesToBrief,
  resumeCursor,
  type Sample,
} from './sections.ts';

function sampleType<Row>(item: ObjectRef<Types, Row>): ObjectRef<Types, Sample<Row>> {
  const sample = builder.objectRef<Sample<object>>(`${item.name}Sample`).implement({
    description: `The first few ${item.name} items of a list.`,
    fields: (t) => ({
      items: t.expose('items', { type: [item as unknown as ObjectRef<Types, object>], description: 'At most ten.' }),
      count: t.exposeInt('count', { description: 'How many the whole list has.' }),
    }),
  });
  return sample as unknown as ObjectRef<Types, Sample<Row>>;
}

const StatusMove = builder.objectRef<MovedIssue>('StatusMove').implement({
  description: 'An issue whose status differs from what it was. There and back is no move.',
  fields: (t) => ({
    issue: t.field({ type: Issue, description: 'The issue, as it is now.', resolve: (issue) => issue }),
    from: t.expose('formerStatus', { type: IssueStatus, description: 'The status that it had.' }),
  }),
});

const BriefedPageType = builder.objectRef<BriefedPage>('BriefedPage').implement({
  description: 'A page that a briefing reports on.',
  fields: (t) => ({
    identifier: t.exposeString('identifier', { description: 'Its identifier, or the one asked for.' }),
    page: t.expose('page', { type: Page, nullable: true, description: 'Null when it was not found.' }),
  }),
});

const IssueSample = sampleType(Issue);
const StatusMoveSample = sampleType(StatusMove);
const PageSample = sampleType(Page);
const PlanSample = sampleType(Plan);
const BriefedPageSample = sampleType(BriefedPageType);

const BriefingChanges = builder.objectRef<Changes>('BriefingChanges').implement({
  description: 'What happened in a project after a time: the newest five of each kind.',
  fields: (t) => ({
    created: t.expose('created', { type: IssueSample, description: 'New issues.' }),
    closed: t.expose('closed', { type: StatusMoveSample, description: 'Issues that moved to done or cancelled.' }),
    moved: t.expose('moved', { type: StatusMoveSample, description: 'Issues that moved to an open status.' }),
    pages: t.expose('pages', { type: PageSample, description: 'Pages made or changed.' }),
  }),
});

const CAPPED = `The count stops at ${COUNT_CAP}.`;

const Briefing = builder.objectRef<{ projectId: number }>('Briefing').implement({
  description: 'What someone resuming work needs to know about a project, read from live records at a bounded cost.',
  fields: (t) => {
    const byPriority = (description: string, filter: IssueFilter) =>
      t.field({
        type: IssueSample,
        description: `${description}, by priority. ${CAPPED}`,
        extensions: UNBATCHED,
        resolve: ({ projectId }, _, { view }) => issuesByPriority(view, { ...filter, projectId }),
      });
    return {
      at: t.field({ type: 'DateTime', description: 'When it was made.', resolve: (_, __, { now }) => now }),
      cursor: t.field({
        type: 'DateTime',
        description:
          'The `since` to pass next time. It is early enough to miss nothing, so a change may be reported twice.',
        extensions: UNBATCHED,
        resolve: ({ projectId }, _, { view, now }) => resumeCursor(view, projectId, now),
      }),
      changes: t.field({
        type: BriefingChanges,
        nullable: true,
        description: 'What changed after a time. Null without one.',
        extensions: UNBATCHED,
        args: { since: t.arg({ type: 'DateTime', description: 'Its own second is left out.' }) },
        resolve: ({ projectId }, { since }, { view }) =>
          since ? changesFrom(view, projectId, strictlyAfter(since)) : null,
      }),
      activePlans: t.field({
        type: PlanSample,
        description: `Active plans, the latest changed first. ${CAPPED}`,
        extensions: UNBATCHED,
        resolve: ({ projectId }, _, { view }) => activePlans(view, projectId),
      }),
      due: t.field({
        type: IssueSample,
        description: `Open issues with a due or overdue wait, earliest last day first. ${CAPPED}`,
        extensions: UNBATCHED,
        resolve: ({ projectId }, _, { view }) => issuesDue(view, projectId),
      }),
      blocked: byPriority('Open, blocked issues', { open: true, blocked: true }),
      workable: byPriority('Workable issues that are not yet active', {
        workable: true,
        statuses: ['backlog', 'todo'],
      }),
      active: byPriority('Active issues', { statuses: ['active'] }),
      pages: t.field({
        type: BriefedPageSample,
        description: 'The three latest changed pages, or the first ten of those named.',
        extensions: UNBATCHED,
        args: { identifiers: t.arg.stringList({ description: 'Pages of any project. Repeats count once.' }) },
        resolve: ({ projectId }, { identifiers }, { view }) => pagesToBrief(view, projectId, identifiers ?? []),
      }),
    };
  },
});

builder.objectField(Project, 'briefing', (t) =>
  t.field({ type: Briefing, description: 'A summary for resuming work.', resolve: ({ id }) => ({ projectId: id }) }),
);
