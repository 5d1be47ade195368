import type { CardFragment as Card, Direction, IssueOrderField } from '../generated/graphql.ts';
import { PRIORITY_NAMES } from './vocabulary.tsx';

/** One of the server's orders, with the comparison that puts a card that arrives live in its place. */
export interface Order {
  name: string;
  field: IssueOrderField;
  direction: Direction;
  compare(a: Card, b: Card): number;
}

const PRIORITIES = Object.keys(PRIORITY_NAMES);

function order(name: string, field: IssueOrderField, direction: Direction, keyOf: (card: Card) => number): Order {
  const sign = direction === 'ASC' ? 1 : -1;
  return { name, field, direction, compare: (a, b) => sign * (keyOf(a) - keyOf(b) || a.number - b.number) };
}

export const ORDERS = {
  updated: order('Recently changed', 'UPDATED_AT', 'DESC', (card) => Date.parse(card.updatedAt)),
  newest: order('Newest', 'NUMBER', 'DESC', (card) => card.number),
  priority: order('Priority', 'PRIORITY', 'ASC', (card) => PRIORITIES.indexOf(card.priority)),
  manual: order('Board order', 'SORT_ORDER', 'ASC', (card) => card.sortOrder),
};
