// Runs the examples of docs/graphql.md in order, on one new instance.
import { createClient } from 'graphql-ws';
import { expect, test } from 'vitest';
import WebSocket from 'ws';
import { apiOver } from '../support/client.ts';
import { trackerForFile } from '../support/tracker.ts';
import { blocksOf, read } from './markdown.ts';

const guide = read('docs/graphql.md');
const tracker = await trackerForFile();
const api = apiOver(tracker.url, await tracker.key('admin'));

/** Each graphql block, with the `json variables`, `json response` and `json events` blocks that follow it. */
const examples = [];
for (const { info, text, line } of blocksOf(guide)) {
  if (info === 'graphql') examples.push({ query: text, line });
  if (!info.startsWith('json')) continue;
  const [, part] = /^json (variables|response|events)$/.exec(info) ?? [];
  if (!part || part in examples.at(-1)) throw new Error(`The JSON at line ${line} of the guide belongs to no example`);
  examples.at(-1)[part] = JSON.parse(text);
}

const post = (body, headers = {}) =>
  api.fetch('/graphql', {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: JSON.stringify(body),
  });

async function* overWebSocket(operation) {
  const client = createClient({
    url: `${tracker.url.replace('http', 'ws')}/graphql`,
    webSocketImpl: WebSocket,
    connectionParams: { authorization: `Bearer ${api.key}` },
  });
  try {
    yield* client.iterate(operation);
  } finally {
    await client.dispose();
  }
}

async function* overEventStream(operation) {
  const response = await post(operation, { accept: 'text/event-stream' });
  let pending = '';
  for await (const chunk of response.body.pipeThrough(new TextDecoderStream())) {
    const messages = (pending + chunk).split('\n\n');
    pending = messages.pop();
    for (const message of messages) {
      const [, data] = /^event: next\ndata: (.*)$/m.exec(message) ?? [];
      if (data) yield JSON.parse(data);
    }
  }
}

/** The events up to the project's latest change, so that one too many or too few shows. */
async function replayed(stream) {
  const { project } = await api.data('{ project(identifier: "APP") { cursor } }');
  const events = [];
  for await (const event of stream) {
    events.push(event);
    if (event.errors || event.data.changes.cursor === project.cursor) break;
  }
  return events;
}

const withoutLocations = ({ errors, ...rest }) => ({
  ...rest,
  ...(errors && { errors: errors.map(({ locations: _, ...error }) => error) }),
});

test('the guide shows responses, and a subscription', () => {
  expect(examples.some((example) => example.response)).toBe(true);
  expect(examples.some((example) => example.events)).toBe(true);
});

test.each(examples)('the example at line $line answers as shown', async ({ query, variables, response, events }) => {
  if (events) {
    for (const subscribe of [overWebSocket, overEventStream])
      expect(await replayed(subscribe({ query, variables }))).toEqual(events);
  } else if (response) {
    expect(withoutLocations(await api.graphql(query, variables))).toEqual(response);
  } else {
    await api.data(query, variables);
  }
});

test('the persisted operation that the guide looks up runs by its id', async () => {
  const [, opening] = /text\.includes\("([^"]+)"\)/.exec(guide);
  const manifest = JSON.parse(read('schema/persisted-operations.json'));
  const documentId = Object.keys(manifest).find((id) => manifest[id].includes(opening));
  const response = await post({ documentId, variables: { project: 'APP' } });
  expect(await response.json()).toMatchObject({ data: { project: { labels: [{ name: 'bug' }] } } });
});
