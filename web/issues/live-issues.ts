import { useEffect, useMemo } from 'react';
import { asProblem, type Problem, request } from '../api/client.ts';
import { follow } from '../api/follow.ts';
import { Signal, useSignal } from '../api/signal.ts';
import { offline } from '../api/socket.ts';
import { reportFailure } from '../api/write.ts';
import type {
  BoardGrouping,
  CardFragment,
  IssueChangesSubscription,
  IssueFilter,
  IssueUpdateInput,
} from '../generated/graphql.ts';
import { graphql } from '../generated/index.ts';
import { useProject } from '../project/scope.tsx';
import { useWorkspace } from '../shell/workspace.ts';
import type { Account } from '../ui/bits.tsx';
import type { Order } from './orders.ts';

// Labels and modules go by id, so that renaming one needs no card to be read again.
graphql(`
  fragment Card on Issue {
    ...IssueFacts
    number
    seq
    sortOrder
    updatedAt
    module { id }
    labels { id }
  }
`);

const IssuesStart = graphql(`
  query IssuesStart($project: String!, $filter: IssueFilter!, $groupBy: BoardGrouping!) {
    untilTomorrow
    project(identifier: $project) {
      cursor
      issueGroups(by: $groupBy, filter: $filter) { key count }
    }
  }
`);

const IssuesWindow = graphql(`
  query IssuesWindow($filter: IssueFilter!, $orderBy: IssueOrderField!, $direction: Direction!, $first: Int!, $after: String) {
    issues(filter: $filter, orderBy: $orderBy, direction: $direction, first: $first, after: $after) {
      nodes { ...Card }
      pageInfo { hasNextPage endCursor }
    }
  }
`);

const IssueChanges = graphql(`
  subscription IssueChanges($project: String!, $after: String!, $filter: IssueFilter!, $groupBy: BoardGrouping!) {
    changes(project: $project, after: $after) {
      cursor
      subjectType
      subjectId
      actor { id username isAgent }
      issue { ...Card matches(filter: $filter) }
      project { issueGroups(by: $groupBy, filter: $filter) { key count } }
    }
  }
`);

const MoveIssue = graphql(`
  mutation MoveIssue($input: IssueUpdateInput!) {
    issueUpdate(input: $input) { issue { ...Card } }
  }
`);

const HIGHLIGHT_MS = 5000;
const WINDOWS = { first: 30, later: 150 };
/** Changes closer together than this are drawn together. */
const DRAW_MS = 30;

export type Card = CardFragment & {
  /** Who has just changed it, if not the viewer. */
  touchedBy?: Account | undefined;
};

/** A run of issues that is read a window at a time: a column, or a whole list. */
export interface Lane {
  key: string;
  filter: IssueFilter;
  order: Order;
}

export interface IssuesState {
  cards: Card[];
  /** How many match in each group, loaded or not. Absent until it is known. */
  counts?: Record<string, number>;
  /** The lanes that have been read to their end. */
  complete: ReadonlySet<string>;
  problem?: Problem | undefined;
}

interface Scope {
  project: string;
  filter: IssueFilter;
  groupBy: BoardGrouping;
  viewerId: string;
}

/**
 * The issues of a project that match a filter, kept current from its changes. Each change brings its own card and the
 * new counts, so nothing is read again. It follows from before it reads, so a change always has the last word.
 */
export class LiveIssues {
  readonly state = new Signal<IssuesState>({ cards: [], complete: new Set() });
  readonly #scope: Scope;
  /** Null for an issue that is known not to belong. */
  #cards = new Map<string, Card | null>();
  #lanes = new Map<string, { after?: string | null; reading?: boolean; complete?: boolean }>();
  #counts: IssuesState['counts'];
  #problem: Problem | undefined;
  /** What the viewer has changed and the server has yet to confirm. */
  readonly #hopes = new Set<{ id: string; fields: Partial<Card> }>();
  #stop = (): void => {};
  #drawing: 'idle' | 'resting' | 'due' = 'idle';

  constructor(scope: Scope) {
    this.#scope = scope;
  }

