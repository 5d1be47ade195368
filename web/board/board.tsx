import { autoScrollForElements } from '@atlaskit/pragmatic-drag-and-drop-auto-scroll/element';
import { Columns3 } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import type { BoardGrouping } from '../generated/graphql.ts';
import { ClearFilters, FilterBar, useIssueFilter } from '../issues/filters.tsx';
import { NewIssueButton, NoIssues } from '../issues/first-issue.tsx';
import { useLiveIssues } from '../issues/live-issues.ts';
import { crumbOf, useProject } from '../project/scope.tsx';
import { optionsOf, Picker } from '../ui/picker.tsx';
import { Screen } from '../ui/screen.tsx';
import { Failure, Skeleton } from '../ui/states.tsx';
import { oneOf, useUrlState } from '../ui/use-url-state.ts';
import { KEYBOARD_HELP } from './card.tsx';
import { BoardColumn } from './column.tsx';
import { columnsOf } from './columns.tsx';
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
  const { filter, clear } = useIssueFilter();
  // Columns of priorities or modules would fill up with finished work, so that needs asking for by status.
  const open = groupBy === 'STATUS' || filter.statuses ? filter.open : true;
  const [state, issues] = useLiveIssues({ ...filter, open, [GROUPED[groupBy][1]]: undefined }, groupBy);
  const columns = useMemo(() => columnsOf(project, groupBy, state.cards), [project, groupBy, state.cards]);
  const { move, focus, announcement, ...handlers } = useMoves(issues, columns, project.canWrite);

  if (state.problem) return <Failure problem={state.problem} action={clear && <ClearFilters clear={clear} />} />;
  if (!state.counts) return <Skeleton />;
  if (!clear && groupBy === 'STATUS' && Object.keys(state.counts).length === 0) return <NoIssues />;
  return (
    <>
      <div className="board" ref={scrollsWhileDragging} {...handlers}>
        {columns.map((column) => (
          <BoardColumn key={column.key} {...{ column, groupBy, issues, state, move, focus }} />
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
      <Columns groupBy={groupBy} />
    </Screen>
  );
}
