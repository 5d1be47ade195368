import { once } from 'node:events';
import { describe, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { isDirectLoopback, Origins } from '../../src/server/origins.ts';
import { connect } from '../support/client.ts';
import { send, toolCall } from '../support/http.ts';
import { startTracker, trackerForFile } from '../support/tracker.ts';

const PUBLIC = 'https://tracker.example.com';
const tracker = await trackerForFile({ publicUrl: `${PUBLIC}/` });
const ada = await tracker.user('ada');
const { host } = new URL(tracker.url);

const BODIES = { '/graphql': '{"query":"{ viewer { username } }"}', '/mcp': toolCall('get_briefing') };
const ask = (path, key, headers) => send(tracker.url, path, { key, headers, body: BODIES[path] });

async function upgradeStatus(path, headers) {
  const socket = new WebSocket(`ws://${host}${path}`, 'graphql-transport-ws', { headers });
  const status = await Promise.race([
    once(socket, 'open').then(() => 101),
    once(socket, 'unexpected-response').then(([, response]) => response.statusCode),
  ]);
  socket.on('error', () => {}).terminate();
  return status;
}

describe('Host and Origin', () => {
  test.each([
    [{}, true],
    [{ host: 'localhost:4747' }, true],
    [{ host: '[::1]:4747' }, true],
    [{ host: 'tracker.example.com' }, true],
    [{ origin: tracker.url }, true],
    [{ host: 'tracker.example.com', origin: PUBLIC }, true],
    [{ host: 'other.example' }, false],
    [{ host: 'localhost.other.example' }, false],
    [{ host: 'other.example@localhost' }, false],
    [{ host: '192.0.2.1' }, false],
    [{ host: 'other.example', origin: 'http://other.example' }, false],
    [{ origin: 'https://other.example' }, false],
    [{ origin: 'http://127.0.0.1:1' }, false],
    [{ origin: 'null' }, false],
    [{ host: 'tracker.example.com', origin: 'http://tracker.example.com' }, false],
  ])('%j is let in: %s', async (headers, allowed) => {
    for (const path of ['/graphql', '/mcp']) {
      const reply = await ask(path, ada.key, headers);
      expect(reply.status).toBe(allowed ? 200 : 403);
      expect(reply.headers['access-control-allow-origin']).toBeUndefined();
    }
    expect(await upgradeStatus('/graphql', headers)).toBe(allowed ? 101 : 403);
  });

  test('a refused Host is told the setting that would admit it', async () => {
    expect((await ask('/graphql', ada.key, { host: 'other.example' })).text).toContain('WAYPOST_PUBLIC_URL');
  });

  test('a server that listens beyond loopback answers to any address, but to no unknown name', () => {
    const origins = new Origins(undefined, '0.0.0.0');
    expect(origins.objectionTo({ headers: { host: '192.0.2.1:4747' } })).toBeUndefined();
    expect(origins.objectionTo({ headers: { host: 'other.example' } })).toContain('Host');
    expect(origins.linkOrigin({ headers: { host: '192.0.2.1:4747' } })).toBeUndefined();
  });

  test('only the GraphQL path takes a WebSocket', async () => {
    expect(await upgradeStatus('/mcp')).toBe(404);
  });

  test('the health check needs neither a key nor a known Host', async () => {
    const reply = await send(tracker.url, '/healthz', { method: 'GET', headers: { host: 'balancer.example' } });
    expect([reply.status, reply.json()]).toEqual([200, { status: 'ready' }]);
  });
});

describe('credentials', () => {
  test.each(['/graphql', '/mcp', '/api/attachments/1', '/api/stop'])(
    '%s answers 401 without a valid key',
    async (path) => {
      for (const authorization of [undefined, 'Bearer', 'Bearer wp_wrong', `Basic ${ada.key}`, ada.key]) {
        const reply = await ask(path, undefined, authorization && { authorization });
        expect(reply.status).toBe(401);
        expect(reply.headers['www-authenticate']).toMatch(/^Bearer/);
        expect(reply.json().errors[0].extensions).toMatchObject({ code: 'auth_required', retryable: false });
      }
    },
  );

  test('the operator credential acts as the first administrator', async () => {
    expect((await ask('/graphql', tracker.operator.key)).json().data.viewer.username).toBe('admin');
  });

  test.each([
    { 'x-forwarded-for': '192.0.2.1' },
    { 'x-forwarded-proto': 'https' },
    { 'x-real-ip': '192.0.2.1' },
    { forwarded: 'for=192.0.2.1' },
    { via: '1.1 proxy' },
    { host: 'tracker.example.com' },
  ])('through a proxy (%j) a key works and the operator credential does not', async (headers) => {
    expect((await ask('/graphql', ada.key, headers)).status).toBe(200);
    for (const path of ['/graphql', '/mcp', '/api/stop']) {
      expect((await ask(path, tracker.operator.key, headers)).status).toBe(401);
    }
  });

  test('a request from another machine is not direct, whatever Host it claims', () => {
    const from = (remoteAddress) => isDirectLoopback({ socket: { remoteAddress }, headers: { host: 'localhost' } });
    expect(['127.0.0.1', '::1', '::ffff:127.0.0.1', '192.0.2.1', undefined].map(from)).toEqual([
      true,
      true,
      true,
      false,
      false,
    ]);
  });

  test("an administrator's key cannot stop the server", async () => {
    expect((await ask('/api/stop', await tracker.key('admin'))).status).toBe(401);
  });
});

describe('links', () => {
  test('point at the public URL', async () => {
    const project = await ada.project();
    const issue = await ada.issue(project, 'Linked');
    const linked = await connect(tracker.url, ada.key, '');
    expect(await linked.call('get_issue', { identifier: issue })).toContain(
      `[${issue}](${PUBLIC}/${project}/issues/${issue})`,
    );
    expect(await ada.call('get_issue', { identifier: issue })).not.toContain(PUBLIC);
  });

  test('point at the loopback Host when there is none', async () => {
    const local = await startTracker();
    onTestFinished(local.stop);
    const bob = await local.user('bob');
    const project = await bob.project();
    const body = toolCall('get_issue', { identifier: await bob.issue(project, 'Linked') });
    const reply = await send(local.url, '/mcp', { key: bob.key, headers: { host: 'localhost:4747' }, body });
    expect(reply.text).toContain(`(http://localhost:4747/${project}/issues/${project}-1)`);
  });
});
