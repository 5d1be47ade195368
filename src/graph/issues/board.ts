import { boardIssues } from '../../db/board.ts';
import { type ModuleRow, modules } from '../../db/catalog.ts';
import type { IssueFilter } from '../../db/issue-lists.ts';
import { type IssueRow, isClosed, PRIORITIES, type Priority, STATUSES, type Status } from '../../db/issues.ts';
import { type Tally, talliesByProject, total } from '../../db/tallies.ts';
import { builder, enumOf } from '../core/builder.ts';
import * as types from '../core/types.ts';
import { invalid } from '../errors.ts';
import { UNBATCHED } from '../limits.ts';
import type { View } from '../view.ts';

const MAX_ROWS = 500;
/** Each column read on its own adds a subquery, and thousands overflow the engine's stack. */
const MAX_SEPARATE_COLUMNS = 50;

type Grouping = 'status' | 'priority' | 'module';

/** What the issues of a column have in common. Exactly one key is present. */
interface Heading {
  status?: Status;
  priority?: Priority;
  module?: ModuleRow | null;
}

interface Column extends Heading {
  count: number;
  folded: boolean;
  issues: IssueRow[];
}

interface BoardOptions {
  groupBy: Grouping;
  includeClosed: boolean;
  perColumn: number;
}

const belongs = (
  row: Pick<Tally, 'status' | 'priority' | 'moduleId'>,
  { status, priority, module }: Heading,
): boolean =>
  status ? row.status === status : priority ? row.priority === priority : row.moduleId === (module?.id ?? null);

const filterOf = ({ status, priority, module }: Heading): IssueFilter =>
  status ? { statuses: [status] } : priority ? { priorities: [priority] } : { moduleId: module?.id ?? null };

async function headingsOf(view: View, projectId: number, groupBy: Grouping): Promise<Heading[]> {
  if (groupBy === 'status') return STATUSES.map((status) => ({ status }));
  if (groupBy === 'priority') return PRIORITIES.map((priority) => ({ priority }));
  return [...(await view.list(modules.byProject, projectId)), null].map((module) => ({ module }));
}

async function columnsOf(
  view: View,
  projectId: number,
  { groupBy, includeClosed, perColumn }: BoardOptions,
): Promise<Column[]> {
  const [tallies, headings] = await Promise.all([
    view.list(talliesByProject, projectId),
    headingsOf(view, projectId, groupBy),
  ]);
  const counted = includeClosed || groupBy === 'status' ? tallies : tallies.filter((tally) => !isClosed(tally.status));
  const columns = headings
    .map((heading) => ({
      ...heading,
      count: total(counted.filter((tally) => belongs(tally, heading))),
      folded: !includeClosed && heading.status !== undefined && isClosed(heading.status),
    }))
    .filter((column) => column.count > 0);

  const unfolded = columns.filter((column) => !column.folded);
  // Read on its own, a capped column shows its first rows even when they lie past the board's first 500.
  const isCapped = unfolded.some((column) => column.count > perColumn) && perColumn < MAX_ROWS;
  const separately = isCapped && unfolded.length <= MAX_SEPARATE_COLUMNS;
  const filters: IssueFilter[] = separately
    ? unfolded.map((column) => ({ ...filterOf(column), projectId, open: includeClosed ? undefined : true }))
    : (includeClosed ? [true, false] : [true]).map((open) => ({ projectId, open }));
  const issues =
    unfolded.length > 0 ? await boardIssues(view, filters, separately ? perColumn : MAX_ROWS, MAX_ROWS) : [];
  issues.sort((a, b) => a.sortOrder - b.sortOrder || a.number - b.number);
  return columns.map((column) => ({
    ...column,
    issues: issues.filter((issue) => belongs(issue, column)).slice(0, perColumn),
  }));
}

export const BoardGrouping = enumOf<Grouping>('BoardGrouping', 'What the columns of a board stand for.', {
  status: 'One for each status.',
  priority: 'One for each priority.',
  module: 'One for each module, by name, then one for issues in none.',
});

const BoardColumn = builder.objectRef<Column>('BoardColumn').implement({
  description: 'The issues that share a status, a priority or a module.',
  fields: (t) => ({
    status: t.expose('status', { type: types.IssueStatus, nullable: true, description: 'Set when grouped by status.' }),
    priority: t.expose('priority', {
      type: types.Priority,
      nullable: true,
      description: 'Set when grouped by priority.',
    }),
    module: t.expose('module', {
      type: types.Module,
      nullable: true,
      description: 'Set when grouped by module, but for the last column.',
    }),
    count: t.exposeInt('count', { description: 'How many issues it has in the whole project.' }),
    folded: t.exposeBoolean('folded', { description: 'Whether this is a closed status, counted but not listed.' }),
    issues: t.expose('issues', {
      type: [types.Issue],
      description: 'Its first issues, in sort order.',
      extensions: { listSize: MAX_ROWS / 10 },
    }),
  }),
});

builder.objectField(types.Project, 'board', (t) =>
  t.field({
    type: [BoardColumn],
    description: `Its issues in columns, leaving out empty ones. At most ${MAX_ROWS} are listed, open ones first.`,
    extensions: UNBATCHED,
    args: {
      groupBy: t.arg({ type: BoardGrouping, defaultValue: 'status', description: 'What the columns stand for.' }),
      includeClosed: t.arg.boolean({ description: 'List done and cancelled issues too.' }),
      perColumn: t.arg.int({ description: 'List at most this many in each column.' }),
    },
    resolve(project, args, { view }) {
      const perColumn = args.perColumn ?? MAX_ROWS;
      if (perColumn < 0) throw invalid('perColumn cannot be negative');
      return columnsOf(view, project.id, {
        groupBy: args.groupBy ?? 'status',
        includeClosed: args.includeClosed ?? false,
        perColumn,
      });
    },
  }),
);
