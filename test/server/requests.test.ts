import { once } from 'node:events';
import { request } from 'node:http';
import { describe, expect, test } from 'vitest';
import { MCP_HEADERS, send, toolCall } from '../support/http.ts';
import { trackerForFile } from '../support/tracker.ts';

const tracker = await trackerForFile();
const ada = await tracker.user('ada');
const ask = (path, init) => send(tracker.url, path, { key: ada.key, ...init });

const LIMIT = 16 * 1024 * 1024;
const VIEWER = '{"query":"{ viewer { username } }"}';

describe.each([
  ['/graphql', VIEWER],
  ['/mcp', toolCall('list_resources', { resource_type: 'project' })],
])('%s', (path, body) => {
  test('takes a body of 16 MiB', async () => {
    expect((await ask(path, { body: body.padEnd(LIMIT) })).status).toBe(200);
  });

  test('answers 413 to one byte more, whether or not its length is declared', async () => {
    for (const framing of [{}, { 'transfer-encoding': 'chunked' }]) {
      const reply = await ask(path, {
        body: body.padEnd(LIMIT + 1),
        headers: { connection: 'keep-alive', ...framing },
      });
      expect(reply.status).toBe(413);
    }
    expect((await ask(path, { body })).status).toBe(200);
  });

  test('logs no failure when a client leaves in the middle of its body', async () => {
    const headers = { ...MCP_HEADERS, authorization: `Bearer ${ada.key}`, expect: '100-continue' };
    for (const waits of [false, true]) {
      const sent = request(`${tracker.url}${path}`, { method: 'POST', headers, agent: false }).on('error', () => {});
      await once(sent, 'continue');
      sent.write(body.slice(0, 10));
      if (waits) await ask(path, { body });
      sent.destroy();
      expect((await ask(path, { body })).status).toBe(200);
    }
    expect(tracker.errors).toEqual([]);
  });

  test('ignores an offer of HTTP/2', async () => {
    const headers = {
      connection: 'Upgrade, HTTP2-Settings',
      upgrade: 'h2c',
      'http2-settings': 'AAMAAABkAAQCAAAAAAIAAAAA',
    };
    const reply = await ask(path, { body, headers });
    expect([reply.status, reply.text]).toEqual([200, (await ask(path, { body })).text]);
  });
});

const DEEP = `${'['.repeat(100_000)}${']'.repeat(100_000)}`;

test.each([
  '',
  '{',
  'null',
  '7',
  '[]',
  `[${VIEWER}]`,
  '{}',
  '{"query":7}',
  '{"query":"{ now }","variables":"x"}',
  '{"query":"{ now }","variables":[]}',
  '{"query":"{ now }","operationName":{"toString":1}}',
  '{"query":"{ now }","extra":1}',
  '{"documentId":{"toString":1}}',
  '{"query":"{ now }","documentId":"x"}',
  `{"query":"{ now }","variables":{"deep":${DEEP}}}`,
])('/graphql refuses the body %#', async (body) => {
  const reply = await ask('/graphql', { body });
  expect(reply.status).toBeLessThan(500);
  expect(reply.json()).toEqual({
    errors: [expect.objectContaining({ extensions: { code: 'validation_failed', retryable: false, details: {} } })],
  });
});

test('/graphql reads a query from a GET, but no mutation and no bad JSON', async () => {
  const get = (params) => ask(`/graphql?${new URLSearchParams(params)}`, { method: 'GET' });
  expect((await get({ query: '{ viewer { username } }' })).json().data.viewer.username).toBe('ada');
  expect((await get({ query: 'mutation { keyCreate(input: {}) { secret } }' })).status).toBe(405);
  const reply = await get({ query: '{ now }', variables: '{' });
  expect([reply.status, reply.json().errors[0].extensions.code]).toEqual([400, 'validation_failed']);
});

test.each([
  '',
  '{',
  'null',
  '{}',
  '{"jsonrpc":"2.0","id":1,"method":7}',
  '{"jsonrpc":"2.0","id":1,"method":"no/such"}',
  DEEP,
])('/mcp refuses the body %#', async (body) => {
  const reply = await ask('/mcp', { body });
  expect(reply.status).toBeLessThan(500);
  expect([-32700, -32600, -32601, -32602]).toContain(reply.json().error.code);
});

test('a binding that cannot be a project is a refusal', async () => {
  const { result } = (await ask('/mcp?project=%00%ff', { body: toolCall('list_issues') })).json();
  expect(result._meta.error.code).toBe('not_found');
});

test('other paths and methods are told what is served', async () => {
  for (const path of ['/api/nothing', '/assets/%', '/assets/gone.js', '/.well-known/x']) {
    const reply = await ask(path, { method: 'GET' });
    expect([reply.status, reply.json().errors[0].message]).toEqual([404, expect.stringContaining('/mcp')]);
  }
  for (const method of ['GET', 'DELETE']) {
    expect(await ask('/mcp', { method })).toMatchObject({ status: 405, headers: { allow: 'POST' } });
  }
  expect((await ask('/graphql', { method: 'PUT', body: VIEWER })).status).toBe(405);
  expect((await ask('/graphql', { body: VIEWER, headers: { 'content-type': 'text/plain' } })).status).toBe(415);
});

test('GraphiQL is served whole, without a key', async () => {
  const page = await send(tracker.url, '/graphql', { method: 'GET', headers: { accept: 'text/html' } });
  expect(page.status).toBe(200);
  expect(page.text.includes('<title>Waypost GraphiQL</title>')).toBe(true);
  expect(page.text.length).toBeGreaterThan(1_000_000);
  expect(page.text.match(/<(?:script|link)\b[^>]{0,200}(?:src|href)="(?:https?:)?\/\/.{0,80}/g)).toBeNull();
  expect(page.text.match(/unpkg\.com|cdn\.jsdelivr\.net|fonts\.googleapis\.com/g)).toBeNull();
});
