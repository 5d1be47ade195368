import { buildClientSchema, getIntrospectionQuery } from 'graphql';
import { describe, expect, onTestFinished, test } from 'vitest';
import { manifest } from '../../src/graph/manifest.ts';
import { send } from '../support/http.ts';
import { overWebSocket } from '../support/streams.ts';
import { trackerForFile } from '../support/tracker.ts';

const tracker = await trackerForFile();
const ada = await tracker.user('ada');
const project = await ada.project();
const issue = await ada.issue(project, 'First');
const ISSUE = `issue(identifier: "${issue}")`;
const times = (count, each) => Array.from({ length: count }, (_, n) => each(n)).join(' ');

async function viaSocket(query, variables) {
  const stream = overWebSocket(tracker.url, ada.key, query, variables);
  await stream.ended;
  return stream.results[0];
}

describe.each([
  ['HTTP', ada.graphql],
  ['WebSocket', viaSocket],
])('over %s', (_, ask) => {
  test.each([
    ['bad syntax', '{ viewer {', undefined, /Syntax Error/],
    ['an unknown field', '{ viewer { usrname } }', undefined, /Did you mean "username"/],
    ['two operations and no name', 'query A { now } query B { now }', undefined, /operation/],
    ['a missing variable', 'query ($id: String!) { issue(identifier: $id) { id } }', {}, /\$id/],
    ['a mistyped variable', 'query ($n: Int) { users(first: $n) { totalCount } }', { n: 'x'.repeat(5000) }, /\$n/],
    [
      'null over a default',
      'query ($id: String = "A-1") { issue(identifier: $id) { id } }',
      { id: null },
      /must not be null/,
    ],
    ['a NUL in a variable', 'query ($u: String!) { user(username: $u) { id } }', { u: 'a\0' }, /NUL/],
    ['a NUL in a literal', '{ user(username: "a\\u0000") { id } }', undefined, /NUL/],
    ['an impossible time', `{ ${ISSUE} { activity(since: "2030-02-30") { nodes { id } } } }`, undefined, /2030-02-30/],
    ['an object for a time', `{ ${ISSUE} { activity(since: {}) { nodes { id } } } }`, undefined, /is a string/],
    [
      'an infinite number',
      `mutation { issueUpdate(input: { identifier: "${issue}", sortOrder: 1e999 }) { __typename } }`,
      undefined,
      /too large/,
    ],
    ['a window too wide', '{ users(first: 501) { nodes { id } } }', undefined, /from 0 to 500/],
  ])('%s is validation_failed', async (_, query, variables, message) => {
    const { errors } = await ask(query, variables);
    expect(errors[0].message).toMatch(message);
    expect(errors[0].message.length).toBeLessThan(1100);
    expect(errors[0].extensions).toEqual({ code: 'validation_failed', retryable: false, details: {} });
  });

  test("a resolver's refusal has its code and its path, beside the data of other fields", async () => {
    expect(await ask('{ issue(identifier: "NONE-1") { id } viewer { username } }')).toMatchObject({
      data: { issue: null, viewer: { username: 'ada' } },
      errors: [{ path: ['issue'], extensions: { code: 'not_found', retryable: false } }],
    });
  });

  test('an unexpected error is logged, and reaches the caller without SQL or a stack', async () => {
    await tracker.sql`alter table labels rename to mislaid`;
    onTestFinished(() => tracker.sql`alter table mislaid rename to labels`);
    for (const query of [
      `{ project(identifier: "${project}") { labels { name } } }`,
      `mutation { labelCreate(input: { project: "${project}", name: "bug" }) { label { id } } }`,
    ]) {
      const answer = await ask(query);
      expect(answer.errors.map(({ message, extensions }) => ({ message, extensions }))).toEqual([
        {
          message: 'The server failed to complete the call; its log has the cause.',
          extensions: { code: 'server_error', retryable: true, details: {} },
        },
      ]);
      expect(tracker.errors.splice(0).map(({ err }) => err.message)).toEqual(['relation "labels" does not exist']);
    }
  });

  const bomb = (type, leaf) =>
    `${times(40, (n) => `fragment F${n} on ${type} { ...F${n + 1} ...F${n + 1} }`)} fragment F40 on ${type} { ${leaf} }`;
  const create = (alias) => `${alias}: issueCreate(input: { project: "${project}", title: "No" }) { issue { id } }`;
  const nested = (size) => `{ issues(first: ${size}) { nodes { comments(first: ${size}) { nodes { body } } } } }`;

  test.each([
    ['depth', `{ viewer { ${'owner { '.repeat(15)} id ${'}'.repeat(15)} } }`, /too deep/],
    [
      'depth by fragments',
      `{ viewer { ...F0 } } ${times(20, (n) => `fragment F${n} on User { owner { ...F${n + 1} } }`)} fragment F20 on User { id }`,
      /too deep/,
    ],
    ['nesting', `{ viewer { ${'owner { '.repeat(990)} id ${'}'.repeat(990)} } }`, /too deep/],
    ['cost', nested(500), /too costly/],
    ["cost by a variable's default", `query ($n: Int = 500) ${nested('$n')}`, /too costly/],
    ['cost by aliases', `{ ${times(100, (n) => `s${n}: search(query: "x") { nodes { type } }`)} }`, /too costly/],
    ['size', `{ ${times(1001, () => 'now')} }`, /too large/],
    ['a fragment bomb', `{ viewer { ...F0 } } ${bomb('User', 'id')}`, /fragment reuse|too costly/],
    [
      'a fragment bomb in introspection',
      `{ __schema { ...F0 } } ${bomb('__Schema', 'description')}`,
      /fragment reuse|too costly/,
    ],
    ['a fragment cycle', '{ viewer { ...A } } fragment A on User { owner { ...A } }', /within itself/],
    ['two mutations', `mutation { ${create('a')} ${create('b')} }`, /one mutation field/],
    [
      'two mutations by fragments',
      `mutation { ...A ... { ${create('b')} } } fragment A on Mutation { ${create('a')} }`,
      /one mutation field/,
    ],
  ])('the limit on %s refuses before anything runs', async (_, query, message) => {
    let answer = null;
    const statements = await tracker.statementsDuring(async () => {
      answer = await ask(query);
    });
    expect(answer.errors).toMatchObject([
      { message: expect.stringMatching(message), extensions: { code: 'validation_failed' } },
    ]);
    expect(statements.filter((text) => !text.includes('secret_hash'))).toEqual([]);
  });

  test('the cost counts the variables that were sent', async () => {
    const query = `query ($n: Int) ${nested('$n')}`;
    expect((await ask(query, { n: 10 })).errors).toBeUndefined();
    expect((await ask(query, { n: 500 })).errors[0].extensions.details.cost).toBeGreaterThan(250_000);
  });
});

