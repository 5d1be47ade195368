import { useVirtualizer } from '@tanstack/react-virtual';
import { Inbox } from 'lucide-react';
import { type ReactNode, useMemo, useRef } from 'react';
import type { IssueFilter } from '../generated/graphql.ts';
import { useProject } from '../project/scope.tsx';
import { counted, Time, Who } from '../ui/bits.tsx';
import { useShortcuts } from '../ui/shortcuts.ts';
import { Empty, Skeleton } from '../ui/states.tsx';
import { BulkBar } from './bulk-bar.tsx';
import { LabelChip } from './chips.tsx';
import { ClearFilters, FilterFailure, narrows, useIssueFilter } from './filters.tsx';
import { ALL, loaded, useReadingOn } from './lanes.ts';
import { IssueLine } from './line.tsx';
import { useLiveIssues } from './live-issues.ts';
import type { Order } from './orders.ts';
import type { Card } from './reading.ts';
import { MAX_SELECTED, useSelection } from './use-selection.ts';
import './issues.css';

const ROW_HEIGHT = 40;

/** A live list of the issues that match the address's filter and `within`, with selection and bulk changes. */
export function IssueTable({
  within,
  order,
  whenEmpty,
}: {
  within?: IssueFilter;
  order: Order;
  whenEmpty: ReactNode;
}): ReactNode {
  const project = useProject();
  const { filter, clear } = useIssueFilter();
  const lane = useMemo(() => ({ key: ALL, filter: {}, order }), [order]);
  const [state, issues] = useLiveIssues({ ...filter, ...within }, 'STATUS', [lane]);
  const list = useMemo(() => loaded(lane, state.cards, state.edges), [lane, state]);
  const { cards } = list;
  const selection = useSelection(list, state.cards);
  const scroller = useRef<HTMLDivElement>(null);
  const virtual = useVirtualizer({
    count: cards.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 10,
  });
  const rows = virtual.getVirtualItems();
  useReadingOn(issues, list, selection.isTakingAll ? MAX_SELECTED : (rows.at(-1)?.index ?? 0));

  const focused = (): number =>
    Number(document.activeElement?.closest<HTMLElement>('[data-index]')?.dataset.index ?? -1);
  const step = (by: number) => (): void =>
    scroller.current
      ?.querySelector<HTMLElement>(
        `[data-index="${focused() < 0 ? (virtual.range?.startIndex ?? 0) : focused() + by}"] a`,
      )
      ?.focus();
  useShortcuts({
    j: step(1),
    k: step(-1),
    x: () => project.canWrite && focused() >= 0 && selection.toggle(focused(), false),
    Escape: selection.clear,
  });

  if (state.problem) return <FilterFailure problem={state.problem} />;
  if (!state.counts) return <Skeleton />;
  const total = state.counts[ALL] ?? 0;
  if (total === 0)
    return narrows(state.filter, within) ? (
      <Empty icon={<Inbox />} title="No issues match" action={<ClearFilters clear={clear} />} />
    ) : (
      whenEmpty
    );

  const { selected } = selection;
  return (
    <>
      <div className="table-head">
        {project.canWrite && (
          <input
            type="checkbox"
            aria-label={total > MAX_SELECTED ? `Select the first ${MAX_SELECTED}` : 'Select all'}
            checked={selected.length > 0 || selection.isTakingAll}
            ref={(box) => {
              if (box) box.indeterminate = selected.length > 0 && selected.length < total;
            }}
            onChange={(event) => (event.target.checked ? selection.takeAll() : selection.clear())}
          />
        )}
        {counted(total, 'issue')}
      </div>
      <div className="table" ref={scroller}>
        <ul aria-label="Issues" style={{ height: virtual.getTotalSize() }}>
          {rows.map(({ index, start }) => {
            const card = cards[index] as Card;
            const isSelected = selection.ids.has(card.id);
            return (
              <li
                key={card.id}
                data-index={index}
                data-selected={isSelected}
                data-touched={Boolean(card.touchedBy)}
                style={{ top: start, height: ROW_HEIGHT }}
              >
                {project.canWrite && (
                  <input
                    type="checkbox"
                    aria-label={`Select ${card.identifier}`}
                    checked={isSelected}
                    onChange={(event) => selection.toggle(index, (event.nativeEvent as MouseEvent).shiftKey)}
                  />
                )}
                <IssueLine issue={card}>
                  {project.labels
                    .filter((label) => card.labels.some(({ id }) => id === label.id))
                    .slice(0, 3)
                    .map((label) => (
                      <LabelChip key={label.id} label={label} />
                    ))}
                  {card.touchedBy && <Who user={card.touchedBy} />}
                </IssueLine>
                <Time at={card.updatedAt} />
              </li>
            );
          })}
        </ul>
      </div>
      {project.canWrite && selected.length > 0 && <BulkBar cards={selected} onClear={selection.clear} />}
    </>
  );
}
