import { useEffect } from 'react';
import type { IssueFilter } from '../generated/graphql.ts';
import type { IssuesState, LiveIssues } from './live-issues.ts';
import type { Order } from './orders.ts';
import type { Card } from './reading.ts';

const LOOKAHEAD = 12;

/** The key of a lane that holds every group. */
export const ALL = 'all';

/** A run of issues that is read a window at a time: a column, or a whole list. */
export interface Lane {
  /** The key that its issues are counted under. */
  key: string;
  filter: IssueFilter;
  order: Order;
}

export interface LoadedLane extends Lane {
  /** In order, with none missing between them. */
  cards: Card[];
  hasMore: boolean;
  /** The card after the last of `cards`. It is held back so that a drop at the end knows both its neighbours. */
  next: Card | undefined;
}

/** A card that has arrived live from beyond what has been read is left out, or it would hide the gap before it. */
export function loaded<Kind extends Lane>(lane: Kind, cards: Card[], edges: IssuesState['edges']): Kind & LoadedLane {
  const { compare } = lane.order;
  const edge = edges.get(lane.key);
  const shown = cards.filter((card) => edge === null || (edge && compare(card, edge) < 0));
  return { ...lane, cards: shown.sort(compare), hasMore: edge !== null, next: edge ?? undefined };
}

/** Reads on in a lane while the rows in view are near the end of what is loaded. */
export function useReadingOn(issues: LiveIssues, lane: LoadedLane, lastInView: number): void {
  useEffect(() => {
    if (lane.hasMore && lastInView + LOOKAHEAD >= lane.cards.length) issues.extend(lane);
  });
}
