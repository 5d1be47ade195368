import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { openDatabase } from '../../src/db/database.ts';
import { DataDirectory } from '../../src/local/data-directory.ts';
import { createStorage, scratchDirectory } from '../support/storage.ts';
import { startTracker } from '../support/tracker.ts';
import { deferred, eventually } from '../support/waiting.ts';

const workers = [];
process.on('worker', (worker) => workers.push(worker));

const storage = await createStorage({ embedded: true });
const tracker = await startTracker({ storage });
afterAll(() => tracker.stop().finally(storage.remove));
const { sql } = tracker;
const { database, jobs } = tracker.server;
const ada = await tracker.user('ada');
const project = await ada.project();

test('every commit is synced to disk, and a read is not', async () => {
  for (let n = 0; n < 5; n++) {
    const before = database.syncCount();
    await ada.issue(project, `Durable ${n}`);
    expect(database.syncCount()).toBeGreaterThan(before);
  }
  await jobs.maintain();
  const before = database.syncCount();
  await ada.call('list_issues', { project });
  expect(database.syncCount()).toBe(before);
});

test('maintenance keeps a much-updated table small, and gives the planner statistics', async () => {
  await sql`create table churn as select id, repeat('x', 200) as text from generate_series(1, 1000) id`;
  const size = async () => (await sql`select pg_relation_size('churn') as bytes`)[0].bytes;
  const fresh = await size();
  for (let round = 0; round < 12; round++) {
    await sql`update churn set id = id + 1`;
    await jobs.maintain();
  }
  expect(await size()).toBeLessThan(3 * fresh);
  expect(await sql`select from pg_stats where tablename = 'churn'`).toHaveLength(2);
});

test('a checkpoint follows even a write that announces no change', async () => {
  const checkpoint = async () => (await sql`select checkpoint_lsn::text as at from pg_control_checkpoint()`)[0].at;
  await jobs.maintain();
  const before = await checkpoint();
  const noted = deferred();
  const noteWrite = jobs.noteWrite.bind(jobs);
  jobs.noteWrite = noted.resolve;
  await ada.call('upload_attachment', { filename: 'a.txt', content_base64: btoa(randomBytes(30).toString('hex')) });
  await noted.promise;
  jobs.noteWrite = noteWrite;
  for (let writes = 0; writes < 500; writes++) noteWrite();
  await eventually(async () => expect(await checkpoint()).not.toBe(before));
});

test('calls at once share the one connection', async () => {
  const busy = await ada.project();
  const calls = Array.from({ length: 15 }, (_, n) => [
    ada.issue(busy, `At once ${n}`),
    ada.call('get_board', { project: busy }),
  ]);
  await Promise.all(calls.flat());
  expect(
    (await ada.data(`{ project(identifier: "${busy}") { issueCounts { total } } }`)).project.issueCounts.total,
  ).toBe(15);
});

test('a dead worker is replaced, with every commit, no open transaction, and notifications as before', async () => {
  const hints = [];
  await database.listen((projectId) => hints.push(projectId));
  const issue = await ada.issue(project, 'Acknowledged');
  expect(hints).toHaveLength(1);

  await jobs.maintain();
  await ada.call('update_issue', { identifier: issue, description: 'After the checkpoint' });
  const interrupted = sql.begin(async (open) => {
    await open`update issues set title = 'Never committed'`;
    const worker = workers.at(-1);
    await Promise.all([once(worker, 'exit'), worker.terminate()]);
    await open`select`;
  });
  await expect(interrupted).rejects.toThrow();

  expect(await ada.call('get_issue', { identifier: issue })).toMatch(/Acknowledged.*After the checkpoint/s);
  await ada.issue(project, 'Later');
  expect(hints).toEqual([hints[0], hints[0], hints[0]]);
});

describe('the directory', () => {
  test('has one holder at a time', () => {
    const path = scratchDirectory();
    const [mine, theirs] = [new DataDirectory(path), new DataDirectory(path)];
    const release = mine.lock();
    expect([theirs.isInUse(), theirs.lock()]).toEqual([true, undefined]);
    release();
    expect(theirs.isInUse()).toBe(false);
  });

  test('is refused untouched if another PostgreSQL major wrote it, or none did', async () => {
    const directory = join(scratchDirectory(), 'db');
    mkdirSync(directory);
    await expect(openDatabase({ directory })).rejects.toThrow('has no PG_VERSION');
    writeFileSync(join(directory, 'PG_VERSION'), '17\n');
    await expect(openDatabase({ directory })).rejects.toThrow(/written by PostgreSQL 17.*Nothing was changed/);
    expect(readdirSync(directory)).toEqual(['PG_VERSION']);
  });
});