  async start(): Promise<void> {
    this.stop();
    const stops: (() => void)[] = [];
    const running = new AbortController();
    this.#stop = () => {
      running.abort();
      for (const stop of stops) stop();
    };
    const { project, filter, groupBy } = this.#scope;
    try {
      const start = await request(IssuesStart, { project, filter, groupBy });
      if (running.signal.aborted) return;
      [this.#cards, this.#lanes, this.#problem] = [new Map(), new Map(), undefined];
      this.#setCounts(start.project.issueGroups);
      // Waits come due at the server's midnight, which is no change that it announces.
      const midnight = setTimeout(() => this.start(), start.untilTomorrow * 1000);
      const follower = { onChange: this.#apply.bind(this), onEnd: () => this.start() };
      stops.push(
        () => clearTimeout(midnight),
        follow(IssueChanges, { project, filter, groupBy, after: start.project.cursor }, follower),
      );
    } catch (error) {
      this.#problem = asProblem(error);
      stops.push(offline.subscribe(() => offline.get() || this.start()));
    }
    this.#draw();
  }

  stop(): void {
    this.#stop();
  }

  hasBegun({ key }: Lane): boolean {
    return Boolean(this.#lanes.get(key)?.after);
  }

  /** Reads the next window of a lane, unless that is under way or there is none. */
  async extend({ key, filter, order }: Lane): Promise<void> {
    const [lanes, cards] = [this.#lanes, this.#cards];
    const { after, reading, complete } = lanes.get(key) ?? {};
    if (!this.#counts || reading || complete) return;
    lanes.set(key, { after, reading: true });
    try {
      const { issues } = await request(IssuesWindow, {
        filter: { ...this.#scope.filter, ...filter, project: this.#scope.project },
        orderBy: order.field,
        direction: order.direction,
        first: after ? WINDOWS.later : WINDOWS.first,
        after,
      });
      for (const card of issues.nodes) if (!cards.has(card.id)) cards.set(card.id, card);
      lanes.set(key, { after: issues.pageInfo.endCursor, complete: !issues.pageInfo.hasNextPage });
    } catch {
      // Drawing again makes the lane ask again.
      await new Promise((resolve) => setTimeout(resolve, 2000));
      lanes.set(key, { after });
    }
    this.#draw();
  }

  /** Shows a change at once. If the server refuses it, it is taken back and the reason is shown. */
  async update(card: Card, fields: Partial<Card>, input: Omit<IssueUpdateInput, 'identifier'>): Promise<void> {
    const hope = { id: card.id, fields };
    this.#hopes.add(hope);
    this.#publish();
    try {
      const { issue } = (await request(MoveIssue, { input: { ...input, identifier: card.identifier } })).issueUpdate;
      const known = this.#cards.get(card.id);
      if (known && known.seq < issue.seq) this.#cards.set(card.id, issue);
    } catch (error) {
      reportFailure(error, `${card.identifier} was put back`);
    }
    this.#hopes.delete(hope);
    this.#publish();
  }

  #apply({ subjectType, subjectId: id, actor, issue, project }: IssueChangesSubscription['changes']): void {
    // Its identifier may have changed, and with it every card's.
    if (subjectType === 'PROJECT') return void this.start();
    this.#setCounts(project.issueGroups);
    const known = this.#cards.get(id);
    if (subjectType === 'ISSUE' && !(known && issue && known.seq > issue.seq)) {
      const touchedBy = actor && actor.id !== this.#scope.viewerId ? actor : undefined;
      const card = issue?.matches ? { ...issue, touchedBy } : null;
      this.#cards.set(id, card);
      if (card && touchedBy) setTimeout(() => this.#fade(card), HIGHLIGHT_MS);
    }
    this.#draw();
  }

  #fade(card: Card): void {
    if (this.#cards.get(card.id) !== card) return;
    this.#cards.set(card.id, { ...card, touchedBy: undefined });
    this.#draw();
  }

  #setCounts(groups: { key: string; count: number }[]): void {
    this.#counts = Object.fromEntries(groups.map(({ key, count }) => [key, count]));
  }

  /** Draws the first change at once, and those close behind it together. */
  #draw(): void {
    if (this.#drawing !== 'idle') {
      this.#drawing = 'due';
      return;
    }
    this.#publish();
    this.#drawing = 'resting';
    setTimeout(() => {
      const isDue = this.#drawing === 'due';
      this.#drawing = 'idle';
      if (isDue) this.#draw();
    }, DRAW_MS);
  }

  #publish(): void {
    const hopes = [...this.#hopes];
    const hopedFor = (card: Card): Card => {
      const own = hopes.filter(({ id }) => id === card.id).map(({ fields }) => fields);
      return own.length > 0 ? Object.assign({}, card, ...own) : card;
    };
    this.state.set({
      cards: [...this.#cards.values()].flatMap((card) => (card ? hopedFor(card) : [])),
      counts: this.#counts,
      complete: new Set([...this.#lanes].filter(([, lane]) => lane.complete).map(([key]) => key)),
      problem: this.#problem,
    });
  }
}

/** `variant` tells apart views that read the same issues in different orders. */
export function useLiveIssues(filter: IssueFilter, groupBy: BoardGrouping, variant = ''): [IssuesState, LiveIssues] {
  const scope = JSON.stringify({
    project: useProject().identifier,
    filter,
    groupBy,
    viewerId: useWorkspace().viewer.id,
    variant,
  });
  const issues = useMemo(() => new LiveIssues(JSON.parse(scope)), [scope]);
  useEffect(() => {
    issues.start();
    return () => issues.stop();
  }, [issues]);
  return [useSignal(issues.state), issues];
}
