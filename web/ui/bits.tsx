// Small pieces that many screens share.
import { Bot, Check, Copy, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Signal, useSignal } from '../api/signal.ts';
import { toast } from './toast.tsx';

export interface Account {
  username: string;
  isAgent: boolean;
}

const hueOf = (name: string): number =>
  [...name].reduce((hue, letter) => (hue * 31 + letter.charCodeAt(0) * 47) % 360, 7);

/** People are round and agents square, so that the two are told apart at a glance. */
export const Avatar = ({ username, isAgent = false }: { username: string; isAgent?: boolean }): ReactNode => (
  <span
    className={isAgent ? 'avatar agent' : 'avatar'}
    style={{ '--hue': hueOf(username) } as object}
    data-initial={isAgent ? '' : username[0]}
    aria-hidden
  >
    {isAgent && <Bot />}
  </span>
);

export const Who = ({ user }: { user: Account | null }): ReactNode => (
  <span className="who">
    <Avatar username={user?.username ?? 'system'} isAgent={user?.isAgent} />
    <b>{user?.username ?? 'system'}</b>
    {user?.isAgent && <span className="unseen"> (agent)</span>}
  </span>
);

const UNITS: [suffix: string, minutes: number][] = [
  ['d', 1440],
  ['h', 60],
  ['m', 1],
];

/** Moves on often enough that no "5m ago" on screen is far out. */
const clock = new Signal(0);
setInterval(() => clock.set(Date.now()), 20_000);

export function Time({ at }: { at: string }): ReactNode {
  useSignal(clock);
  const time = new Date(at);
  const minutes = (Date.now() - time.getTime()) / 60_000;
  const unit = UNITS.find(([, length]) => minutes >= length);
  const recent = unit ? `${Math.floor(minutes / unit[1])}${unit[0]} ago` : 'just now';
  return (
    <time className="muted" dateTime={at} title={time.toLocaleString()}>
      {minutes > 14 * 1440 ? time.toLocaleDateString(undefined, { dateStyle: 'medium' }) : recent}
    </time>
  );
}

/** A calendar day, which no time zone may shift. */
export function formatDay(day: string): string {
  const year = day.startsWith(String(new Date().getFullYear())) ? undefined : 'numeric';
  return new Date(day).toLocaleDateString(undefined, { month: 'short', day: 'numeric', year, timeZone: 'UTC' });
}

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString()} ${noun}${count === 1 ? '' : 's'}`;

export const Meter = ({ done, total }: { done: number; total: number }): ReactNode => (
  <span className="meter">
    <progress value={done} max={total || 1} aria-label="Progress" />
    {done}/{total}
  </span>
);

export const Dot = ({ color }: { color: string }): ReactNode => <span className="dot" style={{ background: color }} />;

export const NewButton = ({
  onClick,
  children,
  primary,
}: {
  onClick(): void;
  children: ReactNode;
  primary?: boolean;
}): ReactNode => (
  <button type="button" className={primary ? 'button primary' : 'button'} onClick={onClick}>
    <Plus />
    {children}
  </button>
);

export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    toast('This browser does not allow copying here. Select the text and copy it.', 'problem');
    return false;
  }
}

export const copyLink = async (path: string): Promise<unknown> =>
  (await copyText(location.origin + path)) && toast('Link copied');

export function Snippet({ label, text }: { label: string; text: string }): ReactNode {
  const [copied, setCopied] = useState<string>();
  return (
    <div className="snippet">
      <pre>{text}</pre>
      <button
        type="button"
        className="icon-button"
        aria-label={`Copy ${label}`}
        onClick={async () => (await copyText(text)) && setCopied(text)}
      >
        {copied === text ? <Check /> : <Copy />}
      </button>
    </div>
  );
}
