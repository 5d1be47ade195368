import { Workflow } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { Link } from 'wouter';
import { pathOf } from '../../src/text/paths.ts';
import { about } from '../api/refresh.ts';
import { usePaged } from '../api/use-data.ts';
import { graphql } from '../generated/index.ts';
import { StatusIcon } from '../issues/vocabulary.tsx';
import { crumbOf, useProject } from '../project/scope.tsx';
import { Screen } from '../ui/screen.tsx';
import { Empty, Loaded, More } from '../ui/states.tsx';
import { useUrlState } from '../ui/use-url-state.ts';
import { type Cluster, chainOf, clustersOf, type Dependency, NODE } from './layout.ts';
import { holds, useChain } from './use-chain.ts';
import './graph.css';

const Dependencies = graphql(`
  query Dependencies($project: String!, $after: String) {
    issues(filter: { project: $project, open: true, blocked: true }, orderBy: PRIORITY, first: 200, after: $after) {
      nodes { ...IssueMention blockedBy { ...IssueMention } }
      pageInfo { hasNextPage endCursor }
    }
  }
`);

function ClusterView({ cluster, focus }: { cluster: Cluster; focus: string | undefined }): ReactNode {
  const { width, height, nodes, edges } = cluster;
  const [pointed, setPointed] = useState<string>();
  const lit = pointed ?? focus;
  const chain = lit === undefined ? undefined : chainOf(lit, edges);
  return (
    <div className="cluster" style={{ width, height }}>
      <svg width={width} height={height} aria-hidden="true">
        {edges.map(({ blocker, blocked, path }) => (
          <path
            key={`${blocker.identifier} ${blocked.identifier}`}
            d={path}
            data-lit={chain?.has(blocker.identifier) && chain.has(blocked.identifier)}
            markerEnd="url(#arrow)"
          />
        ))}
      </svg>
      {nodes.map(({ identifier, title, status, x, y }) => {
        const blockers = edges
          .filter((edge) => edge.blocked.identifier === identifier)
          .map((edge) => edge.blocker.identifier);
        return (
          <Link
            key={identifier}
            className="node"
            href={pathOf(identifier)}
            style={{ left: x, top: y, ...NODE }}
            data-lit={chain?.has(identifier)}
            onPointerEnter={() => setPointed(identifier)}
            onPointerLeave={() => setPointed(undefined)}
            onFocus={() => setPointed(identifier)}
            onBlur={() => setPointed(undefined)}
          >
            <span className="row">
              <StatusIcon status={status} />
              <span className="identifier">{identifier}</span>
              {status === 'CANCELLED' && <span className="chip warning push">Still blocks</span>}
            </span>
            <span className="clip">{title}</span>
            {blockers.length > 0 && <span className="unseen">Blocked by {blockers.join(', ')}</span>}
          </Link>
        );
      })}
    </div>
  );
}

function Clusters({ dependencies, focus }: { dependencies: Dependency[]; focus: string | undefined }): ReactNode {
  const key = JSON.stringify(dependencies);
  const clusters = useMemo(() => clustersOf(JSON.parse(key)), [key]);
  if (clusters.length === 0) {
    return (
      <Empty icon={<Workflow />} title={focus ? `${focus} is in no chain of blockers` : 'Nothing blocks anything'}>
        When an unfinished issue blocks an open one, both appear here, with the blocker on the left.
      </Empty>
    );
  }
  return (
    <div className="clusters">
      <svg className="unseen" aria-hidden="true">
        <marker
          id="arrow"
          viewBox="0 0 8 8"
          refX="8"
          refY="4"
          markerWidth="8"
          markerHeight="8"
          markerUnits="userSpaceOnUse"
          orient="auto"
        >
          <path d="M0 0 8 4 0 8z" fill="context-stroke" />
        </marker>
      </svg>
      {clusters.map((cluster) => (
        <ClusterView key={cluster.nodes[0]?.identifier} cluster={cluster} focus={focus} />
      ))}
    </div>
  );
}

function Everything({ project }: { project: string }): ReactNode {
  const paged = usePaged(Dependencies, { project }, (data) => data.issues, about('ISSUE', 'PROJECT'));
  return (
    <>
      <Loaded from={paged}>
        {(issues) => (
          <Clusters
            focus={undefined}
            dependencies={issues
              .flatMap(({ blockedBy, ...blocked }) => blockedBy.map((blocker) => ({ blocker, blocked })))
              .filter(holds)}
          />
        )}
      </Loaded>
      <More load={paged.loadMore}>Show more blocked issues</More>
    </>
  );
}

function Chain({ focus }: { focus: string }): ReactNode {
  return (
    <Loaded from={useChain(focus)}>
      {({ links, isCut }) => (
        <>
          {isCut && <p className="notice">The chain goes on beyond these, which are the nearest to {focus}.</p>}
          <Clusters focus={focus} dependencies={links} />
        </>
      )}
    </Loaded>
  );
}

export default function Graph(): ReactNode {
  const project = useProject();
  const [url, setUrl] = useUrlState<'focus'>();
  const focus = url.focus?.toUpperCase();
  const toolbar = (
    <>
      <span className="muted clip">Each arrow points from a blocker to the issue that waits for it.</span>
      {focus && (
        <button type="button" className="button push" onClick={() => setUrl({ focus: '' })}>
          Show all
        </button>
      )}
    </>
  );
  return (
    <Screen title="Dependencies" parent={crumbOf(project)} toolbar={toolbar} width="fill">
      <div className="graph">
        {focus ? <Chain key={focus} focus={focus} /> : <Everything project={project.identifier} />}
      </div>
    </Screen>
  );
}
