import {
  type ElementEventBasePayload,
  monitorForElements,
} from '@atlaskit/pragmatic-drag-and-drop/adapter/element-adapter';
import { type FocusEvent, type KeyboardEvent, useEffect, useEffectEvent, useState } from 'react';
import type { LiveIssues } from '../issues/live-issues.ts';
import type { Card } from '../issues/reading.ts';
import type { Column } from './columns.tsx';
import { drop, gapAt, indexIn, type Move, placeOf } from './moves.ts';

const ARROWS: Record<string, [across: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export interface Moves {
  move: Move | undefined;
  focus: { card: Card } | undefined;
  /** For screen readers. */
  announcement: string;
  onKeyDown(event: KeyboardEvent): void;
  onFocus(event: FocusEvent): void;
  onBlur(): void;
}

function pointerMove({ source, location }: ElementEventBasePayload): Move | undefined {
  const target = location.current.dropTargets[0]?.data;
  const card = source.data.card as Card | undefined;
  return card && { card, columnKey: String(target?.columnKey), index: Number(target?.index), by: 'pointer' };
}

/** Moving cards, by dragging or with Space and the arrow keys. Both end in the same drop. */
export function useMoves(issues: LiveIssues, columns: Column[], canWrite: boolean): Moves {
  const [move, setMove] = useState<Move>();
  const [focus, setFocus] = useState<Moves['focus']>();
  const [announcement, announce] = useState('');
  const columnOf = ({ columnKey }: Move): Column | undefined => columns.find((column) => column.key === columnKey);

  function find(identifier: string | undefined): { card: Card; column: Column } | undefined {
    for (const column of columns) {
      const card = column.cards.find((each) => each.identifier === identifier);
      if (card) return { card, column };
    }
    return undefined;
  }

  function finish(ended: Move | undefined): void {
    const column = ended && columnOf(ended);
    // It may have changed, or left the board, while it was held.
    const card = find(ended?.card.identifier)?.card;
    if (column && card) drop(issues, { ...ended, card }, column);
    announce(column && card ? `${card.identifier} dropped in ${column.name}.` : 'Move cancelled.');
    setMove(undefined);
  }

  if (move?.by === 'keyboard' && !(canWrite && columnOf(move) && find(move.card.identifier))) finish(undefined);

  const onDrop = useEffectEvent((event: ElementEventBasePayload) => finish(pointerMove(event)));
  useEffect(() => {
    function onDrag(event: ElementEventBasePayload): void {
      const next = pointerMove(event);
      setMove((now) => (now?.columnKey === next?.columnKey && Object.is(now?.index, next?.index) ? now : next));
    }
    return monitorForElements({ onDragStart: onDrag, onDrag, onDrop: (event) => onDrop(event) });
  }, []);

  function aim(card: Card, column: Column, place: number): void {
    const next: Move = { card, columnKey: column.key, index: gapAt(place, column, card), by: 'keyboard' };
    setMove(next);
    announce(`Moving ${card.identifier}: ${column.name}, position ${placeOf(next, column) + 1}.`);
  }

  /** Returns whether the key meant something. */
  function whileHolding(held: Move, key: string): boolean {
    const column = columnOf(held);
    const [across = 0, down] = ARROWS[key] ?? [];
    if (column && down !== undefined)
      aim(held.card, columns[columns.indexOf(column) + across] ?? column, placeOf(held, column) + down);
    else if (key === ' ' || key === 'Enter' || key === 'Escape') {
      finish(key === 'Escape' ? undefined : held);
      setFocus({ card: held.card });
    } else return false;
    return true;
  }

  function onCard(card: Card, column: Column, key: string): boolean {
    const index = indexIn(column, card);
    if (key === ' ' && canWrite) {
      setFocus({ card });
      aim(card, column, index);
    } else if (ARROWS[key]) {
      const [across, down] = ARROWS[key];
      const filled = columns.filter((each) => each.cards.length > 0);
      const { cards } = filled[filled.indexOf(column) + across] ?? column;
      setFocus({ card: cards[Math.max(0, Math.min(index + down, cards.length - 1))] ?? card });
    } else return false;
    return true;
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const on = find((event.target as HTMLElement).dataset.card);
    if (move ? whileHolding(move, event.key) : on && onCard(on.card, on.column, event.key)) event.preventDefault();
  }

  function onFocus({ target }: FocusEvent): void {
    const card = target.matches(':focus-visible') ? find((target as HTMLElement).dataset.card)?.card : undefined;
    setFocus((now) => (now?.card.id === card?.id ? now : card && { card }));
  }

  function onBlur(): void {
    if (move?.by === 'keyboard') finish(undefined);
    // Once the focus has left the board, a card that moves must not pull it back.
    setTimeout(() => document.activeElement?.hasAttribute('data-card') || setFocus(undefined));
  }

  return { move, focus, announcement, onKeyDown, onFocus, onBlur };
}
