// Reads a project's issues, a window of a lane at a time.
import { request } from '../api/client.ts';
import type { BoardGrouping, CardFragment, IssueFilter } from '../generated/graphql.ts';
import { graphql } from '../generated/index.ts';
import type { Account } from '../ui/bits.tsx';
import { ALL, type Lane } from './lanes.ts';

// Labels and modules go by id, so that renaming one needs no card to be read again.
graphql(`
  fragment Card on Issue {
    ...IssueFacts
    number
    seq
    sortOrder
    updatedAt
    module { id }
    labels { id }
  }
`);

const IssuesWindow = graphql(`
  query IssuesWindow($filter: IssueFilter!, $orderBy: IssueOrderField!, $direction: Direction!, $first: Int!, $after: String) {
    issues(filter: $filter, orderBy: $orderBy, direction: $direction, first: $first, after: $after) {
      nodes { ...Card }
      pageInfo { hasNextPage endCursor }
    }
  }
`);

const WINDOWS = { first: 30, later: 150 };

export type Card = CardFragment & {
  /** Who has just changed it, if not the viewer. */
  touchedBy?: Account | undefined;
};

export interface Scope {
  project: string;
  filter: IssueFilter;
  groupBy: BoardGrouping;
  viewerId: string;
}

/** All that is known since one start. */
export interface Reading {
  scope: Scope;
  counts: Record<string, number>;
  /** Null for an issue that is known not to belong. */
  cards: Map<string, Card | null>;
  edges: Map<string, Card | null>;
  cursors: Map<string, string | null>;
  /** How many windows each lane has read. */
  depths: Map<string, number>;
  busyLanes: Set<string>;
}

type Groups = { key: string; count: number }[];

export const countsOf = (groups: Groups): Record<string, number> => ({
  ...Object.fromEntries(groups.map(({ key, count }) => [key, count])),
  [ALL]: groups.reduce((sum, { count }) => sum + count, 0),
});

export const newReading = (scope: Scope, groups: Groups): Reading => ({
  scope,
  counts: countsOf(groups),
  cards: new Map(),
  edges: new Map(),
  cursors: new Map(),
  depths: new Map(),
  busyLanes: new Set(),
});

export async function readWindow(
  { scope, cards, edges, cursors, depths }: Reading,
  { key, filter, order }: Lane,
): Promise<void> {
  const after = cursors.get(key);
  const { nodes, pageInfo } = (
    await request(IssuesWindow, {
      filter: { ...scope.filter, ...filter, project: scope.project },
      orderBy: order.field,
      direction: order.direction,
      first: after ? WINDOWS.later : WINDOWS.first,
      after,
    })
  ).issues;
  for (const card of nodes) if (!cards.has(card.id)) cards.set(card.id, card);
  cursors.set(key, pageInfo.endCursor);
  edges.set(key, (pageInfo.hasNextPage && nodes.at(-1)) || null);
  depths.set(key, (depths.get(key) ?? 0) + 1);
}

export async function readWindows(reading: Reading, lane: Lane, depth: number): Promise<void> {
  if (!reading.counts[lane.key]) reading.edges.set(lane.key, null);
  for (let read = 0; read < depth && reading.edges.get(lane.key) !== null; read++) await readWindow(reading, lane);
}