test('an answer too large to write out is refused, and its mutation rolled back', async () => {
  const page = await ada.page(project, 'Long', { content: 'x '.repeat(100_000) });
  const copies = times(400, (n) => `copy${n}: content`);
  for (const query of [
    `{ page(identifier: "${page}") { ${copies} } }`,
    `mutation { pageUpdate(input: { identifier: "${page}", title: "Renamed" }) { page { ${copies} } } }`,
  ]) {
    expect((await ada.graphql(query)).errors?.[0].message).toContain('The answer is too large');
  }
  expect((await ada.data(`{ page(identifier: "${page}") { title } }`)).page.title).toBe('Long');
});

test('introspection passes the limits', async () => {
  const all = {
    specifiedByUrl: true,
    directiveIsRepeatable: true,
    schemaDescription: true,
    inputValueDeprecation: true,
  };
  expect(buildClientSchema(await ada.data(getIntrospectionQuery(all))).getType('Issue')).toBeDefined();
});

test('a refusal that ends a query early logs nothing about the reads that it cut short', async () => {
  const { errors } = await ada.graphql(`{
    issues { nodes { project { members { user { owner { id } } } } labels { name } } }
    users(first: -1) { totalCount }
  }`);
  expect(errors.map(({ extensions }) => extensions.code)).toEqual(['validation_failed']);
  await ada.data('{ now }');
  expect(tracker.errors).toEqual([]);
});

describe('documentId', () => {
  const idOf = (name) => [...manifest].find(([, source]) => source.includes(` ${name}(`))[0];
  const post = async (body) =>
    (await send(tracker.url, '/graphql', { key: ada.key, body: JSON.stringify(body) })).json();
  const get = (documentId, variables) =>
    ada.fetch(`/graphql?${new URLSearchParams({ documentId, variables: JSON.stringify(variables) })}`);

  test('runs a persisted operation, and by GET only one that reads', async () => {
    const variables = { input: { project, name: 'inbox' } };
    expect((await get(idOf('CreateFolder'), variables)).status).toBe(405);
    const { folder } = (await post({ documentId: idOf('CreateFolder'), variables })).data.saved;
    expect((await (await get(idOf('ListFolders'), { project })).json()).data.project.folders).toEqual([folder]);
  });

  test('is not_found when the manifest lacks it', async () => {
    expect((await post({ documentId: 'sha256:none' })).errors[0].extensions.code).toBe('not_found');
  });
});

test('a WebSocket that cannot check its key is told to try again, and nothing more', async () => {
  await tracker.sql`alter table keys rename to mislaid`;
  onTestFinished(() => tracker.sql`alter table mislaid rename to keys`);
  const closed = await overWebSocket(tracker.url, ada.key, '{ now }').ended;
  expect(closed).toEqual({ code: 1013, reason: 'The server failed to complete the call; its log has the cause.' });
  expect(tracker.errors.splice(0)).toHaveLength(1);
});

test('bodies too large to send together are refused without being fetched', async () => {
  const project = await ada.project();
  await ada.issues(
    project,
    Array.from({ length: 5 }, () => ({ title: 'Log' })),
  );
  await tracker.sql`
    update issues set description = repeat('x', 15000000)
    where project_id = (select id from projects where identifier = ${project})`;
  const read = (first) =>
    ada.graphql(`{ issues(filter: { project: "${project}" }, first: ${first}) { nodes { description } } }`);
  expect((await read(5)).errors[0].message).toContain('The texts selected are too large');
  expect((await read(1)).data.issues.nodes[0].description).toHaveLength(15_000_000);
});
