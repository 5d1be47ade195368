import postgres from 'postgres';
import { migrate } from './migrate.ts';
import { only } from './sql.ts';

export type Pool = postgres.Sql;

/** An open, migrated database. Nothing outside this file and `embedded/` knows which engine it is. */
export interface Database {
  pool: Pool;
  /** Calls `onHint` with a project's id after a commit in it, or with none when hints may have been missed. */
  listen(onHint: (projectId?: number) => void): Promise<void>;
  /** Does the upkeep that this engine does not do by itself. */
  maintain(): Promise<void>;
  close(): Promise<void>;
}

export interface DatabaseOptions {
  /** A PostgreSQL URL. Without one, the embedded engine opens `directory`. */
  url: string | undefined;
  directory: string;
  onStatement?: ((text: string) => void) | undefined;
}

export type DriverOptions = postgres.Options<Record<string, never>>;

export const CHANGES_CHANNEL = 'waypost_changes';

const OLDEST_POSTGRES = 15;
const [BIGINT, DATE] = [20, 1082];

const driverOptions = ({ onStatement }: DatabaseOptions): DriverOptions => ({
  transform: { column: postgres.camel.column },
  types: {
    bigint: { to: BIGINT, from: [BIGINT], parse: Number, serialize: String },
    day: { to: DATE, from: [DATE], parse: String, serialize: String },
  } as never,
  fetch_types: false,
  onnotice: () => {},
  queue_timeout: 30,
  ...(onStatement && { debug: (_connection: number, text: string) => onStatement(text) }),
});

async function checkServer(pool: Pool): Promise<void> {
  const { version, encoding } = await only(pool<{ version: number; encoding: string }[]>`
    select current_setting('server_version_num')::int / 10000 as version, current_setting('server_encoding') as encoding`);
  if (version < OLDEST_POSTGRES) {
    throw new Error(`The database runs PostgreSQL ${version}. Waypost needs ${OLDEST_POSTGRES} or later.`);
  }
  if (encoding !== 'UTF8') {
    throw new Error(`The database is encoded as ${encoding}. Create one with: createdb -E UTF8 -T template0 waypost`);
  }
}

async function openPostgres(url: string, options: DriverOptions): Promise<Database> {
  if (!/^postgres(ql)?:\/\//.test(url)) {
    throw new Error('DATABASE_URL must look like postgres://user:password@host:5432/database');
  }
  const pool = postgres(url, {
    ...options,
    connect_timeout: 10,
    connection: {
      application_name: 'waypost',
      TimeZone: 'UTC',
      DateStyle: 'ISO',
      default_transaction_isolation: 'read committed',
      lock_timeout: 15_000,
      statement_timeout: 60_000,
      // Compiling a plan takes longer than any of our statements runs.
      jit: 'off',
      // Search reads the branches of a union in order, which parallel workers would interleave.
      max_parallel_workers_per_gather: 0,
    },
  });
  try {
    await pool`select`;
  } catch (cause) {
    await pool.end({ timeout: 0 });
    const { host, port, database } = pool.options;
    const { message, code } = cause as NodeJS.ErrnoException;
    throw new Error(
      `Cannot reach the database "${database}" at ${host}:${port} (${message || code}). ` +
        'Check that PostgreSQL is running and that DATABASE_URL is right, or unset it to use the embedded database.',
      { cause },
    );
  }
  return {
    pool,
    async listen(onHint) {
      await pool.listen(
        CHANGES_CHANNEL,
        (payload) => onHint(Number(payload)),
        () => onHint(),
      );
    },
    maintain: async () => {},
    close: () => pool.end({ timeout: 5 }),
  };
}

export async function openDatabase(options: DatabaseOptions): Promise<Database> {
  const database = options.url
    ? await openPostgres(options.url, driverOptions(options))
    : await (await import('./embedded/open.ts')).openEmbedded(options.directory, driverOptions(options));
  try {
    await checkServer(database.pool);
    await migrate(database.pool);
  } catch (error) {
    await database.close();
    throw error;
  }
  return database;
}
