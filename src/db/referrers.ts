// The live records, whoever can see them, that point at an issue or at any issue of a project.
import type { PlanStub } from './plans.ts';
import { type IssueStub, liveIssues } from './relations.ts';
import type { Fragment, Sql } from './sql.ts';

export interface Referent {
  kind: 'issue' | 'project';
  id: number;
}

const issueIds = (sql: Sql, { kind, id }: Referent): Fragment =>
  kind === 'issue' ? sql`(${id})` : sql`(select id from issues where project_id = ${id})`;

/** At either end of a relation of any type. */
export const issuesReferringTo = (sql: Sql, referent: Referent): PromiseLike<IssueStub[]> => sql`
  select 'issue' as kind, i.id, i.project_id, i.number from ${liveIssues(sql)}
  where i.id = any(array(
    select target_id from relations where source_id in ${issueIds(sql, referent)}
    union select source_id from relations where target_id in ${issueIds(sql, referent)}))
  order by i.id`;

/** By their anchor or by a step, whatever their status. */
export const plansReferringTo = (sql: Sql, referent: Referent): PromiseLike<PlanStub[]> => sql`
  select 'plan' as kind, l.id, l.project_id, l.number
  from plans l join projects p on p.id = l.project_id and l.deleted_at is null and p.deleted_at is null
  where l.id = any(array(
    select id from plans where anchor_id in ${issueIds(sql, referent)}
    union select plan_id from plan_steps where issue_id in ${issueIds(sql, referent)}))
  order by l.id`;
