import { type IssueRow, issuesByIds } from '../../db/issues.ts';
import { blockingLinksTowards, type IssueStub, issuesBlockedBy, recountBlockers } from '../../db/relations.ts';
import { conflict } from '../errors.ts';
import type { Write } from '../write/write.ts';

const SHOWN_PATH = 20;

/** Brings the stored blocker counts of these issues up to date, in whichever projects they are. */
export async function refreshBlocked(write: Write, issues: IssueStub[]): Promise<void> {
  if (issues.length === 0) return;
  write.hold(issues);
  await recountBlockers(
    write.sql,
    issues.map((issue) => issue.id),
  );
  for (const issue of issues) write.announce(issue);
}

/** For issues that have just started or stopped blocking. */
export const refreshDependents = async (write: Write, blockerIds: number[]): Promise<void> =>
  refreshBlocked(write, await issuesBlockedBy(write.sql, blockerIds));

function shortestPath(links: { sourceId: number; targetId: number }[], start: number, goal: number): number[] {
  const next = new Map<number, number[]>();
  for (const { sourceId, targetId } of links) {
    const targets = next.get(sourceId);
    if (targets) targets.push(targetId);
    else next.set(sourceId, [targetId]);
  }
  const cameFrom = new Map<number, number | undefined>([[start, undefined]]);
  // A map's iterator also visits the entries added along the way, which makes this a breadth-first search.
  for (const id of cameFrom.keys()) {
    for (const targetId of next.get(id) ?? []) if (!cameFrom.has(targetId)) cameFrom.set(targetId, id);
  }
  const path: number[] = [];
  for (let id: number | undefined = goal; id !== undefined; id = cameFrom.get(id)) path.push(id);
  return path.reverse();
}

/** Refuses to let `source` block `target` when `target` already leads to `source`. Hidden issues are left off the path. */
export async function assertNoCycle(write: Write, source: IssueRow, target: IssueRow): Promise<void> {
  const links = await blockingLinksTowards(write.sql, target.id, source.id);
  if (links.length === 0) return;
  const issues = await Promise.all(shortestPath(links, target.id, source.id).map((id) => write.find(issuesByIds, id)));
  const path = [source, ...issues].flatMap((issue) => issue?.identifier ?? []);
  const shown = path.length > SHOWN_PATH ? [...path.slice(0, SHOWN_PATH - 2), '…', ...path.slice(-2)] : path;
  throw conflict(
    `${source.identifier} cannot block ${target.identifier}: that would close a cycle, ${shown.join(' → ')}`,
    { path },
  );
}
