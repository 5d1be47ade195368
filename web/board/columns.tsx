import { Box } from 'lucide-react';
import type { ReactNode } from 'react';
import type { BoardGrouping, IssueStatus, Priority } from '../generated/graphql.ts';
import { type Lane, type LoadedLane, loaded } from '../issues/lanes.ts';
import type { IssuesState } from '../issues/live-issues.ts';
import type { NewIssueDefaults } from '../issues/new-issue.tsx';
import { ORDERS } from '../issues/orders.ts';
import type { Card } from '../issues/reading.ts';
import { isClosed, PRIORITY_NAMES, PriorityIcon, STATUS_NAMES, StatusIcon } from '../issues/vocabulary.tsx';
import type { Project } from '../project/scope.tsx';

export interface ColumnKind extends Lane {
  name: string;
  icon: ReactNode;
  /** What moving a card here sets: on the card, and in the API's words. */
  fields: Partial<Card>;
  input: NewIssueDefaults;
}

export type Column = ColumnKind & LoadedLane;

const NO_MODULE = 'none';

export function kindsOf(project: Project, groupBy: BoardGrouping): ColumnKind[] {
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

export function columnsOf(kinds: ColumnKind[], groupBy: BoardGrouping, { cards, edges }: IssuesState): Column[] {
  const groups = new Map(kinds.map(({ key }): [string, Card[]] => [key, []]));
  for (const card of cards) {
    const key = groupBy === 'STATUS' ? card.status : groupBy === 'PRIORITY' ? card.priority : card.module?.id;
    (groups.get(key ?? NO_MODULE) ?? groups.get(NO_MODULE))?.push(card);
  }
  return kinds.map((kind) => loaded(kind, groups.get(kind.key) ?? [], edges));
}
