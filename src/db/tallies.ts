import { isBlocked, isWorkable } from './issue-state.ts';
import type { Priority, Status } from './issues.ts';
import type { Batched, Reader } from './sql.ts';

/** How many of a project's live issues share a status, priority and module. Triggers keep the table current. */
export interface Tally {
  status: Status;
  priority: Priority;
  moduleId: number | null;
  count: number;
  workable: number;
  blocked: number;
}

export const talliesByProject = (reader: Reader, projectIds: number[]): PromiseLike<Batched<Tally>[]> => reader.sql`
  select project_id as for_id, status, priority, module_id, sum(count) as count,
    coalesce(sum(count) filter (where ${isWorkable(reader)}), 0) as workable,
    coalesce(sum(count) filter (where ${isBlocked(reader)}), 0) as blocked
  from issue_tallies i where project_id = any(${projectIds}::int[])
  group by project_id, status, priority, module_id`;

export const total = (tallies: Tally[], measure: 'count' | 'workable' | 'blocked' = 'count'): number =>
  tallies.reduce((sum, tally) => sum + tally[measure], 0);
