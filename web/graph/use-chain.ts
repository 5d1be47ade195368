import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { asProblem, request } from '../api/client.ts';
import { about, useRefresh } from '../api/refresh.ts';
import type { Loading } from '../api/use-data.ts';
import { graphql } from '../generated/index.ts';
import { isClosed } from '../issues/vocabulary.tsx';
import type { Dependency } from './layout.ts';

const Neighbours = graphql(`
  query Neighbours($identifiers: [String!]!) {
    issues(filter: { identifiers: $identifiers }, first: 200) {
      nodes { ...IssueMention blockedBy { ...IssueMention } blocks { ...IssueMention } }
    }
  }
`);

/** In each direction. More could not be read as a picture. */
const MAX_ISSUES = 200;

export const holds = ({ blocker, blocked }: Dependency): boolean =>
  blocker.status !== 'DONE' && !isClosed(blocked.status);

/** Follows links away from an issue, a step at a time, into any project. */
async function walk(start: string, toward: keyof Dependency): Promise<{ links: Dependency[]; isCut: boolean }> {
  const links: Dependency[] = [];
  const reached = new Set([start]);
  let identifiers = [start];
  while (identifiers.length > 0 && reached.size <= MAX_ISSUES) {
    const { issues } = await request(Neighbours, { identifiers });
    const step = issues.nodes
      .flatMap(({ blockedBy, blocks, ...issue }) =>
        toward === 'blocker'
          ? blockedBy.map((blocker) => ({ blocker, blocked: issue }))
          : blocks.map((blocked) => ({ blocker: issue, blocked })),
      )
      .filter(holds);
    links.push(...step);
    identifiers = [...new Set(step.map((link) => link[toward].identifier))].filter((each) => !reached.has(each));
    for (const each of identifiers) reached.add(each);
  }
  return { links, isCut: identifiers.length > 0 };
}

/** All that an issue waits for and all that waits for it, kept current. */
export function useChain(identifier: string): Loading<{ links: Dependency[]; isCut: boolean }> {
  const [chain, setChain] = useState<ReturnType<typeof useChain>>({ data: undefined, problem: undefined });
  const turns = useRef(0);
  async function read(): Promise<void> {
    const turn = ++turns.current;
    try {
      const [up, down] = await Promise.all([walk(identifier, 'blocker'), walk(identifier, 'blocked')]);
      const data = { links: [...up.links, ...down.links], isCut: up.isCut || down.isCut };
      if (turn === turns.current) setChain({ data, problem: undefined });
    } catch (error) {
      if (turn === turns.current) setChain(({ data }) => ({ data, problem: asProblem(error) }));
    }
  }
  const start = useEffectEvent(read);
  useEffect(() => void start(), []);
  useRefresh(about('ISSUE', 'PROJECT'), read);
  return chain;
}
