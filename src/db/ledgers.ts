import { CHANGES_CHANNEL } from './database.ts';
import { asJson, type Fragment, only, type Sql } from './sql.ts';

/** A project's counters. Whoever holds the row's lock may advance them. */
export interface Ledger {
  projectId: number;
  issueNumber: number;
  pageNumber: number;
  planNumber: number;
  changePosition: number;
  lastWriteAt: Date | null;
  lastActivityAt: Date | null;
}

const BLOCKING_GRAPH_LOCK = 0x77_61_79_01;

/** Serialises new `blocks` links across the instance, since a cycle can span projects. Taken before any ledger. */
export const lockBlockingGraph = (sql: Sql): PromiseLike<unknown> =>
  sql`select pg_advisory_xact_lock(${BLOCKING_GRAPH_LOCK})`;

/** Locks in id order, so that two writes never wait for each other. */
export const lockLedgers = (sql: Sql, projectIds: number[]): PromiseLike<Ledger[]> => sql<Ledger[]>`
  select * from ledgers where project_id = any(${projectIds}::int[]) order by project_id for update`;

export const insertLedger = (sql: Sql, projectId: number): Promise<Ledger> =>
  only(sql<Ledger[]>`insert into ledgers (project_id) values (${projectId}) returning *`);

/** Saves the counters and tells every server, on commit, to read these projects' changes. */
export const saveLedgers = (sql: Sql, ledgers: Ledger[]): PromiseLike<unknown> => sql`
  update ledgers l
  set issue_number = n."issueNumber", page_number = n."pageNumber", plan_number = n."planNumber",
    change_position = n."changePosition", last_write_at = n."lastWriteAt", last_activity_at = n."lastActivityAt"
  from json_to_recordset(${asJson(sql, ledgers)}) as n (
    "projectId" int, "issueNumber" int, "pageNumber" int, "planNumber" int,
    "changePosition" bigint, "lastWriteAt" timestamptz, "lastActivityAt" timestamptz)
  where l.project_id = any(${ledgers.map((ledger) => ledger.projectId)}::int[]) and l.project_id = n."projectId"
  returning pg_notify(${CHANGES_CHANNEL}, l.project_id::text)`;

export const ledgersByProject = ({ sql }: { sql: Sql }, ids: number[]): PromiseLike<(Ledger & { id: number })[]> => sql`
  select project_id as id, * from ledgers where project_id = any(${ids}::int[])`;

/**
 * Whether a transaction that this snapshot cannot see has locked the ledger, on any server, without waiting for it.
 * A row's `xmax` names its last locker. It is one transaction and never a group, as ledgers take no shared locks.
 */
const writeInFlight = (sql: Sql): Fragment => sql`
  age(xmax) <= age(pg_snapshot_xmax(pg_current_snapshot())::xid)
  or xmax = any(array(select id::xid from pg_snapshot_xip(pg_current_snapshot()) id))`;

/** The earliest time that a write missing from this snapshot can carry, or null when none had begun. */
export async function earliestUnseenWrite(sql: Sql, projectId: number): Promise<Date | null> {
  const [ledger] = await sql<{ lastWriteAt: Date | null }[]>`
    select last_write_at from ledgers where project_id = ${projectId} and (${writeInFlight(sql)})`;
  return ledger?.lastWriteAt ?? null;
}

/** The highest `seq` issued so far. */
export async function currentSeq(sql: Sql): Promise<number> {
  return (await only(sql<{ lastValue: number }[]>`select last_value from seq`)).lastValue;
}
