// The one definition of each derived state. They apply to the row aliased `i`, in `issues` or in `issue_tallies`.
import type { Fragment, Reader } from './sql.ts';

export const isOpen = ({ sql }: Reader): Fragment => sql`i.status < 'done'`;

/** Has a live blocker that is not done, or a wait that still holds. Null, not false, when it has neither. */
export const isBlocked = ({ sql, today }: Reader): Fragment => sql`i.blocked_until > ${today}`;

export const isWorkable = (reader: Reader): Fragment =>
  reader.sql`${isOpen(reader)} and (${isBlocked(reader)}) is not true`;
