import { createClient } from 'graphql-ws';
import { Signal } from './signal.ts';

const PING_MS = 10_000;
const PONG_MS = 8000;

export const connected = new Signal(false);

/** True while anything is waiting to get through to the server. */
export const offline = new Signal(false);
let waiting = 0;

/** Counts as offline until the returned function is called. */
export function holdOffline(): () => void {
  let isHeld = true;
  offline.set(++waiting > 0);
  return () => {
    if (!isHeld) return;
    isHeld = false;
    offline.set(--waiting > 0);
  };
}

let unanswered: ReturnType<typeof setTimeout> | undefined;

/** It never retries by itself: each subscription resumes from its own cursor, which only its follower knows. */
export const socket = createClient({
  url: `${location.origin.replace(/^http/, 'ws')}/graphql`,
  retryAttempts: 0,
  keepAlive: PING_MS,
  lazyCloseTimeout: 5000,
  connectionAckWaitTimeout: PONG_MS,
  on: {
    connected: () => connected.set(true),
    // A connection that died silently, as after sleep, shows only by not answering.
    ping(received) {
      if (!received) unanswered = setTimeout(() => socket.terminate(), PONG_MS);
    },
    pong: () => clearTimeout(unanswered),
    closed() {
      clearTimeout(unanswered);
      connected.set(false);
    },
  },
});

addEventListener('offline', () => socket.terminate());
