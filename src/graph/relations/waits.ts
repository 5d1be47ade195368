import { type IssueRow, touchIssues } from '../../db/issues.ts';
import type { UserRow } from '../../db/users.ts';
import { deleteWaits, insertWait, recomputeHold, type WaitFields, type WaitRow, waitsByIssue } from '../../db/waits.ts';
import { oneLine } from '../../text/characters.ts';
import { formatWindow } from '../../text/dates.ts';
import { type Maybe, withinLength } from '../core/input.ts';
import { conflict, invalid, notFound } from '../errors.ts';
import { issueToWrite, rereadIssue } from '../issues/update.ts';
import { findActiveUser, findUser } from '../users/people.ts';
import type { Write } from '../write/write.ts';

const MAX_NOTE = 500;
const MAX_WAITS = 100;

interface WaitInput {
  issue: string;
  user?: Maybe<string>;
  from?: Maybe<string>;
  until?: Maybe<string>;
  note?: Maybe<string>;
}

function assertOneKind({ user, from, until }: WaitInput): void {
  if (user != null && from != null) throw invalid('A wait is on a user or from a day, not both');
  if (until != null && from == null)
    throw invalid(user == null ? 'until needs from' : 'until cannot go with user: it needs from');
  if (user == null && from == null) throw invalid('A wait needs user or from');
  if (from != null && until != null && until < from) throw invalid(`until (${until}) is before from (${from})`);
}

const describe = (wait: WaitFields, user: UserRow | undefined): string =>
  wait.firstDay && wait.lastDay ? formatWindow(wait.firstDay, wait.lastDay) : `@${user?.username}`;

async function afterChange(write: Write, issue: IssueRow): Promise<IssueRow> {
  await Promise.all([recomputeHold(write.sql, issue.id), touchIssues(write.sql, [issue.id], write.now)]);
  return rereadIssue(write, issue);
}

export interface WaitsChanged {
  issue: IssueRow;
  waits: WaitRow[];
}

export async function addWait(write: Write, input: WaitInput): Promise<WaitsChanged> {
  assertOneKind(input);
  const note = withinLength('note', oneLine(input.note ?? ''), MAX_NOTE) || null;
  const issue = await issueToWrite(write, input.issue);
  const user = input.user == null ? undefined : await findActiveUser(write, input.user);
  const firstDay = input.from ?? null;
  const fields = { issueId: issue.id, userId: user?.id ?? null, firstDay, lastDay: input.until ?? firstDay, note };

  const existing = await waitsByIssue(write, [issue.id]);
  if (
    existing.some(
      (wait) => wait.userId === fields.userId && wait.firstDay === firstDay && wait.lastDay === fields.lastDay,
    )
  ) {
    throw conflict(`${issue.identifier} already waits on ${describe(fields, user)}`);
  }
  if (existing.length >= MAX_WAITS) throw invalid(`too many waits (max ${MAX_WAITS} on one issue)`);
  const wait = await insertWait(write, fields);
  write.log(issue, { action: 'added', field: 'wait', to: describe(wait, user) + (note ? ` (${note})` : '') });
  return { issue: await afterChange(write, issue), waits: [wait] };
}

export async function clearWaits(write: Write, input: Omit<WaitInput, 'note'>): Promise<WaitsChanged> {
  assertOneKind(input);
  const issue = await issueToWrite(write, input.issue);
  const user = input.user == null ? undefined : await findUser(write, input.user);
  const waits = (await waitsByIssue(write, [issue.id])).filter((wait) =>
    user ? wait.userId === user.id : wait.firstDay === input.from && (input.until ?? wait.lastDay) === wait.lastDay,
  );
  if (waits.length === 0)
    throw notFound(`${issue.identifier} has no wait ${user ? `on @${user.username}` : `from ${input.from}`}`);
  await deleteWaits(
    write.sql,
    waits.map((wait) => wait.id),
  );
  for (const wait of waits) write.log(issue, { action: 'removed', field: 'wait', from: describe(wait, user) });
  return { issue: await afterChange(write, issue), waits };
}
