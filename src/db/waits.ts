import { type Batched, type Fragment, only, type Reader, type Sql } from './sql.ts';

export interface WaitFields {
  issueId: number;
  userId: number | null;
  firstDay: string | null;
  lastDay: string | null;
  note: string | null;
}

export interface WaitRow extends WaitFields {
  id: number;
  state: 'holding' | 'due' | 'overdue';
}

/** The first day on which the wait aliased `w` no longer blocks. */
const holdsUntil = (sql: Sql): Fragment => sql`coalesce(w.first_day, 'infinity')`;

export const isHolding = ({ sql, today }: Reader): Fragment => sql`${holdsUntil(sql)} > ${today}`;

const columns = (reader: Reader): Fragment => reader.sql`
  w.*, case when ${isHolding(reader)} then 'holding' when w.last_day < ${reader.today} then 'overdue' else 'due' end as state`;

/** People first, then windows by their first day. */
export const waitsByIssue = (reader: Reader, issueIds: number[]): PromiseLike<Batched<WaitRow>[]> => reader.sql`
  select w.issue_id as for_id, ${columns(reader)}
  from waits w left join users u on u.id = w.user_id
  where w.issue_id = any(${issueIds}::int[]) order by lower(u.username), w.first_day, w.last_day`;

export const insertWait = (reader: Reader, wait: WaitFields): Promise<WaitRow> =>
  only(reader.sql<WaitRow[]>`
    with w as (insert into waits ${reader.sql(wait)} returning *) select ${columns(reader)} from w`);

export const deleteWaits = (sql: Sql, ids: number[]): PromiseLike<unknown> => sql`
  delete from waits where id = any(${ids}::int[])`;

export const recomputeHold = (sql: Sql, issueId: number): PromiseLike<unknown> => sql`
  update issues set held_until = (select max(${holdsUntil(sql)}) from waits w where w.issue_id = issues.id)
  where id = ${issueId}`;
