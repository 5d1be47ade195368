import { describe, expect, onTestFinished, test } from 'vitest';
import { ChangeFeed } from '../../src/graph/changes/feed.ts';
import { connect } from '../support/client.ts';
import { onPostgres } from '../support/storage.ts';
import { overEventStream, overWebSocket } from '../support/streams.ts';
import { startTracker, trackerForFile } from '../support/tracker.ts';
import { eventually, holdTransaction, untilBlocked } from '../support/waiting.ts';

const tracker = await trackerForFile();
const ada = await tracker.user('ada');
const bob = await tracker.user('bob');

const changes = (fields = '') =>
  `subscription ($project: String!, $after: String) { changes(project: $project, after: $after) { cursor identifier ${fields} } }`;
const cursorOf = async (project, client = ada) =>
  (await client.data(`{ project(identifier: "${project}") { cursor } }`)).project.cursor;
const seen = ({ results }) => results.map(({ data, errors }) => errors?.[0].extensions.code ?? data.changes.identifier);
const untilCount = (stream, count) => eventually(() => expect(stream.results.length).toBeGreaterThanOrEqual(count));
const titles = (count) => Array.from({ length: count }, (_, n) => ({ title: `Item ${n}` }));
const numbered = (project, from, to) => Array.from({ length: to - from + 1 }, (_, n) => `${project}-${from + n}`);

