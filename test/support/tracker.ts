import { pino } from 'pino';
import { afterAll, expect } from 'vitest';
import { startServer } from '../../src/server/server.ts';
import { apiOver, connect } from './client.ts';
import { createStorage } from './storage.ts';

/** Real time, unless a test moves or stops it. */
export function testClock() {
  let shift = 0;
  let stoppedAt = null;
  const now = () => new Date(stoppedAt ?? Date.now() + shift);
  return {
    now,
    /** Stops it at an instant. A project's writes never go back in time, so set it before making the project. */
    set(time) {
      stoppedAt = new Date(time).getTime();
    },
    advance(ms) {
      if (stoppedAt === null) shift += ms;
      else stoppedAt += ms;
    },
    reset() {
      [shift, stoppedAt] = [0, null];
    },
  };
}

/**
 * A real server in this process, on a real engine. Pass `storage` to share a PostgreSQL database or reopen one.
 * Stopping it fails if it logged an error that the test has not taken out of `errors`.
 */
export async function startTracker({ storage: given, ...config } = {}) {
  const storage = given ?? (await createStorage());
  const clock = testClock();
  const errors = [];
  let statements = null;
  const server = await startServer({
    host: '127.0.0.1',
    port: 0,
    databaseUrl: storage.databaseUrl,
    databasePath: storage.databasePath,
    log: pino({ level: 'error' }, { write: (line) => errors.push(JSON.parse(line)) }),
    clock: clock.now,
    onStatement: (text) => statements?.push(text),
    ...config,
  });
  // Queued behind the start-up sweep, which `untilBlocked` would otherwise take for the test's own statement.
  if (storage.databaseUrl) await server.jobs.maintain();
  const operator = apiOver(server.url, server.operatorSecret);

  async function key(user, agent) {
    const created = await operator.data('mutation ($input: KeyCreateInput!) { keyCreate(input: $input) { secret } }', {
      input: { user, agent },
    });
    return created.keyCreate.secret;
  }

  return {
    url: server.url,
    server,
    storage,
    clock,
    errors,
    /** GraphQL as the first administrator. */
    operator,
    sql: server.database.pool,
    key,
    /** Adds a person and connects as them. */
    async user(username, fields = {}) {
      await operator.data('mutation ($input: UserCreateInput!) { userCreate(input: $input) { user { id } } }', {
        input: { username, ...fields },
      });
      return connect(server.url, await key(username));
    },
    /** Connects as the agent `<agent>-<owner>`. */
    agent: async (owner, agent) => connect(server.url, await key(owner, agent)),
    member: (project, user, role) =>
      operator.data('mutation ($input: MemberSetInput!) { memberSet(input: $input) { member { role } } }', {
        input: { project, user, role: role.toUpperCase() },
      }),
    /** The SQL statements that the server runs meanwhile. */
    async statementsDuring(action) {
      // Queued behind any running job, and restarts the write count that would trigger another.
      await server.jobs.maintain();
      const seen = [];
      statements = seen;
      await action().finally(() => {
        statements = null;
      });
      return seen;
    },
    async stop() {
      await server.close();
      if (!given) await storage.remove();
      expect(errors).toEqual([]);
    },
  };
}

/** One tracker for a whole test file. */
export async function trackerForFile(config) {
  const tracker = await startTracker(config);
  afterAll(() => tracker.stop());
  return tracker;
}
