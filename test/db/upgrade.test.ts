import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { migrate } from '../../src/db/migrate.ts';
import { connect } from '../support/client.ts';
import { signIn } from '../support/sessions.ts';
import { createStorage, scratchDirectory } from '../support/storage.ts';
import { startTracker } from '../support/tracker.ts';

const FIRST = '0001_initial.sql';

const layoutOf = async (sql, schema) => [
  ...(await sql`
    select table_name || '.' || column_name as name from information_schema.columns where table_schema = ${schema}
    union all select indexname from pg_indexes where schemaname = ${schema} order by 1`),
];

/** Takes a database with work in it back to the first format, and checks that against the first migration itself. */
async function backToFirstFormat(sql) {
  await sql`
    drop table passwords, sessions, login_links, sign_in_attempts; drop index comments_by_mention;
    alter table users drop column signed_in_at; delete from migrations where version > 1`.simple();
  const directory = scratchDirectory();
  cpSync(new URL(`../../src/db/migrations/${FIRST}`, import.meta.url), join(directory, FIRST));
  await sql.begin(async (apart) => {
    await apart`create schema first; set local search_path = first`.simple();
    await migrate({ begin: (work) => work(apart) }, pathToFileURL(`${directory}/`));
  });
  expect(await layoutOf(sql, 'public')).toEqual(await layoutOf(sql, 'first'));
}

test('a database from before sign-in opens whole, and its people can sign in', async () => {
  const storage = await createStorage();
  onTestFinished(storage.remove);
  const old = await startTracker({ storage });
  const ada = await old.user('ada');
  const project = await ada.project();
  await ada.comment(await ada.issue(project, 'Kept', { description: '- [x] Tick' }), 'For @ada');
  await ada.page(project, 'Notes', { content: '# Kept too' });
  const everything = async ({ call }) => [
    await call('export', { identifier: project }),
    await call('get_activity', { identifier: project }),
    await call('search', { query: 'kept' }),
  ];
  const before = await everything(ada);
  await backToFirstFormat(old.sql).finally(old.stop);

  const upgraded = await startTracker({ storage });
  onTestFinished(upgraded.stop);
  expect(await everything(await connect(upgraded.url, ada.key))).toEqual(before);
  expect(await upgraded.operator.data('{ hasAnyoneSignedIn }')).toEqual({ hasAnyoneSignedIn: false });
  expect(
    (await (await signIn(upgraded, 'ada')).graphql('{ hasAnyoneSignedIn mentions { nodes { body } } }')).data,
  ).toEqual({
    hasAnyoneSignedIn: true,
    mentions: { nodes: [{ body: 'For @ada' }] },
  });
});
