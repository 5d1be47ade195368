import { useVirtualizer } from '@tanstack/react-virtual';
import { Inbox } from 'lucide-react';
import { type ReactNode, useMemo, useRef, useState } from 'react';
import type { IssueFilter } from '../generated/graphql.ts';
import { useProject } from '../project/scope.tsx';
import { counted, Time, Who } from '../ui/bits.tsx';
import { useShortcuts } from '../ui/shortcuts.ts';
import { Empty, Failure, Skeleton } from '../ui/states.tsx';
import { BulkBar, MAX_SELECTED } from './bulk-bar.tsx';
import { LabelChip } from './chips.tsx';
import { ClearFilters, useIssueFilter } from './filters.tsx';
import { IssueLine } from './line.tsx';
import { type Card, useLiveIssues } from './live-issues.ts';
import type { Order } from './orders.ts';
import { useLane } from './use-lane.ts';
import './issues.css';

const ROW_HEIGHT = 40;

/** Which cards are selected. Shift extends from the last one touched. */
function useSelection(cards: Card[]) {
  const [ids, setIds] = useState<ReadonlySet<string>>(new Set());
  const anchor = useRef(0);
  return {
    ids,
    selected: cards.filter((card) => ids.has(card.id)),
    set: (chosen: Card[]) => setIds(new Set(chosen.slice(0, MAX_SELECTED).map((card) => card.id))),
    toggle(index: number, extend: boolean) {
      const range = extend
        ? cards.slice(Math.min(index, anchor.current), Math.max(index, anchor.current) + 1)
        : cards.slice(index, index + 1);
      const wasOn = ids.has(cards[index]?.id ?? '');
      anchor.current = index;
      this.set(cards.filter((card) => (range.includes(card) ? !wasOn : ids.has(card.id))));
    },
  };
}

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
  const [state, issues] = useLiveIssues({ ...filter, ...within }, 'STATUS', order.name);
  const cards = useMemo(() => state.cards.toSorted(order.compare), [state.cards, order]);
  const selection = useSelection(cards);
  const scroller = useRef<HTMLDivElement>(null);
  const virtual = useVirtualizer({
    count: cards.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 10,
  });
  const rows = virtual.getVirtualItems();
  useLane(issues, state, { key: 'all', filter: {}, order }, cards.length, rows.at(-1)?.index ?? 0);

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
    Escape: () => selection.set([]),
  });

  if (state.problem) return <Failure problem={state.problem} action={clear && <ClearFilters clear={clear} />} />;
  if (!state.counts) return <Skeleton />;
  const total = Object.values(state.counts).reduce((sum, count) => sum + count, 0);
  if (total === 0)
    return clear ? (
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
            aria-label="Select all that are loaded"
            checked={selected.length > 0}
            onChange={() => selection.set(selected.length > 0 ? [] : cards)}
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
      {selected.length > 0 && <BulkBar cards={selected} onClear={() => selection.set([])} />}
    </>
  );
}
