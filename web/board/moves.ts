import type { Card, LiveIssues } from '../issues/live-issues.ts';
import { ORDERS } from '../issues/orders.ts';
import type { Column } from './columns.tsx';

/** A card in the hand, and the gap that it would drop into: before the card at `index` of the column. */
export interface Move {
  card: Card;
  columnKey: string;
  index: number;
  by: 'pointer' | 'keyboard';
}

export const canArrange = (column: Column): boolean => column.order === ORDERS.manual;

export const indexIn = (column: Column, card: Card): number => column.cards.findIndex((each) => each.id === card.id);

/** The place that the card would have among the column's other cards. */
export function placeOf({ card, index }: Move, column: Column): number {
  const from = indexIn(column, card);
  return from >= 0 && from < index ? index - 1 : index;
}

/** The gap for a place among the column's other cards. */
export function gapAt(place: number, column: Column, card: Card): number {
  const from = indexIn(column, card);
  const others = column.cards.length - (from >= 0 ? 1 : 0);
  const within = canArrange(column) ? Math.max(0, Math.min(place, others)) : 0;
  return from >= 0 && from < within ? within + 1 : within;
}

/** Undefined when the card's own order already puts it there. */
function sortOrderBetween(before: Card | undefined, after: Card | undefined, card: Card): number | undefined {
  const isInPlace =
    (!before || ORDERS.manual.compare(before, card) < 0) && (!after || ORDERS.manual.compare(card, after) < 0);
  if (isInPlace) return undefined;
  // Just past a last card, and never on a whole number, which the next new issue could be given.
  const low = before?.sortOrder ?? (after?.sortOrder ?? 0) - 1;
  const high = after?.sortOrder ?? Math.floor(low) + 1;
  const middle = (low + high) / 2;
  return Number.isInteger(middle) && high > low ? middle + Math.min(0.5, (high - low) / 4) : middle;
}

export function drop(issues: LiveIssues, move: Move, column: Column): void {
  const { card } = move;
  const others = column.cards.filter((each) => each.id !== card.id);
  const place = placeOf(move, column);
  const sortOrder = canArrange(column) ? sortOrderBetween(others[place - 1], others[place], card) : undefined;
  const arranged = sortOrder === undefined ? {} : { sortOrder };
  if (others.length < column.cards.length) {
    if (sortOrder !== undefined) issues.update(card, arranged, arranged);
    return;
  }
  issues.update(
    card,
    { ...column.fields, ...arranged, updatedAt: new Date().toISOString() },
    { ...column.input, ...arranged },
  );
}
