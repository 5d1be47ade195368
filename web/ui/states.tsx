import { CircleAlert, CloudOff, SearchX } from 'lucide-react';
import { type ReactNode, useTransition } from 'react';
import { Link } from 'wouter';
import type { Problem } from '../api/client.ts';
import { refreshAll } from '../api/refresh.ts';
import type { Loading } from '../api/use-data.ts';

export function Empty({
  icon,
  title,
  children,
  action,
}: {
  icon: ReactNode;
  title: string;
  children?: ReactNode;
  action?: ReactNode;
}): ReactNode {
  return (
    <div className="empty">
      <span className="empty-icon">{icon}</span>
      <h2>{title}</h2>
      {children && <p>{children}</p>}
      {action}
    </div>
  );
}

/** It fades in late, so that a quick answer shows no flicker. */
export const Skeleton = (): ReactNode => (
  <div className="skeleton" role="status" aria-label="Loading">
    <i />
    <i />
    <i />
    <i />
  </div>
);

export function Failure({ problem, action }: { problem: Problem; action?: ReactNode }): ReactNode {
  const home = (
    <Link className="button" href="/">
      Go home
    </Link>
  );
  const retry = (
    <button type="button" className="button" onClick={refreshAll}>
      Try again
    </button>
  );
  const [icon, title, fallback] =
    problem.code === 'not_found'
      ? [<SearchX key="icon" />, 'Not found', home]
      : problem.code === 'offline'
        ? [<CloudOff key="icon" />, 'Offline', retry]
        : [<CircleAlert key="icon" />, 'That did not work', retry];
  return (
    <Empty icon={icon} title={title} action={action ?? fallback}>
      {problem.message.replace(/^./, (first) => first.toUpperCase())}
    </Empty>
  );
}

/** Shows the data once it is there, and until then that it is loading or why it failed. */
export function Loaded<Data>({
  from: { data, problem },
  children,
}: {
  from: Loading<Data>;
  children(data: Data): ReactNode;
}): ReactNode {
  if (data !== undefined) return children(data);
  return problem ? <Failure problem={problem} /> : <Skeleton />;
}

export function More({
  load,
  children = 'Show more',
}: {
  load: (() => Promise<void>) | undefined;
  children?: ReactNode;
}): ReactNode {
  const [busy, start] = useTransition();
  if (!load) return null;
  return (
    <button type="button" className="button more" aria-busy={busy} onClick={() => start(load)}>
      {children}
    </button>
  );
}
