import { descending, intKey, inWindow, type Slice, sliceOf, timeKey, type Window } from './paging.ts';
import { allOf, type Fragment, only, type Reader, type Sql } from './sql.ts';
import { canSee, projectIdOf } from './visibility.ts';

export const PLAN_STATUSES = ['active', 'done', 'archived'] as const;
export type PlanStatus = (typeof PLAN_STATUSES)[number];

export interface PlanFields {
  title: string;
  status: PlanStatus;
  anchorId: number | null;
}

export interface PlanStub {
  kind: 'plan';
  id: number;
  projectId: number;
  number: number;
}

export interface PlanRow extends PlanFields, PlanStub {
  identifier: string;
  creatorId: number | null;
  createdAt: Date;
  updatedAt: Date;
}

const selectPlans = (reader: Reader): Fragment => reader.sql`
  select 'plan' as kind, l.id, l.project_id, l.number, p.identifier || '-PLAN-' || l.number as identifier,
    l.title, l.status, l.anchor_id, l.creator_id, l.created_at, l.updated_at
  from plans l join projects p on p.id = l.project_id and l.deleted_at is null and ${canSee(reader)}`;

export async function planByNumber(reader: Reader, key: string, number: number): Promise<PlanRow | undefined> {
  const [plan] = await reader.sql<PlanRow[]>`
    ${selectPlans(reader)} where l.project_id = ${projectIdOf(reader, key)} and l.number = ${number}`;
  return plan;
}

export const plansByIds = (reader: Reader, ids: number[]): PromiseLike<PlanRow[]> => reader.sql`
  ${selectPlans(reader)} where l.id = any(${ids}::int[])`;

export interface PlanFilter {
  projectId: number;
  status?: PlanStatus | undefined;
}

// The partial index on active plans serves only a literal condition.
const matching = (reader: Reader, { projectId, status }: PlanFilter): Fragment => reader.sql`
  ${selectPlans(reader)} where ${allOf(reader.sql, [
    reader.sql`l.project_id = ${projectId}`,
    status && (status === 'active' ? reader.sql`l.status = 'active'` : reader.sql`l.status = ${status}`),
  ])}`;

const LATEST_FIRST = descending<PlanRow>([
  timeKey('l.updated_at', (plan) => plan.updatedAt),
  intKey('l.number', (plan) => plan.number),
]);

export async function listPlans(reader: Reader, filter: PlanFilter, window: Window): Promise<Slice<PlanRow>> {
  const rows = await reader.sql<PlanRow[]>`${matching(reader, filter)} ${inWindow(reader.sql, LATEST_FIRST, window)}`;
  return sliceOf(rows, LATEST_FIRST, window.first);
}

export const countPlans = async (reader: Reader, filter: PlanFilter): Promise<number> =>
  (await only(reader.sql<{ count: number }[]>`select count(*) from (${matching(reader, filter)}) matches`)).count;

export const activePlanCounts = (
  { sql }: Reader,
  projectIds: number[],
): PromiseLike<{ id: number; count: number }[]> => sql`
  select project_id as id, count(*) from plans
  where project_id = any(${projectIds}::int[]) and deleted_at is null and status = 'active' group by project_id`;

export async function insertPlan(
  sql: Sql,
  { at, ...plan }: PlanFields & { projectId: number; number: number; creatorId: number; at: Date },
): Promise<number> {
  const row = { ...plan, createdAt: at, updatedAt: at };
  return (await only(sql<{ id: number }[]>`insert into plans ${sql(row)} returning id`)).id;
}

export const savePlans = (sql: Sql, ids: number[], fields: Partial<PlanFields>, at: Date): PromiseLike<unknown> => sql`
  update plans set ${sql({ ...fields, updatedAt: at })} where id = any(${ids}::int[])`;

/** Plans, aliased `l`, that follow their issues: active and live, whoever can see them. */
export const followingPlans = (sql: Sql): Fragment => sql`
  (plans l join projects p on p.id = l.project_id and l.status = 'active' and l.deleted_at is null and p.deleted_at is null)`;

export const plansAnchoredTo = (sql: Sql, issueIds: number[]): PromiseLike<PlanStub[]> => sql`
  select 'plan' as kind, l.id, l.project_id, l.number from ${followingPlans(sql)}
  where l.anchor_id = any(${issueIds}::int[]) order by l.id`;
