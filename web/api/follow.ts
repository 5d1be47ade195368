import type { AnyVariables } from 'urql';
import { graphql } from '../generated/index.ts';
import { client, type Operation, type Problem, problemOf, request } from './client.ts';
import { offline } from './socket.ts';

const RETRY_MS = [100, 300, 700, 1000, 2000];
const PASSING = ['offline', 'rate_limited', 'server_error'];

const StillSignedIn = graphql(`
  query StillSignedIn {
    viewer { id }
  }
`);

export interface Follower<Change> {
  onChange(change: Change): void;
  /** The server refused to go on, and trying again would not help. */
  onEnd(problem: Problem): void;
}

/** Follows a project's changes from a cursor, across lost connections and restarts, until the returned function is called. */
export function follow<Change extends { cursor: string }, Variables extends { after: string }>(
  subscription: Operation<{ changes: Change }, Variables>,
  variables: NoInfer<Variables>,
  { onChange, onEnd }: Follower<Change>,
): () => void {
  let { after } = variables;
  let failures = 0;
  let lastFailure = 0;
  let stop = (): void => {};

  function retry(): void {
    failures = Date.now() - lastFailure > 10_000 ? 0 : failures + 1;
    lastFailure = Date.now();
    offline.set(true);
    // A socket that is refused does not say why. A request does, and signs us out if that is the reason.
    request(StillSignedIn, {}).then(
      () => offline.set(false),
      () => {},
    );
    const timer = setTimeout(listen, RETRY_MS[Math.min(failures, RETRY_MS.length - 1)]);
    stop = () => clearTimeout(timer);
  }

  function listen(): void {
    const source = client.subscription<{ changes: Change }>(String(subscription), {
      ...variables,
      after,
    } as AnyVariables);
    const { unsubscribe } = source.subscribe(({ data, error }) => {
      if (data && !error) {
        after = data.changes.cursor;
        onChange(data.changes);
      } else if (error) {
        stop();
        const problem = problemOf(error);
        if (PASSING.includes(problem.code)) retry();
        else onEnd(problem);
      }
    });
    stop = unsubscribe;
  }

  listen();
  return () => stop();
}
