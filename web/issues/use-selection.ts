import { useRef, useState } from 'react';
import type { LoadedLane } from './lanes.ts';
import type { Card } from './reading.ts';

/** As many as one bulk update takes. */
export const MAX_SELECTED = 500;

export interface Selection {
  ids: ReadonlySet<string>;
  selected: Card[];
  /** All have been asked for, and the list must read on before they can be selected. */
  isTakingAll: boolean;
  takeAll(): void;
  clear(): void;
  /** `extend` takes in every row from the last one toggled. */
  toggle(index: number, extend: boolean): void;
}

/** `known` also has the cards that a change has sorted beyond the loaded rows. They stay selected. */
export function useSelection({ cards, hasMore }: LoadedLane, known: Card[]): Selection {
  const [ids, setIds] = useState<ReadonlySet<string>>(new Set());
  const [isTakingAll, setTakingAll] = useState(false);
  // By id, as rows shift when issues arrive.
  const anchor = useRef<string>(undefined);
  const selected = known.filter((card) => ids.has(card.id));

  function set(chosen: Card[]): void {
    setIds(new Set([...new Set(chosen.map((card) => card.id))].slice(0, MAX_SELECTED)));
    setTakingAll(false);
  }
  if (isTakingAll && (!hasMore || cards.length >= MAX_SELECTED)) set(cards);

  function toggle(index: number, extend: boolean): void {
    const id = cards[index]?.id ?? '';
    const from = extend ? cards.findIndex((card) => card.id === anchor.current) : -1;
    const ends = [index, from < 0 ? index : from];
    const range = cards.slice(Math.min(...ends), Math.max(...ends) + 1);
    anchor.current = id;
    set(ids.has(id) ? selected.filter((card) => !range.includes(card)) : [...selected, ...range]);
  }

  return { ids, selected, isTakingAll, takeAll: () => setTakingAll(true), clear: () => set([]), toggle };
}
