import type { LiveIssues } from '../issues/live-issues.ts';
import { ORDERS } from '../issues/orders.ts';
import type { Card } from '../issues/reading.ts';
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

/** Of a sort order's size, the least gap that is safe from rounding. */
const LEAST_STEP = 1e-12;

/**
 * The sort orders that put a card at a place among the others, its own last. Where its neighbours tie or are too close
 * together, the cards above move up to make room. Empty when it is already there.
 */
function arrange(card: Card, others: Card[], place: number): [Card, number][] {
  const [before, after] = [others[place - 1], others[place]];
  const { compare } = ORDERS.manual;
  if ((!before || compare(before, card) < 0) && (!after || compare(card, after) < 0)) return [];
  // A last card stays short of the next whole number, which a new issue could be given.
  const high = after?.sortOrder ?? Math.floor(before?.sortOrder ?? 0) + 1;
  const size = Math.max(1, Math.abs(high));
  for (let first = place; ; first--) {
    const low = others[first - 1]?.sortOrder ?? high - Math.max(1, size / 1e6);
    const step = (high - low) / (place - first + 2);
    if (first === 0 || step > size * LEAST_STEP)
      return [...others.slice(first, place), card].map((each, index) => [each, low + step * (index + 1)]);
  }
}

export function drop(issues: LiveIssues, move: Move, column: Column): void {
  const { card } = move;
  const others = column.cards.filter((each) => each.id !== card.id).concat(column.next ?? []);
  const orders = canArrange(column) ? arrange(card, others, placeOf(move, column)) : [];
  const own = orders.pop();
  for (const [neighbour, sortOrder] of orders) issues.update(neighbour, { sortOrder }, { sortOrder });
  const arranged = own && { sortOrder: own[1] };
  if (indexIn(column, card) < 0) {
    // Just after the latest change there, as this machine's clock may be behind the server's.
    const updatedAt = new Date(
      Math.max(Date.now(), Date.parse(others[0]?.updatedAt ?? card.updatedAt) + 1),
    ).toISOString();
    issues.update(card, { ...column.fields, ...arranged, updatedAt }, { ...column.input, ...arranged });
  } else if (arranged) issues.update(card, arranged, arranged);
}
