import { describe, expect, test } from 'vitest';
import { apiOver } from '../support/client.ts';
import { trackerForFile } from '../support/tracker.ts';

const tracker = await trackerForFile();
const admin = tracker.operator;
const ada = await tracker.user('ada');

const mutation = (name, selection) => (client, input) =>
  client.graphql(
    `mutation ($input: ${name[0].toUpperCase()}${name.slice(1)}Input!) { result: ${name}(input: $input) { ${selection} } }`,
    { input },
  );
const userCreate = mutation('userCreate', 'user { username }');
const userUpdate = mutation('userUpdate', 'user { displayName isAdmin active }');
const keyCreate = mutation('keyCreate', 'secret key { id user { id username } }');
const keyRevoke = mutation('keyRevoke', 'key { revokedAt }');
const memberSet = mutation('memberSet', 'member { role }');
const memberRemove = mutation('memberRemove', 'identifier');

const outcome = async (answer) => (await answer).errors?.[0].extensions.code ?? 'ok';
const works = (client) => outcome(client.graphql('{ now }'));

async function newKey(client, input = {}) {
  const { secret, key } = (await keyCreate(client, input)).data.result;
  return { ...key, ...apiOver(tracker.url, secret) };
}

describe('users', () => {
  test('only an administrator adds people, under names that are unique and can be mentioned', async () => {
    expect(await outcome(userCreate(ada, { username: 'eve' }))).toBe('permission_denied');
    expect(await outcome(userCreate(admin, { username: 'ADA' }))).toBe('conflict');
    for (const username of ['', 'a b', '-a', 'é', 'x'.repeat(65), 'Me', 'none']) {
      expect(await outcome(userCreate(admin, { username }))).toBe('validation_failed');
    }
    const racing = await Promise.all([1, 2, 3].map(() => outcome(userCreate(admin, { username: 'twin' }))));
    expect(racing.sort()).toEqual(['conflict', 'conflict', 'ok']);
  });

  test('people rename themselves, and neither promote themselves nor change others', async () => {
    const rename = async (fields) =>
      (await userUpdate(ada, { username: 'me', ...fields })).data.result.user.displayName;
    expect([await rename({ displayName: 'Ada L' }), await rename({}), await rename({ displayName: null })]).toEqual([
      'Ada L',
      'Ada L',
      'ada',
    ]);
    for (const input of [
      { username: 'me', isAdmin: true },
      { username: 'admin', displayName: 'x' },
      { username: 'admin', active: false },
    ]) {
      expect(await outcome(userUpdate(ada, input))).toBe('permission_denied');
    }
  });

  test('the last administrator stays', async () => {
    for (const change of [{ isAdmin: false }, { active: false }]) {
      expect(await outcome(userUpdate(admin, { username: 'admin', ...change }))).toBe('conflict');
    }
    expect((await admin.data('{ viewer { isAdmin active } }')).viewer).toEqual({ isAdmin: true, active: true });
  });

  test("deactivation stops a person's keys and agents on the next call, until it is undone", async () => {
    const clients = [await tracker.user('carol'), await tracker.agent('carol', 'codex')];
    await userUpdate(admin, { username: 'carol', active: false });
    expect(await Promise.all(clients.map(works))).toEqual(['auth_required', 'auth_required']);
    await expect(clients[1].raw('get_briefing')).rejects.toMatchObject({ code: 401 });
    expect(await outcome(keyCreate(admin, { user: 'carol' }))).toBe('not_found');
    await userUpdate(admin, { username: 'carol', active: true });
    expect(await Promise.all(clients.map(works))).toEqual(['ok', 'ok']);
  });

  test("a demotion takes an administrator's sight, and their agents', on the next call", async () => {
    const project = await ada.project();
    const clients = [await tracker.user('root', { isAdmin: true }), await tracker.agent('root', 'codex')];
    const sees = () =>
      Promise.all(clients.map((client) => outcome(client.graphql(`{ project(identifier: "${project}") { id } }`))));
    expect(await sees()).toEqual(['ok', 'ok']);
    await userUpdate(admin, { username: 'root', isAdmin: false });
    expect(await sees()).toEqual(['not_found', 'not_found']);
  });
});

