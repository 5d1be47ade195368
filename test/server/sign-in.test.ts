import { createHash } from 'node:crypto';
import { describe, expect, onTestFinished, test } from 'vitest';
import { hashPassword } from '../../src/graph/users/passwords.ts';
import { send, toolCall } from '../support/http.ts';
import { CREATE_LINK, postProof, SET_PASSWORD, sessionFrom, signIn, tokenFor } from '../support/sessions.ts';
import { onPostgres } from '../support/storage.ts';
import { upload } from '../support/team.ts';
import { startTracker, trackerForFile } from '../support/tracker.ts';
import { holdTransaction, untilBlocked } from '../support/waiting.ts';
import { setActive } from '../support/work.ts';

const tracker = await trackerForFile();
const { url, clock, sql, operator } = tracker;
clock.set('2031-10-05T12:00:00Z');

const [SECOND, MINUTE, DAY] = [1000, 60_000, 86_400_000];
const PASSWORD = 'correct horse battery';
const VIEWER = JSON.stringify({ query: '{ viewer { username } }' });

let people = 0;
async function person() {
  const name = `person${++people}`;
  return { name, tools: await tracker.user(name), session: await signIn(tracker, name) };
}

async function personWithPassword() {
  const made = await person();
  expect((await made.session.graphql(SET_PASSWORD, { password: PASSWORD })).errors).toBeUndefined();
  return made;
}

const statusOf = async (proof) => (await postProof(url, proof)).status;
const refusalOf = (result) => result.errors?.[0].extensions.code;

