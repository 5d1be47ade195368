import { dayAfter, formatWindow } from '../../text/dates.ts';
import type { WaitFieldsFragment as Wait } from '../generated/graphql.ts';
import { graphql } from '../generated/index.ts';
import { mention } from './lines.ts';

graphql(`
  fragment WaitFields on Wait {
    user { username }
    from
    until
    note
    state
  }
`);

const daysOf = ({ from, until }: Wait): [from: string, until: string] => [from ?? '', until ?? ''];

/** Who or when: `@ada`, `2026-09-28..29`. */
export const waitSubject = (wait: Wait): string => (wait.user ? mention(wait.user) : formatWindow(...daysOf(wait)));

export function waitToken(wait: Wait): string {
  const [from, until] = daysOf(wait);
  if (wait.state === 'DUE') return `due_since:${from}`;
  if (wait.state === 'OVERDUE') return `overdue_since:${dayAfter(until)}`;
  return `waiting_${wait.user ? 'on' : 'until'}:${waitSubject(wait)}`;
}

function waitState(wait: Wait): string {
  const [from, until] = daysOf(wait);
  if (wait.state === 'DUE') return `Due to check since ${from}${from === until ? '' : `, expected by ${until}`}`;
  if (wait.state === 'OVERDUE') return `Overdue since ${dayAfter(until)}, expected ${waitSubject(wait)}`;
  return `Waiting ${wait.user ? 'on' : 'until'} ${waitSubject(wait)}`;
}

export const waitLine = (wait: Wait): string => waitState(wait) + (wait.note ? ` (${wait.note})` : '');
