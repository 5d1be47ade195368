import { dropTargetForElements } from '@atlaskit/pragmatic-drag-and-drop/adapter/element-adapter';
import { combine } from '@atlaskit/pragmatic-drag-and-drop/utils/combine';
import { autoScrollForElements } from '@atlaskit/pragmatic-drag-and-drop-auto-scroll/element';
import { defaultRangeExtractor, useVirtualizer } from '@tanstack/react-virtual';
import { Plus } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useLayoutEffect, useRef } from 'react';
import type { BoardGrouping } from '../generated/graphql.ts';
import { useReadingOn } from '../issues/lanes.ts';
import type { LiveIssues } from '../issues/live-issues.ts';
import type { Card } from '../issues/reading.ts';
import { useProject } from '../project/scope.tsx';
import { openNewIssue } from '../shell/commands.tsx';
import { BoardCard } from './card.tsx';
import type { Column } from './columns.tsx';
import { canArrange, indexIn, type Move } from './moves.ts';

const USUAL_CARD_HEIGHT = 96;

interface BoardColumnProps {
  column: Column;
  groupBy: BoardGrouping;
  issues: LiveIssues;
  count: number;
  move: Move | undefined;
  /** The card that the keyboard is on. It is drawn even if it is out of view, and keeps the focus wherever it moves. */
  focus: { card: Card } | undefined;
}

export function BoardColumn({ column, groupBy, issues, count, move, focus }: BoardColumnProps): ReactNode {
  const project = useProject();
  const { cards, key, name } = column;
  const section = useRef<HTMLElement>(null);
  const scroller = useRef<HTMLDivElement>(null);
  const pinnedCard = move?.card ?? focus?.card;
  const pinned = pinnedCard ? indexIn(column, pinnedCard) : -1;
  const virtual = useVirtualizer({
    count: cards.length,
    getScrollElement: () => scroller.current,
    getItemKey: (index) => cards[index]?.id ?? index,
    estimateSize: () => USUAL_CARD_HEIGHT,
    overscan: 3,
    rangeExtractor: (range) =>
      [...new Set([...defaultRangeExtractor(range), pinned])].filter((index) => index >= 0).sort((a, b) => a - b),
  });
  const rows = virtual.getVirtualItems();
  useReadingOn(issues, column, virtual.range?.endIndex ?? 0);

  const gapUnder = useEffectEvent((clientY: number): number => {
    const list = scroller.current?.firstElementChild;
    if (!list || !canArrange(column)) return 0;
    const y = clientY - list.getBoundingClientRect().top;
    const row = virtual.getVirtualItemForOffset(y);
    return row ? row.index + Number(y > row.start + row.size / 2) : 0;
  });
  useEffect(() => {
    if (!section.current || !scroller.current) return undefined;
    return combine(
      dropTargetForElements({
        element: section.current,
        getData: ({ input }) => ({ columnKey: key, index: gapUnder(input.clientY) }),
      }),
      autoScrollForElements({ element: scroller.current }),
    );
  }, [key]);

  const focusHere = pinned >= 0 && focus?.card.id === pinnedCard?.id ? focus : undefined;
  useLayoutEffect(() => {
    if (focusHere) scroller.current?.querySelector<HTMLElement>(`[data-card="${focusHere.card.identifier}"]`)?.focus();
  }, [focusHere]);

  const gap = move?.columnKey === key ? move.index : undefined;
  const gapTop = gap === undefined ? undefined : (virtual.measurementsCache[gap]?.start ?? virtual.getTotalSize());
  return (
    <section className="column" ref={section} aria-label={name} data-column={key} data-target={gap !== undefined}>
      <header>
        {column.icon}
        <h2 className="clip">{name}</h2>
        <span className="muted">{count.toLocaleString()}</span>
        {project.canWrite && (
          <button
            type="button"
            className="icon-button push"
            aria-label={`New issue in ${name}`}
            onClick={() => openNewIssue(project.identifier, column.input)}
          >
            <Plus />
          </button>
        )}
      </header>
      <div className="column-scroll" ref={scroller}>
        <div className="column-cards" style={{ height: virtual.getTotalSize() }}>
          <ul>
            {rows.map(({ index, key: rowKey, start }) => (
              <li key={rowKey} ref={virtual.measureElement} data-index={index} style={{ top: start }}>
                <BoardCard
                  card={cards[index] as Card}
                  groupBy={groupBy}
                  isHeld={index === pinned && move !== undefined}
                />
              </li>
            ))}
          </ul>
          {gapTop !== undefined && (
            <div
              className="drop-line"
              style={{ top: gapTop }}
              ref={(line) =>
                void (move?.by === 'keyboard' && line?.scrollIntoView({ block: 'nearest', inline: 'nearest' }))
              }
            />
          )}
        </div>
        {column.hasMore && cards.length < count && <div className="card placeholder" />}
      </div>
    </section>
  );
}
