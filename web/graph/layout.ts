import dagre from '@dagrejs/dagre';
import type { IssueStatus } from '../generated/graphql.ts';

export const NODE = { width: 232, height: 62 };
const GAP = 40;

export interface GraphIssue {
  identifier: string;
  title: string;
  status: IssueStatus;
}

export interface Dependency {
  blocker: GraphIssue;
  blocked: GraphIssue;
}

interface Point {
  x: number;
  y: number;
}

/** One connected group of issues, with blockers to the left of what they block. */
export interface Cluster {
  width: number;
  height: number;
  nodes: (GraphIssue & Point)[];
  edges: (Dependency & { path: string })[];
}

/** Groups the links that share an issue, directly or through others. */
function connected(dependencies: Dependency[]): Dependency[][] {
  const leaders = new Map<string, string>();
  const leaderOf = (identifier: string): string => {
    const next = leaders.get(identifier);
    return next === undefined ? identifier : leaderOf(next);
  };
  for (const { blocker, blocked } of dependencies) {
    const [a, b] = [leaderOf(blocker.identifier), leaderOf(blocked.identifier)];
    if (a !== b) leaders.set(b, a);
  }
  const groups = new Map<string, Dependency[]>();
  for (const dependency of dependencies) {
    const leader = leaderOf(dependency.blocker.identifier);
    groups.set(leader, [...(groups.get(leader) ?? []), dependency]);
  }
  return [...groups.values()];
}

/** A curve that leaves and arrives level, through the points that keep it clear of other issues. */
const curveThrough = (points: Point[]): string =>
  points
    .map(({ x, y }, place) => {
      const from = points[place - 1];
      return from ? `C${(from.x + x) / 2} ${from.y} ${(from.x + x) / 2} ${y} ${x} ${y}` : `M${x} ${y}`;
    })
    .join('');

function lay(dependencies: Dependency[]): Cluster {
  const graph = new dagre.graphlib.Graph()
    .setGraph({ rankdir: 'LR', nodesep: 14, ranksep: 2 * GAP })
    .setDefaultEdgeLabel(() => ({}));
  const issues = new Map(
    dependencies.flatMap(({ blocker, blocked }) => [blocker, blocked]).map((issue) => [issue.identifier, issue]),
  );
  for (const identifier of issues.keys()) graph.setNode(identifier, { ...NODE });
  for (const { blocker, blocked } of dependencies) graph.setEdge(blocker.identifier, blocked.identifier);
  dagre.layout(graph);

  const side = ({ identifier }: GraphIssue, sign: number): Point => ({
    x: graph.node(identifier).x + (sign * NODE.width) / 2,
    y: graph.node(identifier).y,
  });
  return {
    width: graph.graph().width,
    height: graph.graph().height,
    nodes: [...issues.values()].map((issue) => ({
      ...issue,
      x: side(issue, -1).x,
      y: side(issue, -1).y - NODE.height / 2,
    })),
    edges: dependencies.map((dependency) => {
      const between: Point[] = graph
        .edge(dependency.blocker.identifier, dependency.blocked.identifier)
        .points.slice(2, -2);
      return {
        ...dependency,
        path: curveThrough([side(dependency.blocker, 1), ...between, side(dependency.blocked, -1)]),
      };
    }),
  };
}

/** The largest first. */
export const clustersOf = (dependencies: Dependency[]): Cluster[] =>
  connected(dependencies)
    .sort((a, b) => b.length - a.length)
    .map(lay);

/** An issue with all that it waits for and all that waits for it. */
export function chainOf(identifier: string, dependencies: Dependency[]): Set<string> {
  const reach = (from: keyof Dependency, to: keyof Dependency): Set<string> => {
    const reached = new Set([identifier]);
    for (const each of reached)
      for (const link of dependencies) if (link[from].identifier === each) reached.add(link[to].identifier);
    return reached;
  };
  return new Set([...reach('blocker', 'blocked'), ...reach('blocked', 'blocker')]);
}