describe.each([
  ['graphql-ws', overWebSocket],
  ['server-sent events', overEventStream],
])('over %s', (_, open) => {
  const follow = (project, after, { key = ada.key, url = tracker.url, fields } = {}) =>
    open(url, key, changes(fields), { project, after });

  /** A follower that has already had one event, so it is known to be listening. */
  async function listening(project, options = {}) {
    const stream = follow(project, await cursorOf(project, options.writer), options);
    await (options.writer ?? ada).issue(project, 'First');
    await untilCount(stream, 1);
    return stream;
  }

  test('without a cursor it starts from now', async () => {
    const project = await ada.project();
    const earlier = await ada.issue(project, 'Earlier');
    const stream = follow(project);
    await eventually(async () => {
      await ada.issue(project, 'Later');
      expect(stream.results).not.toEqual([]);
    });
    expect(seen(stream)).not.toContain(earlier);
  });

  test('each event reads fresh records, and only committed writes to this project make one', async () => {
    const [project, other] = [await ada.project(), await ada.project()];
    const stream = await listening(project, { fields: 'action door actor { username } issue { title }' });
    const identifier = `${project}-1`;
    await ada.issue(other, 'Elsewhere');
    await ada.refused('update_issue', { identifier, title: 'Refused', module: 'none such' });
    await ada.call('update_issue', { identifier, title: 'Renamed' });
    await untilCount(stream, 2);
    await ada.call('delete', { resource_type: 'issue', identifier });
    await untilCount(stream, 3);
    expect(stream.results.map(({ data }) => data.changes)).toMatchObject([
      { identifier, action: 'CREATED', issue: { title: 'First' }, door: 'MCP', actor: { username: 'ada' } },
      { identifier, action: 'UPDATED', issue: { title: 'Renamed' } },
      { identifier, action: 'DELETED', issue: null },
    ]);
  });

  test('a client loads, follows, drops and resumes amid writes, with no gap and no repeat', async () => {
    const project = await ada.project();
    await ada.issues(project, titles(3));
    const writer = async () => {
      for (const { title } of titles(9)) await ada.issue(project, title);
    };
    const writing = Promise.all([writer(), writer(), writer()]);
    const loaded = (await ada.data(`{ project(identifier: "${project}") { issues { totalCount } cursor } }`)).project;
    const first = follow(project, loaded.cursor);
    const more = ada.issues(project, titles(10));
    await untilCount(first, 5);
    first.leave();
    const second = follow(project, first.results[4].data.changes.cursor);
    await Promise.all([writing, more]);
    const last = await ada.issue(project, 'Last');
    await eventually(() => expect(seen(second)).toContain(last));
    expect([...seen(first).slice(0, 5), ...seen(second)]).toEqual(numbered(project, loaded.issues.totalCount + 1, 41));
    expect(second.results.at(-1).data.changes.cursor).toBe(await cursorOf(project));
  });

  test("a hidden project, and a cursor that is not this project's, are refused", async () => {
    const [project, other] = [await ada.project(), await ada.project()];
    const streams = [
      follow(project, null, { key: bob.key }),
      follow('NONE'),
      follow(project, 'nonsense'),
      follow(project, await cursorOf(other)),
      follow(project, null, { fields: 'unknown' }),
    ];
    await Promise.all(streams.map(({ ended }) => ended));
    expect(streams.flatMap(seen)).toEqual([
      'not_found',
      'not_found',
      'validation_failed',
      'validation_failed',
      'validation_failed',
    ]);
  });

  test('a new project identifier is announced on the issues it blocks in other projects', async () => {
    const [project, other] = [await ada.project(), await ada.project()];
    const blocked = await ada.issue(project, 'Blocked');
    await ada.call('link_issues', {
      source: await ada.issue(other, 'Blocker'),
      target: blocked,
      relation_type: 'blocks',
    });
    const stream = follow(project, await cursorOf(project));
    await ada.data(
      `mutation { projectUpdate(input: { project: "${other}", identifier: "Z${other.slice(1)}" }) { __typename } }`,
    );
    await untilCount(stream, 1);
    expect(seen(stream)).toEqual([blocked]);
  });

  test('a revoked key gets no further event', async () => {
    const project = await ada.project();
    const { secret, key } = (await ada.data('mutation { keyCreate(input: {}) { secret key { id } } }')).keyCreate;
    const stream = await listening(project, { key: secret });
    await ada.data(`mutation { keyRevoke(input: { id: ${key.id} }) { key { id } } }`);
    await ada.issue(project, 'Secret');
    await stream.ended;
    expect(seen(stream)).toEqual([`${project}-1`, 'auth_required']);
  });

  test.each([
    ['its role is removed', (project) => `memberRemove(input: { project: "${project}", user: "bob" })`],
    ['the project is deleted', (project) => `projectDelete(input: { identifier: "${project}" })`],
  ])('it ends when %s', async (_, mutation) => {
    const project = await ada.project();
    await tracker.member(project, 'bob', 'viewer');
    const stream = await listening(project, { key: bob.key });
    await ada.data(`mutation { ${mutation(project)} { identifier } }`);
    await stream.ended;
    expect(seen(stream)).toEqual([`${project}-1`, 'not_found']);
  });

  test('a subscriber that stops reading holds up nobody, has nothing queued for it, and misses nothing', async () => {
    const project = await ada.project();
    const page = await ada.page(project, 'Before', { content: 'x '.repeat(400_000) });
    const fields = 'page { title content }';
    const slow = await listening(project, { fields });
    const quick = follow(project, await cursorOf(project), { fields });
    slow.pause();
    for (let n = 0; n < 40; n++) await ada.comment(page, `Comment ${n}`);
    await untilCount(quick, 40);
    await ada.call('update_page', { identifier: page, title: 'After' });
    slow.resume();
    await Promise.all([untilCount(slow, 42), untilCount(quick, 41)]);
    const cursors = ({ results }) => results.map(({ data }) => data.changes.cursor);
    expect(cursors(slow).slice(1)).toEqual(cursors(quick));
    // Records resolve as they are when the event is sent, so this one was not made ahead.
    expect(slow.results[40].data.changes.page.title).toBe('After');
  });

  test('the feed is read once for all subscribers, and not at all once they have left', async () => {
    const project = await ada.project();
    const after = await cursorOf(project);
    const streams = Array.from({ length: 8 }, () => follow(project, after));
    async function readsForOneWrite(count) {
      const statements = await tracker.statementsDuring(async () => {
        await ada.issue(project, 'One');
        await Promise.all(streams.map((stream) => untilCount(stream, count)));
        await cursorOf(project);
      });
      return statements.filter((text) => text.includes('from changes')).length;
    }
    await readsForOneWrite(1);
    // The periodic poll may add a few.
    expect(await readsForOneWrite(2)).toSatisfy((reads) => reads >= 1 && reads < streams.length);
    for (const stream of streams) stream.leave();
    await eventually(async () => expect(await readsForOneWrite(0)).toBe(0));
  });

  test('a stop tells subscribers to come back', async () => {
    const stopping = await startTracker();
    let stream = null;
    try {
      const writer = await stopping.user('eve');
      stream = await listening(await writer.project(), { writer, key: writer.key, url: stopping.url });
    } finally {
      await stopping.stop();
    }
    const closed = await stream.ended;
    if (open === overWebSocket) expect(closed.code).toBe(1001);
    else expect(stream.results.at(-1).errors[0].extensions).toMatchObject({ code: 'rate_limited', retryable: true });
  });

  test.runIf(onPostgres)(
    'writes through two servers reach a subscriber of either, even across a lost listener',
    async () => {
      const second = await startTracker({ storage: tracker.storage });
      onTestFinished(second.stop);
      const adaThere = await connect(second.url, ada.key);
      const project = await ada.project();
      const after = await cursorOf(project);
      const streams = [follow(project, after), follow(project, after, { url: second.url })];
      const write = () =>
        Promise.all([ada, adaThere].flatMap((client) => titles(5).map(({ title }) => client.issue(project, title))));
      await write();
      const cut = await tracker.sql`
      select pg_terminate_backend(pid) from pg_stat_activity where datname = current_database() and query like 'listen %'`;
      expect(cut.length).toBeGreaterThan(0);
      await write();
      for (const stream of streams) await eventually(() => expect(seen(stream)).toEqual(numbered(project, 1, 20)));
    },
  );
});

