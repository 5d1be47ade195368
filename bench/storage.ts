import { createHash } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import postgres from 'postgres';
import { openDatabase } from '../src/db/database.ts';
import { type Instance, startInstance } from './instance.ts';
import { seed } from './seed.ts';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const CACHE = join(ROOT, 'node_modules/.cache/waypost-bench');

/** Seeding takes minutes, so a seeded database is kept until the seeding code changes. It is migrated like any other. */
function cacheName(size: number, randomSeed: number): string {
  const hash = createHash('sha256');
  for (const path of ['bench/seed.ts', 'bench/words.ts']) hash.update(readFileSync(join(ROOT, path)));
  return `waypost_bench_${size}_${randomSeed}_${hash.digest('hex').slice(0, 8)}`;
}

async function fill(data: string, url: string | undefined, size: number, randomSeed: number): Promise<void> {
  console.error(`Seeding ${size} issues; later runs reuse them.`);
  const instance = await startInstance(data, url);
  await seed(instance, size, randomSeed).finally(instance.stop);
  // As a database that has been in use for a while would be.
  const database = await openDatabase({ url, directory: join(data, 'db') });
  await database.pool`vacuum analyze`.finally(database.close);
}

async function embeddedCopy(name: string, data: string, size: number, randomSeed: number): Promise<void> {
  const cached = join(CACHE, name);
  if (!existsSync(cached)) {
    rmSync(`${cached}.new`, { recursive: true, force: true });
    mkdirSync(CACHE, { recursive: true });
    await fill(`${cached}.new`, undefined, size, randomSeed);
    renameSync(`${cached}.new`, cached);
  }
  cpSync(cached, data, { recursive: true });
}

async function postgresCopy(
  cluster: string,
  name: string,
  data: string,
  size: number,
  randomSeed: number,
): Promise<string> {
  const urlOf = (database: string): string => Object.assign(new URL(cluster), { pathname: `/${database}` }).href;
  const sql = postgres(cluster, { max: 1, onnotice: () => {} });
  const working = `waypost_bench_${size}`;
  await sql`drop database if exists ${sql(working)} with (force)`;
  if ((await sql`select from pg_database where datname = ${name}`).length === 0) {
    await sql`create database ${sql(working)}`;
    await fill(data, urlOf(working), size, randomSeed);
    await sql`alter database ${sql(working)} rename to ${sql(name)}`;
  }
  await sql`create database ${sql(working)} template ${sql(name)} strategy file_copy`.finally(() => sql.end());
  return urlOf(working);
}

/** A running server on a fresh copy of a seeded project. `cluster` is a PostgreSQL superuser URL. */
export async function seededInstance(size: number, randomSeed: number, cluster: string | undefined): Promise<Instance> {
  const data = mkdtempSync(join(tmpdir(), 'waypost-bench-'));
  process.once('exit', () => rmSync(data, { recursive: true, force: true }));
  const name = cacheName(size, randomSeed);
  if (cluster) return startInstance(data, await postgresCopy(cluster, name, data, size, randomSeed));
  await embeddedCopy(name, data, size, randomSeed);
  return startInstance(data, undefined);
}
