import { once } from 'node:events';
import { request } from 'node:http';
import { createConnection } from 'node:net';
import { json } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { Listener } from '../../src/server/listener.ts';
import { connect } from '../support/client.ts';
import { holdPort, MCP_HEADERS, send, toolCall } from '../support/http.ts';
import { createStorage } from '../support/storage.ts';
import { startTracker } from '../support/tracker.ts';

test('a stop finishes the write in flight, takes no new request, and the same key works after it', async () => {
  const storage = await createStorage();
  onTestFinished(storage.remove);
  const first = await startTracker({ storage });
  const ada = await first.user('ada');
  const project = await ada.project();
  const { port } = new URL(first.url);

  // Neither a connection that says nothing nor a refused upgrade that is never closed may keep the server up.
  const [silent, lingering] = [0, 1].map(() => createConnection({ host: '127.0.0.1', port, allowHalfOpen: true }));
  onTestFinished(() => void [silent, lingering].map((socket) => socket.destroy()));
  lingering.write('GET /nothing HTTP/1.1\r\nhost: localhost\r\nconnection: upgrade\r\nupgrade: websocket\r\n\r\n');
  await once(lingering, 'data');

  const headers = { ...MCP_HEADERS, authorization: `Bearer ${ada.key}`, expect: '100-continue' };
  const inFlight = request(`${first.url}/mcp`, { method: 'POST', headers });
  await once(inFlight, 'continue');
  const stopped = first.stop();
  await expect(send(first.url, '/healthz')).rejects.toMatchObject({ code: 'ECONNREFUSED' });
  await once(silent.resume(), 'end');
  const [response] = await once(inFlight.end(toolCall('create_issue', { project, title: 'Just in time' })), 'response');
  expect((await json(response)).result.content[0].text).toContain(`${project}-1`);
  await stopped;

  const second = await startTracker({ storage });
  onTestFinished(second.stop);
  const again = await connect(second.url, ada.key);
  expect(await again.call('get_issue', { identifier: `${project}-1` })).toContain('Just in time');
  expect((await send(second.url, '/graphql', { key: first.operator.key })).status).toBe(401);
});

test('until it is ready, a server tells every caller to try again', async () => {
  const listener = await Listener.bind('127.0.0.1', 0);
  onTestFinished(() => listener.drain());
  const reply = await send(listener.url, '/healthz', { method: 'GET' });
  expect([reply.status, reply.json().errors[0].extensions.retryable]).toEqual([503, true]);
});

test('a server whose port is optional takes another when it is busy', async () => {
  const held = await holdPort();
  const listener = await Listener.bind('127.0.0.1', held.port, true);
  onTestFinished(() => listener.drain());
  expect(listener.url).not.toBe(held.url);
});
