import type { Fragment, Reader } from './sql.ts';

/**
 * The one definition of what a caller can see: the condition that the `projects` row under `alias` is visible.
 * Every statement that finds a record by identifier, id or link includes it.
 */
export function canSee({ sql, viewer }: Reader, alias = 'p'): Fragment {
  const project = sql(alias);
  if (viewer.isAdmin) return sql`${project}.deleted_at is null`;
  return sql`
    ${project}.deleted_at is null
    and exists (select from members seat where seat.project_id = ${project}.id and seat.user_id = ${viewer.personId})`;
}

/** The id of the project with this current or former identifier. */
export const projectIdOf = ({ sql }: Reader, key: string): Fragment =>
  sql`(select project_id from project_keys where key = ${key})`;

/** References as a table `wanted (project_id, number, place)`, where `place` counts from 1. */
export const wantedNumbers = ({ sql }: Reader, references: { project: string; number: number }[]): Fragment => sql`(
  select k.project_id, reference.number, reference.place
  from unnest(${references.map((each) => each.project)}::text[], ${references.map((each) => each.number)}::int[])
    with ordinality as reference (key, number, place)
  join project_keys k on k.key = reference.key) wanted`;
