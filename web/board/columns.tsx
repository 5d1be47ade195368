import { Box } from 'lucide-react';
import type { ReactNode } from 'react';
import type { BoardGrouping, IssueStatus, Priority } from '../generated/graphql.ts';
import type { Card, Lane } from '../issues/live-issues.ts';
import type { NewIssueDefaults } from '../issues/new-issue.tsx';
import { ORDERS } from '../issues/orders.ts';
import { isClosed, PRIORITY_NAMES, PriorityIcon, STATUS_NAMES, StatusIcon } from '../issues/vocabulary.tsx';
import type { Project } from '../project/scope.tsx';

/** Its key is the one that the server counts it by. */
export interface ColumnKind extends Lane {
  name: string;
  icon: ReactNode;
  /** What moving a card here sets: on the card, and in the API's words. */
  fields: Partial<Card>;
  input: NewIssueDefaults;
}

export interface Column extends ColumnKind {
  cards: Card[];
}

const NO_MODULE = 'none';

function kindsOf(project: Project, groupBy: BoardGrouping): ColumnKind[] {
  if (groupBy === 'STATUS') {
    return (Object.keys(STATUS_NAMES) as IssueStatus[]).map((status) => ({
      key: status,
      name: STATUS_NAMES[status],
      icon: <StatusIcon status={status} decorative />,
      filter: { statuses: [status] },
      // What was closed last matters more there than any arrangement.
      order: isClosed(status) ? ORDERS.updated : ORDERS.manual,
      fields: { status },
      input: { status },
    }));
  }
  if (groupBy === 'PRIORITY') {
    return (Object.keys(PRIORITY_NAMES) as Priority[]).map((priority) => ({
      key: priority,
      name: PRIORITY_NAMES[priority],
      icon: <PriorityIcon priority={priority} decorative />,
      filter: { priorities: [priority] },
      order: ORDERS.manual,
      fields: { priority },
      input: { priority },
    }));
  }
  return [...project.modules, null].map((module) => ({
    key: module?.id ?? NO_MODULE,
    name: module?.name ?? 'No module',
    icon: <Box className={module ? undefined : 'faint'} />,
    filter: module ? { module: module.name } : { hasModule: false },
    order: ORDERS.manual,
    fields: { module: module && { id: module.id } },
    input: { module: module?.name ?? null },
  }));
}

export function columnsOf(project: Project, groupBy: BoardGrouping, cards: Card[]): Column[] {
  const columns = new Map(
    kindsOf(project, groupBy).map((kind): [string, Column] => [kind.key, { ...kind, cards: [] }]),
  );
  for (const card of cards) {
    const key = groupBy === 'STATUS' ? card.status : groupBy === 'PRIORITY' ? card.priority : card.module?.id;
    (columns.get(key ?? NO_MODULE) ?? columns.get(NO_MODULE))?.cards.push(card);
  }
  for (const column of columns.values()) column.cards.sort(column.order.compare);
  return [...columns.values()];
}
