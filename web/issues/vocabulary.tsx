import type { ReactNode } from 'react';
import type { IssueStatus, Priority } from '../generated/graphql.ts';

export const STATUS_NAMES: Record<IssueStatus, string> = {
  BACKLOG: 'Backlog',
  TODO: 'Todo',
  ACTIVE: 'Active',
  DONE: 'Done',
  CANCELLED: 'Cancelled',
};
export const PRIORITY_NAMES: Record<Priority, string> = {
  URGENT: 'Urgent',
  HIGH: 'High',
  MEDIUM: 'Medium',
  LOW: 'Low',
  NONE: 'No priority',
};

export const isClosed = (status: IssueStatus): boolean => status === 'DONE' || status === 'CANCELLED';

interface GlyphProps {
  name: string;
  className: string;
  /** Its name stands beside it. */
  decorative: boolean | undefined;
  children: ReactNode;
}

const Glyph = ({ name, className, decorative, children }: GlyphProps): ReactNode => (
  <svg className={`glyph ${className}`} viewBox="0 0 16 16" role="img" aria-label={name} aria-hidden={decorative}>
    {!decorative && <title>{name}</title>}
    {children}
  </svg>
);

const ring = <circle cx="8" cy="8" r="6" fill="none" stroke="currentColor" strokeWidth="1.5" />;
const disc = <circle cx="8" cy="8" r="6.75" fill="currentColor" />;
const mark = (path: string): ReactNode => (
  <path className="cutout" d={path} fill="none" strokeWidth="1.6" strokeLinecap="round" strokeLinejoin="round" />
);

const STATUS_SHAPES: Record<IssueStatus, ReactNode> = {
  BACKLOG: (
    <g strokeDasharray="2.1 2.6" strokeLinecap="round">
      {ring}
    </g>
  ),
  TODO: ring,
  ACTIVE: (
    <>
      {ring}
      <path d="M8 4.25a3.75 3.75 0 0 1 0 7.5z" fill="currentColor" />
    </>
  ),
  DONE: (
    <>
      {disc}
      {mark('m5.2 8.2 2 2 3.6-4')}
    </>
  ),
  CANCELLED: (
    <>
      {disc}
      {mark('m5.8 5.8 4.4 4.4m0-4.4-4.4 4.4')}
    </>
  ),
};

export const StatusIcon = ({ status, decorative }: { status: IssueStatus; decorative?: boolean }): ReactNode => (
  <Glyph name={STATUS_NAMES[status]} className={status.toLowerCase()} decorative={decorative}>
    {STATUS_SHAPES[status]}
  </Glyph>
);

const bars = (lit: number): ReactNode =>
  [1, 2, 3].map((bar) => (
    <rect
      key={bar}
      x={bar * 4.5 - 2.5}
      y={12 - bar * 3.2}
      width="3"
      height={2 + bar * 3.2}
      rx="1"
      fill="currentColor"
      opacity={bar <= lit ? 1 : 0.25}
    />
  ));

const PRIORITY_SHAPES: Record<Priority, ReactNode> = {
  URGENT: (
    <>
      <rect x="1.5" y="1.5" width="13" height="13" rx="3.5" fill="currentColor" />
      {mark('M8 4.7v3.8m0 2.7v.1')}
    </>
  ),
  HIGH: bars(3),
  MEDIUM: bars(2),
  LOW: bars(1),
  NONE: <path d="M2.5 8h11" stroke="currentColor" strokeWidth="1.5" strokeDasharray="2.6 1.6" opacity="0.6" />,
};

export const PriorityIcon = ({ priority, decorative }: { priority: Priority; decorative?: boolean }): ReactNode => (
  <Glyph
    name={priority === 'NONE' ? PRIORITY_NAMES.NONE : `${PRIORITY_NAMES[priority]} priority`}
    className={priority.toLowerCase()}
    decorative={decorative}
  >
    {PRIORITY_SHAPES[priority]}
  </Glyph>
);
