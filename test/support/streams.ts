// One operation over each streaming transport, behind one interface: `results` so far, `ended`, and the reader's controls.
import { request } from 'node:http';
import { createClient } from 'graphql-ws';
import { onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { deferred } from './waiting.ts';

/** `ended` gives the close frame, if the server closed the socket. */
export function overWebSocket(url, key, query, variables) {
  const [results, ended] = [[], deferred()];
  let socket = null;
  const client = createClient({
    url: `${url.replace('http', 'ws')}/graphql`,
    webSocketImpl: WebSocket,
    connectionParams: { authorization: `Bearer ${key}` },
    retryAttempts: 0,
    on: {
      opened(opened) {
        socket = opened;
      },
    },
  });
  const sink = {
    next: (result) => results.push(result),
    complete: ended.resolve,
    error(error) {
      if (Array.isArray(error)) results.push({ errors: error });
      ended.resolve(Array.isArray(error) ? undefined : { code: error.code, reason: error.reason });
    },
  };
  client.subscribe({ query, variables }, sink);
  const leave = () => socket?.terminate();
  onTestFinished(leave);
  return { results, ended: ended.promise, leave, pause: () => socket.pause(), resume: () => socket.resume() };
}

export function overEventStream(url, key, query, variables) {
  const [results, ended] = [[], deferred()];
  const headers = { authorization: `Bearer ${key}`, accept: 'text/event-stream', 'content-type': 'application/json' };
  let stream = null;
  const sent = request(`${url}/graphql`, { method: 'POST', headers, agent: false }, (response) => {
    stream = response.setEncoding('utf8').on('close', ended.resolve);
    let partial = '';
    response.on('data', (chunk) => {
      const lines = chunk.split('\n');
      lines[0] = partial + lines[0];
      partial = lines.pop();
      for (const line of lines) if (line.startsWith('data: ')) results.push(JSON.parse(line.slice(6)));
    });
  });
  sent.on('error', ended.resolve).end(JSON.stringify({ query, variables }));
  const leave = () => void sent.destroy();
  onTestFinished(leave);
  return { results, ended: ended.promise, leave, pause: () => stream.pause(), resume: () => stream.resume() };
}