describe('keys', () => {
  test('a secret is stored nowhere', async () => {
    const { key } = await newKey(ada);
    const rows = await tracker.sql`select k::text as row from keys k union all select a::text from activity a`;
    const stored = rows.map(({ row }) => row).join();
    expect(stored).toContain(key.slice(0, 10));
    for (const form of [key, Buffer.from(key).toString('hex')]) expect(stored).not.toContain(form);
  });

  test('revocation stops that key alone, on the next call', async () => {
    const spare = await newKey(ada);
    expect(await works(spare)).toBe('ok');
    expect((await keyRevoke(spare, { id: spare.id })).data.result.key.revokedAt).not.toBeNull();
    expect([await works(spare), await works(ada)]).toEqual(['auth_required', 'ok']);
    for (const id of [spare.id, 'x', '99999999999']) expect(await outcome(keyRevoke(ada, { id }))).toBe('not_found');
  });

  test("a person manages their own and their agents', and nobody else's", async () => {
    const dan = await tracker.user('dan');
    const [own, foreign] = [await newKey(dan, { agent: 'codex' }), await newKey(ada)];
    const { keys } = await dan.data('{ keys { totalCount nodes { user { username } } } }');
    expect([keys.totalCount, ...keys.nodes.map(({ user }) => user.username)]).toEqual([2, 'dan', 'codex-dan']);
    expect(await outcome(keyCreate(dan, { user: 'ada' }))).toBe('permission_denied');
    expect(await outcome(keyRevoke(dan, { id: foreign.id }))).toBe('not_found');
    expect(await outcome(keyRevoke(dan, { id: own.id }))).toBe('ok');
    expect(await outcome(keyRevoke(admin, { id: foreign.id }))).toBe('ok');
  });
});

describe('agents', () => {
  test("an identity is made once and reused, and is never someone else's", async () => {
    const keys = await Promise.all(['cursor', 'cursor'].map((agent) => newKey(ada, { agent })));
    expect(keys[0].user).toEqual({ id: keys[1].user.id, username: 'cursor-ada' });
    await userCreate(admin, { username: 'taken-ada' });
    expect(await outcome(keyCreate(ada, { agent: 'taken' }))).toBe('conflict');
    expect(await outcome(keyCreate(admin, { user: 'cursor-ada' }))).toBe('validation_failed');
    expect(await outcome(userUpdate(admin, { username: 'cursor-ada', isAdmin: true }))).toBe('validation_failed');
  });

  test("not even an administrator's agent manages users or keys", async () => {
    const agent = await newKey(admin, { agent: 'claude' });
    const answers = await Promise.all([
      userCreate(agent, { username: 'eve' }),
      userUpdate(agent, { username: 'me', displayName: 'x' }),
      userUpdate(agent, { username: 'claude-admin', displayName: 'x' }),
      keyCreate(agent, {}),
      keyCreate(agent, { agent: 'another' }),
      keyRevoke(agent, { id: agent.id }),
      agent.graphql('{ keys { totalCount } }'),
    ]);
    for (const { errors } of answers) {
      expect(errors[0].extensions).toMatchObject({ code: 'permission_denied', details: { reason: 'key_scope' } });
    }
  });

  test('an owner deactivates one agent without touching the rest', async () => {
    const agent = await newKey(ada, { agent: 'retired' });
    await userUpdate(ada, { username: 'retired-ada', active: false });
    expect([await works(agent), await works(ada)]).toEqual(['auth_required', 'ok']);
    expect(await outcome(keyCreate(ada, { agent: 'retired' }))).toBe('conflict');
  });
});

test('a role applies to a person and their agents from the next call, and only a lead gives one', async () => {
  const project = await ada.project();
  const [bob, agent] = [await tracker.user('bob'), await tracker.agent('bob', 'codex')];
  const write = `mutation { issueCreate(input: { project: "${project}", title: "x" }) { issue { id } } }`;
  const powers = async () => [
    await outcome(agent.graphql(`{ project(identifier: "${project}") { id } }`)),
    await outcome(agent.graphql(write)),
    await outcome(memberSet(bob, { project, user: 'ada', role: 'LEAD' })),
  ];
  const [hidden, denied] = ['not_found', 'permission_denied'];
  expect(await powers()).toEqual([hidden, hidden, hidden]);
  for (const [role, expected] of [
    ['VIEWER', ['ok', denied, denied]],
    ['LEAD', ['ok', 'ok', 'ok']],
    ['MAINTAINER', ['ok', 'ok', denied]],
  ]) {
    await memberSet(ada, { project, user: 'bob', role });
    expect(await powers()).toEqual(expected);
  }
  expect(await outcome(memberSet(ada, { project, user: 'codex-bob', role: 'LEAD' }))).toBe('validation_failed');
  await memberRemove(ada, { project, user: 'bob' });
  expect(await powers()).toEqual([hidden, hidden, hidden]);
});