describe('a link', () => {
  test('signs in one of those who race for it, and only hashes are stored', async () => {
    const { name } = await person();
    const token = await tokenFor(operator, name);
    const hashOf = (secret) => createHash('sha256').update(secret).digest();
    expect(await sql`select from login_links where secret_hash = ${hashOf(token)}`).toHaveLength(1);

    const answers = await Promise.all([1, 2, 3, 4].map(() => postProof(url, { token })));
    expect(answers.map(({ status }) => status).sort()).toEqual([204, 401, 401, 401]);
    const session = sessionFrom(
      url,
      answers.find(({ status }) => status === 204),
    );
    expect(await session.username()).toBe(name);
    const secret = session.cookie.split('=')[1];
    expect(await sql`select from sessions where secret_hash = ${hashOf(secret)}`).toHaveLength(1);
    expect(JSON.stringify(await sql`select * from activity`)).not.toContain(token);
  });

  test('lasts a day, and neither it nor a session is a key', async () => {
    const { name, session, tools } = await person();
    const [early, late] = [await tokenFor(operator, name), await tokenFor(operator, name)];
    for (const key of [early, session.cookie.split('=')[1]])
      expect((await send(url, '/graphql', { key, body: VIEWER })).status).toBe(401);
    expect(await statusOf({ token: tools.key })).toBe(401);
    clock.advance(DAY - 1);
    expect(await statusOf({ token: early })).toBe(204);
    clock.advance(1);
    expect(await statusOf({ token: late })).toBe(401);
  });

  test('is made by a person for themselves, or by an administrator, and never by or for an agent', async () => {
    const { name, tools } = await person();
    expect((await tools.data(CREATE_LINK)).loginLinkCreate).toMatchObject({
      url: null,
      path: expect.stringMatching(/^\/sign-in#wp_/),
    });
    expect(refusalOf(await tools.graphql(CREATE_LINK, { user: 'admin' }))).toBe('permission_denied');
    const agent = await tracker.agent('admin', 'bot');
    for (const user of [undefined, 'admin', name])
      expect(refusalOf(await agent.graphql(CREATE_LINK, { user }))).toBe('permission_denied');
    expect(refusalOf(await operator.graphql(CREATE_LINK, { user: 'bot-admin' }))).toBe('validation_failed');
  });
});

describe('a password', () => {
  test('is salted and hashed, and signs in under any spelling of the name', async () => {
    const [{ name }] = [await personWithPassword(), await personWithPassword()];
    const hashes = (await sql`select hash from passwords`).map(({ hash }) => hash);
    for (const hash of hashes) expect(hash).toMatch(/^scrypt\$32768\$/);
    expect(new Set(hashes).size).toBe(2);
    const answer = await postProof(url, { username: ` @${name.toUpperCase()}`, password: PASSWORD });
    expect(await sessionFrom(url, answer).username()).toBe(name);
  });

  test('is set only by a recent session, which is also needed for what would make one', async () => {
    const { session, tools } = await person();
    const createKey = (agent) =>
      session.graphql('mutation ($agent: String) { keyCreate(input: { agent: $agent }) { secret } }', { agent });
    expect(refusalOf(await tools.graphql(SET_PASSWORD, { password: PASSWORD }))).toBe('permission_denied');
    for (const password of ['123456789', 'x'.repeat(1025)])
      expect(refusalOf(await session.graphql(SET_PASSWORD, { password }))).toBe('validation_failed');
    expect([await session.graphql(CREATE_LINK), await createKey()].map(refusalOf)).toEqual([undefined, undefined]);

    clock.advance(31 * MINUTE);
    for (const refused of [
      await session.graphql(SET_PASSWORD, { password: PASSWORD }),
      await session.graphql(CREATE_LINK),
      await createKey(),
    ])
      expect(refused.errors[0].message).toMatch(/sign in again/);
    expect(refusalOf(await createKey('claude'))).toBeUndefined();
    expect((await session.graphql('{ viewerHasPassword }')).data).toEqual({ viewerHasPassword: false });
  });

  test('gets five guesses, even in parallel, and an unknown name is answered alike', async () => {
    const { name } = await personWithPassword();
    const guesses = async (username) =>
      (await Promise.all(Array.from({ length: 8 }, () => postProof(url, { username, password: 'a wrong guess' }))))
        .map(({ status, text }) => `${status} ${text}`)
        .sort();
    const known = await guesses(name);
    expect(known.map((answer) => answer.slice(0, 3)).join(' ')).toBe('401 401 401 401 401 429 429 429');
    expect(await guesses('nobody')).toEqual(known);
    expect(await sql`select from users where username = 'nobody'`).toHaveLength(0);

    const [right, wrong] = [PASSWORD, 'wrong'].map((password) => ({ username: name.toUpperCase(), password }));
    clock.advance(15 * SECOND - 1);
    expect(await statusOf(right)).toBe(429);
    clock.advance(1);
    expect(await statusOf(wrong)).toBe(401);
    clock.advance(29 * SECOND);
    expect(await statusOf(right)).toBe(429);
    clock.advance(SECOND);
    expect([await statusOf(right), await statusOf(wrong), await statusOf(wrong)]).toEqual([204, 401, 401]);
  });

  test('never waits over 15 minutes, and a link and a new password get round the wait', async () => {
    const { name } = await person();
    await sql`insert into sign_in_attempts values (${name}, 100000, ${clock.now()})`;
    const proof = { username: name, password: PASSWORD };
    expect([await statusOf(proof), await statusOf(proof)]).toEqual([401, 429]);
    clock.advance(15 * MINUTE);
    expect([await statusOf(proof), await statusOf(proof)]).toEqual([401, 429]);
    await (await signIn(tracker, name)).graphql(SET_PASSWORD, { password: PASSWORD });
    expect(await statusOf(proof)).toBe(204);
  });

  test('set by two sessions at once leaves one of them, and its password', async () => {
    const { name, session } = await person();
    const sessions = [session, await signIn(tracker, name)];
    const results = await Promise.all(
      sessions.map((each, place) => each.graphql(SET_PASSWORD, { password: PASSWORD + place })),
    );
    expect(results.map(refusalOf).sort()).toEqual(['auth_required', undefined]);
    const winner = results.findIndex(({ data }) => data);
    expect([await sessions[winner].username(), await sessions[1 - winner].username()]).toEqual([name, null]);
    expect(await statusOf({ username: name, password: PASSWORD + winner })).toBe(204);
  });

  test.runIf(onPostgres)('that is changed while it is being checked does not sign in', async () => {
    const { name } = await personWithPassword();
    const hash = await hashPassword('another password');
    const commit = await holdTransaction(sql, async (change) => {
      const [{ id }] = await change`select id from users where username = ${name} for no key update`;
      await change`update passwords set hash = ${hash} where user_id = ${id}`;
    });
    const status = statusOf({ username: name, password: PASSWORD });
    await untilBlocked(sql);
    await commit();
    expect(await status).toBe(401);
  });
});

describe('a session ends, also on an open subscription,', () => {
  test.each([
    ['on signing out', ({ session }) => session.signOut()],
    [
      'on signing in as someone else',
      async ({ session }) => postProof(url, { token: await tokenFor(operator, 'admin') }, { cookie: session.cookie }),
    ],
    [
      'for good on deactivation',
      ({ name }) => setActive(tracker, name, false).then(() => setActive(tracker, name, true)),
    ],
    [
      'when another sets a password',
      async ({ name }) => (await signIn(tracker, name)).graphql(SET_PASSWORD, { password: PASSWORD }),
    ],
    ['after 30 days', () => clock.advance(30 * DAY)],
  ])('%s', async (_, end) => {
    const someone = await person();
    const { tools, session } = someone;
    const project = await tools.project();
    const { cursor } = (await tools.data(`{ project(identifier: "${project}") { cursor } }`)).project;
    const events = session.overSocket(
      `subscription { changes(project: "${project}", after: "${cursor}") { identifier } }`,
    );
    const identifier = await tools.issue(project, 'Seen');
    expect((await events.next()).value).toEqual({ data: { changes: { identifier } } });

    await end(someone);
    await tools.issue(project, 'Not seen');
    expect(refusalOf((await events.next()).value)).toBe('auth_required');
    expect((await events.next()).done).toBe(true);
    expect(await session.username()).toBeNull();
  });
});

test('a new password and a deactivation void unused links, and a deactivated password is just wrong', async () => {
  const { name, session } = await person();
  const beforePassword = await tokenFor(operator, name);
  await session.graphql(SET_PASSWORD, { password: PASSWORD });
  expect(await statusOf({ token: beforePassword })).toBe(401);
  const beforeDeactivation = await tokenFor(operator, name);
  await setActive(tracker, name, false);
  const attempt = async (password) => (await postProof(url, { username: name, password })).text;
  expect(await attempt(PASSWORD)).toBe(await attempt('wrong'));
  await setActive(tracker, name, true);
  expect(await statusOf({ token: beforeDeactivation })).toBe(401);
});

describe('the cookie', () => {
  test('is HttpOnly and SameSite, named for the port, and cleared by signing out', async () => {
    const answer = await postProof(url, { token: await tokenFor(operator, 'admin') });
    const [value, ...attributes] = answer.headers['set-cookie'][0].split('; ');
    expect(value).toMatch(new RegExp(`^waypost_session${new URL(url).port}=wp_`));
    expect(attributes.sort()).toEqual(['HttpOnly', 'Max-Age=2592000', 'Path=/', 'SameSite=Lax']);
    expect((await sessionFrom(url, answer).signOut()).headers['set-cookie'][0]).toMatch(/=; Max-Age=0;/);
  });

  test('is Secure behind a TLS proxy, where links name the public URL', async () => {
    const origin = 'https://tracker.example.com';
    const proxied = await startTracker({ publicUrl: origin });
    onTestFinished(proxied.stop);
    const link = (await proxied.operator.data(CREATE_LINK)).loginLinkCreate;
    expect(link.url).toBe(origin + link.path);
    const [proof, host] = [{ token: link.path.split('#')[1] }, 'tracker.example.com'];
    expect((await postProof(proxied.url, proof, { host, origin: `http://${host}` })).status).toBe(403);
    expect((await postProof(proxied.url, proof, { host, origin })).headers['set-cookie'][0]).toMatch(
      /^waypost_session=.*; Secure/,
    );
  });

  test('counts only from our own pages, and never on /mcp or beside a key', async () => {
    const { name, session, tools } = await person();
    const status = async (path, { headers, ...rest }) =>
      (await send(url, path, { ...rest, headers: { cookie: session.cookie, ...headers } })).status;
    const post = (headers) => status('/graphql', { body: VIEWER, headers });
    expect(await post({ origin: url })).toBe(200);
    expect(await post({})).toBe(401);
    expect(await post({ origin: url, authorization: 'Bearer wp_wrong' })).toBe(401);
    for (const origin of ['https://other.example', 'http://127.0.0.1:1', 'null']) {
      expect(await post({ origin })).toBe(403);
      expect((await session.signOut({ origin })).status).toBe(403);
      expect((await postProof(url, { token: await tokenFor(operator, name) }, { origin })).status).toBe(403);
    }
    expect((await session.signOut({})).status).toBe(403);
    const call = toolCall('list_resources', { resource_type: 'project' });
    expect(await status('/mcp', { body: call, headers: { origin: url } })).toBe(401);
    const write = encodeURIComponent(
      'mutation { projectCreate(input: { identifier: "GET", name: "No" }) { __typename } }',
    );
    expect(await status(`/graphql?query=${write}`, { method: 'GET' })).toBe(405);

    const file = `/api/attachments/${await upload(tools, 'notes.txt', 'private')}`;
    const download = (site, dest) =>
      status(file, { method: 'GET', headers: { 'sec-fetch-site': site, 'sec-fetch-dest': dest } });
    expect([await download('same-origin', 'image'), await download('cross-site', 'document')]).toEqual([200, 200]);
    expect([await download('same-site', 'image'), await download('cross-site', 'iframe')]).toEqual([401, 401]);

    const viewer = (...settings) => session.overSocket('{ viewer { username } }', ...settings).next();
    expect((await viewer({ origin: url }, { authorization: { toString: 1 } })).value.data.viewer.username).toBe(name);
    await expect(viewer({})).rejects.toMatchObject({ code: 4403 });
    await expect(viewer({ origin: 'https://other.example' })).rejects.toMatchObject({
      message: expect.stringContaining('403'),
    });
  });

  test('reads answers that no proxy may keep', async () => {
    const { cookie } = (await person()).session;
    const answer = await send(url, '/graphql?query={viewer{username}}', {
      method: 'GET',
      headers: { cookie, accept: 'application/json' },
    });
    expect([answer.status, answer.headers['cache-control']]).toEqual([200, 'no-store']);
  });

  test('writes through the door `web`', async () => {
    const { name, session, tools } = await person();
    const project = await tools.project();
    await session.graphql(
      `mutation { issueCreate(input: { project: "${project}", title: "By hand" }) { __typename } }`,
    );
    expect(await tools.call('get_activity', { identifier: `${project}-1` })).toMatch(new RegExp(`${name}.* via web`));
  });
});

test('nobody signs up, and a malformed proof is refused', async () => {
  const signUp = JSON.stringify({ query: 'mutation { userCreate(input: { username: "mallory" }) { __typename } }' });
  expect((await send(url, '/graphql', { body: signUp, headers: { origin: url } })).status).toBe(401);
  expect(refusalOf(await (await person()).session.graphql(JSON.parse(signUp).query))).toBe('permission_denied');
  expect(await statusOf({ username: 'admin', password: '' })).toBe(401);
  const malformed = [
    null,
    {},
    { token: 1 },
    { username: 'admin' },
    { username: 'a\0', password: 'b' },
    { token: 'x'.repeat(17_000) },
  ];
  for (const proof of malformed) expect(await statusOf(proof)).toBe(400);
  expect((await send(url, '/api/session', { body: '{', headers: { origin: url } })).status).toBe(400);
  expect((await send(url, '/api/session', { method: 'GET' })).status).toBe(405);
});

test('the sweep forgets what has expired, and nothing else', async () => {
  async function leaveTraces(username) {
    await tokenFor(operator, 'admin');
    await postProof(url, { username, password: 'wrong' });
    return signIn(tracker, 'admin');
  }
  await leaveTraces('long-ago');
  clock.advance(30 * DAY);
  const session = await leaveTraces('just-now');
  await tracker.server.jobs.tidy();
  expect([...(await sql`select username from sign_in_attempts`)]).toEqual([{ username: 'just-now' }]);
  expect([(await sql`select from sessions`).length, (await sql`select from login_links`).length]).toEqual([1, 1]);
  expect(await session.username()).toBe('admin');
});
