import { onTestFinished, vi } from 'vitest';

/** Retries until `check` stops throwing. The limit is generous, as only a failing test reaches it. */
export const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 10 });

export function deferred() {
  let resolve = () => {};
  const promise = new Promise((settle) => {
    resolve = settle;
  });
  return { promise, resolve };
}

/** Runs `begin` in a transaction and keeps that open until the returned function is called, or the test ends. */
export async function holdTransaction(pool, begin = (sql) => sql`select`) {
  const [held, released] = [deferred(), deferred()];
  const transaction = pool.begin(async (sql) => {
    await begin(sql);
    held.resolve();
    await released.promise;
  });
  async function release() {
    released.resolve();
    await transaction;
  }
  onTestFinished(release);
  await Promise.race([held.promise, transaction]);
  return release;
}

/** On PostgreSQL, waits until this many statements are waiting for a lock. */
export const untilBlocked = (sql, count = 1) =>
  eventually(async () => {
    const waiting = await sql`
      select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;
    if (waiting.length !== count) throw new Error(`${waiting.length} statements are waiting, not ${count}`);
  });
