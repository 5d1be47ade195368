import { readdir, readFile } from 'node:fs/promises';
import type { Pool } from './database.ts';
import { only } from './sql.ts';

// The same relative path leads there from src/db and from dist/db.
const MIGRATIONS = new URL('../../src/db/migrations/', import.meta.url);
const MIGRATION_LOCK = 0x77_61_79_00;

/**
 * Applies the numbered files that the database has not seen, all in one transaction.
 * Servers that start together take turns, and the later ones find nothing to do.
 */
export async function migrate(pool: Pool, directory: URL = MIGRATIONS): Promise<void> {
  const files = (await readdir(directory)).filter((name) => name.endsWith('.sql')).sort();
  await pool.begin(async (sql) => {
    await sql`set local lock_timeout = 0; set local statement_timeout = 0`.simple();
    await sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`;
    await sql`
      create table if not exists migrations (
        version int primary key,
        name text not null,
        applied_at timestamptz not null default now()
      )`;
    const { applied } = await only(
      sql<{ applied: number }[]>`select coalesce(max(version), 0) as applied from migrations`,
    );
    if (applied > files.length) {
      throw new Error(
        `The database has format ${applied}, from a newer Waypost; this one knows formats up to ${files.length}. ` +
          'Nothing was changed. Upgrade Waypost to open it.',
      );
    }
    for (const name of files.slice(applied)) {
      await sql.unsafe(await readFile(new URL(name, directory), 'utf8')).catch((cause: Error) => {
        const advice = applied === 0 ? ' Waypost needs an empty database that its user owns.' : '';
        throw new Error(`Cannot apply the migration ${name} (${cause.message}). Nothing was changed.${advice}`, {
          cause,
        });
      });
      await sql`insert into migrations (version, name) values (${Number.parseInt(name, 10)}, ${name})`;
    }
  });
}
