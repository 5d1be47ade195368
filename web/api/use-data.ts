import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { type AnyVariables, useQuery } from 'urql';
import {
  asProblem,
  client,
  type Found,
  isPassing,
  type Operation,
  type Problem,
  problemOf,
  request,
} from './client.ts';
import { type Concern, useRefresh } from './refresh.ts';

export interface Loading<Data> {
  data: Data | undefined;
  problem: Problem | undefined;
}

/** A query that stays current. While the server cannot be reached, it keeps what it last had. */
export function useData<Data, Variables>(
  operation: Operation<Data, Variables>,
  variables: NoInfer<Variables>,
  concern: Concern = () => false,
): Loading<Found<Data>> {
  const [query, given] = [String(operation), variables as AnyVariables];
  const [{ data, error, fetching }] = useQuery<Found<Data>>({ query, variables: given });
  // urql joins a request to an identical one in flight, which may be too old. Its result reaches the hook either way.
  useRefresh(concern, async () => {
    if (fetching) await client.query(query, given);
    await client.query(query, given);
  });
  const key = JSON.stringify(variables);
  const problem = error && problemOf(error);
  const [kept, keep] = useState<{ key: string; data: Found<Data> }>();
  if (data && !problem && data !== kept?.data) keep({ key, data });
  if (!problem) return { data: data ?? kept?.data, problem };
  return isPassing(problem) && kept?.key === key
    ? { data: kept.data, problem: undefined }
    : { data: undefined, problem };
}

interface Window<Node> {
  nodes: Node[];
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
}

export interface Paged<Node> extends Loading<Node[]> {
  /** Absent at the end of the list. */
  loadMore: (() => Promise<void>) | undefined;
}

/** A list that is read a window at a time, and stays current as far as it has been read. */
export function usePaged<Data, Variables extends { after?: string | null }, Node>(
  operation: Operation<Data, Variables>,
  variables: NoInfer<Variables>,
  windowOf: (data: Found<Data>) => Window<Node>,
  concern: Concern = () => false,
): Paged<Node> {
  const [state, setState] = useState<{ key?: string; windows?: Window<Node>[]; problem?: Problem }>({});
  const key = JSON.stringify(variables);
  const latest = useRef({ turn: 0, settled: 0, wanted: 1 });

  async function read(have: Window<Node>[]): Promise<void> {
    const turn = ++latest.current.turn;
    const windows = [...have];
    try {
      while (windows.length < latest.current.wanted && windows.at(-1)?.pageInfo.hasNextPage !== false) {
        windows.push(windowOf(await request(operation, { ...variables, after: windows.at(-1)?.pageInfo.endCursor })));
      }
      latest.current.settled = turn;
      if (turn === latest.current.turn) setState({ key, windows });
    } catch (error) {
      const problem = asProblem(error);
      if (turn === latest.current.turn)
        setState((before) => (isPassing(problem) && before.key === key ? before : { problem }));
    }
  }

  const restart = useEffectEvent((_variables: string) => {
    latest.current.wanted = 1;
    read([]);
  });
  useEffect(() => restart(key), [key]);
  useRefresh(concern, () => read([]));

  const { windows, problem } = state;
  function loadMore(): Promise<void> {
    latest.current.wanted = (windows?.length ?? 0) + 1;
    // A read in flight may be bringing changes, which this one must not lose.
    return read(latest.current.settled === latest.current.turn ? (windows ?? []) : []);
  }
  return {
    data: windows?.flatMap((window) => window.nodes),
    problem,
    loadMore: windows?.at(-1)?.pageInfo.hasNextPage ? loadMore : undefined,
  };
}
