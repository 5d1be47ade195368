import { createClient } from 'graphql-ws';
import { Signal } from './signal.ts';

const PING_MS = 10_000;
const PONG_MS = 8000;

export const offline = new Signal(false);

let unanswered: ReturnType<typeof setTimeout> | undefined;

/** It never retries by itself: each subscription resumes from its own cursor, which only its follower knows. */
export const socket = createClient({
  url: `${location.origin.replace(/^http/, 'ws')}/graphql`,
  retryAttempts: 0,
  keepAlive: PING_MS,
  lazyCloseTimeout: 5000,
  connectionAckWaitTimeout: PONG_MS,
  on: {
    connected: () => offline.set(false),
    // A connection that died silently, as after sleep, shows only by not answering.
    ping(received) {
      if (!received) unanswered = setTimeout(() => socket.terminate(), PONG_MS);
    },
    pong: () => clearTimeout(unanswered),
    closed: () => clearTimeout(unanswered),
  },
});

addEventListener('offline', () => socket.terminate());
