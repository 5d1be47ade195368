import { dueIssues, type MovedIssue, movedIssues } from '../../db/briefing.ts';
import { countIssues, type IssueFilter, listIssues } from '../../db/issue-lists.ts';
import { type IssueRow, isClosed } from '../../db/issues.ts';
import { earliestUnseenWrite } from '../../db/ledgers.ts';
import { countPages, listPages, type PageRow, pagesByNumbers } from '../../db/pages.ts';
import { listPlans, type PlanRow } from '../../db/plans.ts';
import { startOfSecond } from '../../text/dates.ts';
import { normalizeIdentifier } from '../../text/identifiers.ts';
import { lookUpEach } from '../core/find.ts';
import { invalid } from '../errors.ts';
import type { View } from '../view.ts';

export const COUNT_CAP = 100;
const SHOWN = { issues: 8, plans: 5, changes: 5, recentPages: 3, namedPages: 10 };
const MAX_NAMED_PAGES = 1000;

/** The first few of something, and how many there are. */
export interface Sample<Row> {
  items: Row[];
  count: number;
}

const firstRows = (first: number) => ({ first, offset: 0 });
const sampleOf = <Row>(rows: Row[], shown: number): Sample<Row> => ({
  items: rows.slice(0, shown),
  count: rows.length,
});

/**
 * A `since` that misses nothing: a second before now, because it is strict, and before any write that
 * had begun but that this snapshot does not hold.
 */
export async function resumeCursor(view: View, projectId: number, now: Date): Promise<Date> {
  const unseen = await earliestUnseenWrite(view.sql, projectId);
  return startOfSecond(unseen && unseen < now ? unseen : now, -1);
}

export async function issuesByPriority(view: View, filter: IssueFilter): Promise<Sample<IssueRow>> {
  const { rows } = await listIssues(view, filter, { field: 'priority', descending: false }, firstRows(COUNT_CAP));
  return sampleOf(rows, SHOWN.issues);
}

export async function issuesDue(view: View, projectId: number): Promise<Sample<IssueRow>> {
  const items = await dueIssues(view, projectId, SHOWN.issues);
  return { items, count: Math.min(items[0]?.total ?? 0, COUNT_CAP) };
}

export async function activePlans(view: View, projectId: number): Promise<Sample<PlanRow>> {
  return sampleOf((await listPlans(view, { projectId, status: 'active' }, firstRows(COUNT_CAP))).rows, SHOWN.plans);
}

const LATEST_PAGES = { field: 'updatedAt', descending: true } as const;

export interface BriefedPage {
  identifier: string;
  page: PageRow | undefined;
}

export async function pagesToBrief(view: View, projectId: number, named: string[]): Promise<Sample<BriefedPage>> {
  if (named.length === 0) {
    const { rows } = await listPages(view, { projectId }, LATEST_PAGES, firstRows(SHOWN.recentPages));
    return sampleOf(
      rows.map((page) => ({ identifier: page.identifier, page })),
      SHOWN.recentPages,
    );
  }
  if (named.length > MAX_NAMED_PAGES)
    throw invalid(`too many pages (max ${MAX_NAMED_PAGES}, of which ${SHOWN.namedPages} are reported)`);
  const pages = await lookUpEach(view, 'page', pagesByNumbers, named);
  const briefed = named.map((name, place) => ({
    identifier: pages[place]?.identifier ?? normalizeIdentifier(name),
    page: pages[place],
  }));
  return sampleOf([...new Map(briefed.map((each) => [each.identifier, each])).values()], SHOWN.namedPages);
}

export interface Changes {
  created: Sample<IssueRow>;
  closed: Sample<MovedIssue>;
  moved: Sample<MovedIssue>;
  pages: Sample<PageRow>;
}

export async function changesFrom(view: View, projectId: number, from: Date): Promise<Changes> {
  const newIssues = { projectId, createdAt: { gte: from } };
  const editedPages = { projectId, updatedFrom: from };
  const [created, createdCount, moves, pages, pageCount] = await Promise.all([
    listIssues(view, newIssues, { field: 'createdAt', descending: true }, firstRows(SHOWN.changes)),
    countIssues(view, newIssues),
    movedIssues(view, projectId, from, SHOWN.changes),
    listPages(view, editedPages, LATEST_PAGES, firstRows(SHOWN.changes)),
    countPages(view, editedPages),
  ]);
  const movesThat = (closed: boolean): Sample<MovedIssue> => {
    const items = moves.filter((issue) => isClosed(issue.status) === closed);
    return { items, count: items[0]?.total ?? 0 };
  };
  return {
    created: { items: created.rows, count: createdCount },
    closed: movesThat(true),
    moved: movesThat(false),
    pages: { items: pages.rows, count: pageCount },
  };
}
