import { rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { installation } from '../support/command.ts';
import { releasedPort } from '../support/http.ts';

const STARTED = /started a server in the background/;

test('ten commands at once start one server, which gives way to a newer client and to serve', async () => {
  const waypost = await installation({ embedded: true });
  const { directory } = waypost;
  const names = Array.from({ length: 10 }, (_, n) => `person${n}`);
  const results = await Promise.all(names.map((name) => waypost.run(['user', 'add', name])));
  expect(results.map(({ code }) => code)).toEqual(names.map(() => 0));
  expect(results.filter(({ stderr }) => STARTED.test(stderr))).toHaveLength(1);
  expect(waypost.log().trim().split('\n')).toEqual([expect.stringContaining('Waypost is running')]);
  expect(statSync(directory.logPath).mode & 0o077).toBe(0);

  const first = directory.server();
  directory.announce({ ...first, version: '0.0.9' });
  expect((await waypost.run(['user', 'list'])).stderr).toMatch(STARTED);
  expect(directory.server()).toMatchObject({ background: true, version: first.version });
  expect(directory.server().credential).not.toBe(first.credential);

  await waypost.fails(['serve', '--port', '0', '--public-url', 'nonsense']);
  expect(directory.server().background).toBe(true);
  await waypost.serve();
  expect(directory.server().background).toBe(false);
  const listed = await waypost.run(['user', 'list']);
  expect(listed.stdout.match(/person\d/g).sort()).toEqual(names);
  expect(listed.stderr).toBe('');
});

test('none is started for PostgreSQL, for a server named by URL, or to be stopped', async () => {
  const waypost = await installation({ embedded: true });
  const port = await releasedPort();
  const list = (env) => waypost.fails(['user', 'list'], { env });
  expect(await list({ DATABASE_URL: `postgres://127.0.0.1:${port}/work` })).toMatch(/No server .*`waypost serve`/);
  expect(await list({ WAYPOST_URL: `http://127.0.0.1:${port}`, WAYPOST_KEY: 'wp_key' })).toMatch(
    /Cannot reach .*WAYPOST_URL/,
  );
  await waypost.ok(['stop']);
  expect(waypost.directory.isInUse()).toBe(false);
  expect(waypost.log).toThrow('ENOENT');
});

test('a command says why its server could not start', async () => {
  const waypost = await installation({ embedded: true });
  writeFileSync(join(waypost.storage.databasePath, 'PG_VERSION'), '17\n');
  expect(await waypost.fails(['user', 'list'])).toMatch(/could not start:\n.*written by PostgreSQL 17/);
});

test('the first command on a machine creates the tracker, for its owner alone', async () => {
  const waypost = await installation({ embedded: true });
  rmSync(waypost.storage.dataPath, { recursive: true });
  expect(await waypost.ok(['key', 'create', '--user', 'admin'], { cwd: '.' })).toMatch(/^wp_[\w-]+$/);
  expect(statSync(waypost.storage.dataPath).mode & 0o077).toBe(0);
});
