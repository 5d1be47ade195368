import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { type AnyVariables, useQuery } from 'urql';
import { asProblem, type Found, type Operation, type Problem, problemOf, request } from './client.ts';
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
  const [{ data, error, fetching }] = useQuery<Found<Data>>({
    query: String(operation),
    variables: variables as AnyVariables,
  });
  // urql joins a request to an identical one in flight, which may be too old. Its result reaches the hook either way.
  useRefresh(concern, async () => {
    if (fetching) await request(operation, variables).catch(() => {});
    await request(operation, variables);
  });
  const problem = error && problemOf(error);
  const [kept, keep] = useState<Found<Data>>();
  if (data && !problem && data !== kept) keep(data);
  if (problem?.code === 'offline' && kept) return { data: kept, problem: undefined };
  return problem ? { data: undefined, problem } : { data: data ?? kept, problem: undefined };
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
  const [state, setState] = useState<{ windows?: Window<Node>[]; problem?: Problem }>({});
  const latest = useRef({ turn: 0, settled: 0, wanted: 1 });

  async function read(have: Window<Node>[]): Promise<void> {
    const turn = ++latest.current.turn;
    const windows = [...have];
    try {
      while (windows.length < latest.current.wanted && windows.at(-1)?.pageInfo.hasNextPage !== false) {
        windows.push(windowOf(await request(operation, { ...variables, after: windows.at(-1)?.pageInfo.endCursor })));
      }
      latest.current.settled = turn;
      if (turn === latest.current.turn) setState({ windows });
    } catch (error) {
      const problem = asProblem(error);
      if (turn === latest.current.turn)
        setState((before) => (problem.code === 'offline' && before.windows ? before : { problem }));
    }
  }

  const restart = useEffectEvent((_variables: string) => {
    latest.current.wanted = 1;
    read([]);
  });
  const key = JSON.stringify(variables);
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
