import { useEffect } from 'react';
import type { IssuesState, Lane, LiveIssues } from './live-issues.ts';

const LOOKAHEAD = 12;

/** Reads on in a lane while the rows in view are near the end of what is loaded. Returns whether more may follow. */
export function useLane(
  issues: LiveIssues,
  state: IssuesState,
  lane: Lane,
  loaded: number,
  lastInView: number,
): boolean {
  const hasMore = !state.complete.has(lane.key);
  useEffect(() => {
    if (hasMore && (lastInView + LOOKAHEAD >= loaded || !issues.hasBegun(lane))) issues.extend(lane);
  });
  return hasMore;
}
