import type { AnyVariables } from 'urql';
import { backOff } from './back-off.ts';
import { client, isPassing, type Operation, problemOf, reachable } from './client.ts';
import { connected, holdOffline } from './socket.ts';

export interface Follower<Change> {
  onChange(change: Change): void;
  /** The server refused to go on from this cursor. Only reading afresh can help. */
  onEnd(): void;
}

/** Follows a project's changes from a cursor, across lost connections and restarts, until the returned function is called. */
export function follow<Change extends { cursor: string }, Variables extends { after: string }>(
  subscription: Operation<{ changes: Change }, Variables>,
  variables: NoInfer<Variables>,
  { onChange, onEnd }: Follower<Change>,
): () => void {
  let { after } = variables;
  let isStopped = false;
  let unsubscribe = (): void => {};
  let release: (() => void) | undefined;

  function backOnline(): void {
    release?.();
    release = undefined;
  }

  async function resume(): Promise<void> {
    // Requests can get through where the socket cannot, and then the screen is still not live.
    release ??= holdOffline();
    await reachable();
    if (isStopped) return;
    listen();
    if (connected.get()) backOnline();
  }

  function listen(): void {
    const source = client.subscription<{ changes: Change }>(String(subscription), {
      ...variables,
      after,
    } as AnyVariables);
    ({ unsubscribe } = source.subscribe(({ data, error }) => {
      if (error) {
        unsubscribe();
        if (isPassing(problemOf(error))) resume();
        else backOff().then(() => isStopped || onEnd());
      } else if (data) {
        after = data.changes.cursor;
        onChange(data.changes);
      }
    }));
  }

  const unwatch = connected.subscribe(() => connected.get() && backOnline());
  listen();
  return () => {
    isStopped = true;
    unwatch();
    unsubscribe();
    backOnline();
  };
}
