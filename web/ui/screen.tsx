import { ChevronRight, Menu as MenuIcon } from 'lucide-react';
import { createContext, type ReactNode, use } from 'react';
import { Link } from 'wouter';

/** Opens the navigation, on a screen too narrow to keep it in view. */
export const OpenNavigation = createContext<() => void>(() => {});

interface ScreenProps {
  title: string;
  /** For the browser's tab, where the title alone would say too little. */
  detail?: string;
  parent?: { name: string; href: string };
  actions?: ReactNode;
  toolbar?: ReactNode;
  /** `fill` leaves the scrolling to its content. */
  width?: 'narrow' | 'wide' | 'fill';
  children: ReactNode;
}

export function Screen({
  title,
  detail,
  parent,
  actions,
  toolbar,
  width = 'narrow',
  children,
}: ScreenProps): ReactNode {
  return (
    <>
      <title>{[title, detail, 'Waypost'].filter(Boolean).join(' · ')}</title>
      <header className="screen-header">
        <button
          type="button"
          className="icon-button on-phone"
          aria-label="Open navigation"
          onClick={use(OpenNavigation)}
        >
          <MenuIcon />
        </button>
        {parent && (
          <>
            <Link className="crumb clip" href={parent.href}>
              {parent.name}
            </Link>
            <ChevronRight className="faint" />
          </>
        )}
        <h1 className="clip">{title}</h1>
        <div className="row push">{actions}</div>
      </header>
      {toolbar && <div className="toolbar">{toolbar}</div>}
      {width === 'fill' ? (
        children
      ) : (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
        <div className="screen-body" tabIndex={0}>
          <div className={`sheet ${width}`}>{children}</div>
        </div>
      )}
    </>
  );
}

export function Section({
  title,
  count,
  action,
  children,
}: {
  title: string;
  count?: ReactNode;
  action?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <section className="section" aria-label={title}>
      <div className="section-head">
        <h2>{title}</h2>
        {count !== undefined && <span className="muted">{count}</span>}
        <div className="row push">{action}</div>
      </div>
      {children}
    </section>
  );
}
