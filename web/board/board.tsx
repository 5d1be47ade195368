import { autoScrollForElements } from '@atlaskit/pragmatic-drag-and-drop-auto-scroll/element';
import { Columns3 } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import type { BoardGrouping } from '../generated/graphql.ts';
import { FilterBar, FilterFailure, narrows, useIssueFilter } from '../issues/filters.tsx';
import { NewIssueButton, NoIssues } from '../issues/first-issue.tsx';
import { ALL } from '../issues/lanes.ts';
import { useLiveIssues } from '../issues/live-issues.ts';
import { crumbOf, useProject } from '../project/scope.tsx';
import { optionsOf, Picker } from '../ui/picker.tsx';
import { Screen } from '../ui/screen.tsx';
import { Skeleton } from '../ui/states.tsx';
import { oneOf, useUrlState } from '../ui/use-url-state.ts';
import { KEYBOARD_HELP } from './card.tsx';
import { BoardColumn } from './column.tsx';
import { columnsOf, kindsOf } from './columns.tsx';
import { useMoves } from './use-moves.ts';
import './board.css';

const GROUPINGS: Record<BoardGrouping, string> = { STATUS: 'By status', PRIORITY: 'By priority', MODULE: 'By module' };
/** The columns stand for this, so it is no filter. */
const GROUPED = {
  STATUS: ['status', 'statuses'],
  PRIORITY: ['priority', 'priorities'],
  MODULE: ['module', 'module'],
} as const;

const scrollsWhileDragging = (element: HTMLElement | null): (() => void) | undefined =>
  element ? autoScrollForElements({ element }) : undefined;

function Columns({ groupBy }: { groupBy: BoardGrouping }): ReactNode {
  const project = useProject();
  const { filter } = useIssueFilter();
  // Columns of priorities or modules would fill up with finished work, so that needs asking for by status.
  const open = groupBy === 'STATUS' || filter.statuses ? filter.open : true;
  const kinds = useMemo(() => kindsOf(project, groupBy), [project, groupBy]);
  const [state, issues] = useLiveIssues({ ...filter, open, [GROUPED[groupBy][1]]: undefined }, groupBy, kinds);
  const columns = useMemo(() => columnsOf(kinds, groupBy, state), [kinds, groupBy, state]);
  const { move, focus, announcement, ...handlers } = useMoves(issues, columns, project.canWrite);

  if (state.problem) return <FilterFailure problem={state.problem} />;
  const { counts } = state;
  if (!counts) return <Skeleton />;
  if (counts[ALL] === 0 && !narrows(state.filter)) return <NoIssues />;
  return (
    <>
      <div className="board" ref={scrollsWhileDragging} {...handlers}>
        {columns.map((column) => (
          <BoardColumn key={column.key} count={counts[column.key] ?? 0} {...{ column, groupBy, issues, move, focus }} />
        ))}
      </div>
      <p className="unseen" id={KEYBOARD_HELP}>
        Press Space to pick this up, the arrow keys to move it, and Space again to drop it.
      </p>
      <p className="unseen" role="status">
        {announcement}
      </p>
    </>
  );
}

export function Board(): ReactNode {
  const [url, setUrl] = useUrlState<'group' | 'status' | 'priority' | 'module'>();
  const groupBy = oneOf(GROUPINGS, url.group) ?? 'STATUS';
  const regroup = (chosen: BoardGrouping): void =>
    setUrl({ group: chosen === 'STATUS' ? '' : chosen.toLowerCase(), [GROUPED[chosen][0]]: '' });
  const toolbar = (
    <>
      <FilterBar without={[GROUPED[groupBy][0]]} />
      <Picker
        label="Columns"
        className="button quiet push"
        options={optionsOf(GROUPINGS)}
        selected={[groupBy]}
        onPick={regroup}
      >
        <Columns3 /> {GROUPINGS[groupBy]}
      </Picker>
    </>
  );
  return (
    <Screen title="Board" parent={crumbOf(useProject())} width="fill" toolbar={toolbar} actions={<NewIssueButton />}>
      <Columns key={groupBy} groupBy={groupBy} />
    </Screen>
  );
}