test('a WebSocket with a wrong key is closed', async () => {
  expect(await overWebSocket(tracker.url, 'wp_wrong', changes(), { project: 'P1' }).ended).toMatchObject({
    code: 4403,
  });
});

test.runIf(onPostgres)('a stop answers a mutation in flight on a WebSocket', async () => {
  const stopping = await startTracker({ storage: tracker.storage });
  const project = await ada.project();
  const release = await holdTransaction(tracker.sql, (sql) => sql`lock table activity in exclusive mode`);
  const mutation = `mutation { issueCreate(input: { project: "${project}", title: "Late" }) { issue { identifier } } }`;
  const stream = overWebSocket(stopping.url, ada.key, mutation);
  await untilBlocked(tracker.sql);
  await Promise.all([stopping.stop(), release(), stream.ended]);
  expect(stream.results).toEqual([{ data: { issueCreate: { issue: { identifier: `${project}-1` } } } }]);
});

test('a follower further behind than the feed remembers reads the table, without a gap', async () => {
  const { sql } = tracker;
  const id = Number((await ada.data(`{ project(identifier: "${await ada.project()}") { id } }`)).project.id);
  const feed = new ChangeFeed(sql, (error) => tracker.errors.push(error));
  onTestFinished(() => feed.close());
  const [ahead, behind] = [0, 1].map(() => feed.follow(id, 0, 1, new AbortController().signal));
  await Promise.all([ahead.next(), behind.next()]);
  await sql`
    insert into changes (project_id, position, at, door, action, subject_kind, subject_id)
    select ${id}, position, now(), 'system', 'updated', 'project', ${id} from generate_series(2, 3200) position`;
  feed.hint(id);
  const expected = Array.from({ length: 3199 }, (_, n) => n + 2);
  for (const follower of [ahead, behind]) {
    const positions = [];
    while (positions.length < expected.length) positions.push((await follower.next()).value.position);
    expect(positions).toEqual(expected);
  }
});
