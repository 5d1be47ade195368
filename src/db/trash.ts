import type { Fragment, Sql } from './sql.ts';

const TABLES = { issue: 'issues', page: 'pages', plan: 'plans', project: 'projects' } as const;
const BATCH = 500;

export const moveToTrash = (
  sql: Sql,
  { kind, id }: { kind: keyof typeof TABLES; id: number },
  by: number,
  at: Date,
): PromiseLike<unknown> => sql`update ${sql(TABLES[kind])} set deleted_at = ${at}, deleted_by = ${by} where id = ${id}`;

/**
 * Erases what went to the trash before a time, and returns how many records that was.
 * Each batch is its own transaction, so other calls get their turn. Nobody can see these rows, so no lock is taken.
 */
export async function purgeTrash(sql: Sql, before: Date): Promise<number> {
  const expired = sql`select id from projects where deleted_at <= ${before}`;
  const inBatches = async (table: string, condition: Fragment): Promise<number> => {
    const { count } = await sql`
      delete from ${sql(table)} where ctid = any(array(select ctid from ${sql(table)} where ${condition} limit ${BATCH}))`;
    return count < BATCH ? count : count + (await inBatches(table, condition));
  };
  const [itself, withProject] = [sql`deleted_at <= ${before}`, sql`project_id = any(array(${expired}))`];

  let purged = 0;
  for (const table of [TABLES.plan, TABLES.page, TABLES.issue]) {
    purged += (await inBatches(table, itself)) + (await inBatches(table, withProject));
  }
  for (const table of ['search_entries', 'activity', 'changes']) await inBatches(table, withProject);
  return purged + (await inBatches(TABLES.project, itself));
}
