import type { Sql } from '../sql.ts';

/**
 * PGlite has no autovacuum and no checkpointer. This applies autovacuum's thresholds, a table at a time
 * so that calls get their turn in between, and then checkpoints so that the log can be recycled.
 */
export async function maintain(sql: Sql): Promise<void> {
  await sql`select pg_stat_force_next_flush()`;
  const tables = await sql<{ name: string; vacuum: boolean; analyze: boolean }[]>`
    select s.relid::regclass::text as name,
      s.n_dead_tup > 50 + 0.2 * c.reltuples or s.n_ins_since_vacuum > 1000 + 0.2 * c.reltuples as vacuum,
      s.n_mod_since_analyze > 50 + 0.1 * c.reltuples and c.relkind = 'r' as analyze
    from pg_stat_all_tables s join pg_class c on c.oid = s.relid
    where s.schemaname in ('public', 'pg_toast') or s.relname = 'pg_statistic'`;
  // regclass has quoted each name.
  for (const { name, vacuum, analyze } of tables) {
    if (vacuum) await sql.unsafe(`vacuum ${name}`);
    if (analyze) await sql.unsafe(`analyze ${name}`);
  }
  await sql`checkpoint`;
}
