import { sliceCharacters } from '../../text/characters.ts';
import type { GetIssueQuery } from '../generated/graphql.ts';
import { graphql } from '../generated/index.ts';
import * as p from '../parameters.ts';
import { refuseIf } from '../refusal.ts';
import { commentLine, encodedSize, THREAD_BUDGET } from '../render/comments.ts';
import { whoMustAct, withStatus } from '../render/issues.ts';
import { fitting, formatCall, lines, names, word } from '../render/lines.ts';
import type { Links } from '../render/links.ts';
import { waitLine } from '../render/waits.ts';
import { defineTool, type Found, run } from '../tool.ts';

const GetIssue = graphql(`
  query GetIssue($identifier: String!, $window: Int!, $maxBytes: Int!) {
    issue(identifier: $identifier) {
      ...IssueRow
      description
      module { id name }
      checklist { done total }
      startDate
      targetDate
      seq
      blocks { identifier status }
      blockedBy { identifier status }
      relatesTo { identifier status }
      duplicates { identifier status }
      duplicatedBy { identifier status }
      comments(first: $window, direction: DESC, maxBytes: $maxBytes) {
        totalCount
        nodes { ...CommentLine }
      }
    }
  }
`);

type Issue = Found<GetIssueQuery>['issue'];

const WINDOWS = { recent: 3, all: 500, none: 0 };
/** No character takes more than six bytes as JSON. */
const SAFE_CHARACTERS = Math.floor(THREAD_BUDGET / 6) - 10_000;

function fields(issue: Issue, links: Links): string {
  const related = (label: string, others: Issue['blocks']): string | false =>
    others.length > 0 && `${label}: ${others.map((other) => withStatus(other, links)).join(', ')}`;
  return lines(
    `${links.to(issue)} — ${issue.title}`,
    `Status: ${word(issue.status)} | Priority: ${word(issue.priority)} | Module: ${issue.module ? links.module(issue, issue.module) : 'none'}`,
    issue.labels.length > 0 && `Labels: ${names(issue.labels)}`,
    issue.checklist && `Checklist: ${issue.checklist.done}/${issue.checklist.total} done`,
    issue.needsPerson && `Assigned: ${whoMustAct(issue, ', ')} (a person must do this)`,
    issue.startDate && `Start date: ${issue.startDate}`,
    issue.targetDate && `Target date: ${issue.targetDate}`,
    `Seq: ${issue.seq}`,
    related('Blocks', issue.blocks),
    related('Blocked by', issue.blockedBy),
    related('Relates to', issue.relatesTo),
    related('Duplicates', issue.duplicates),
    related('Duplicated by', issue.duplicatedBy),
    issue.waits.map(waitLine),
  );
}

function threadSummary(total: number, shown: number, window: number): string {
  if (window === WINDOWS.none) return `${total}, omitted — use list_comments`;
  if (shown === total) return `${total}`;
  if (shown < window)
    return `${total}, showing the most recent ${shown} within the size budget; use list_comments to page the rest`;
  if (window === WINDOWS.recent) return `${total}, showing last ${shown} — use list_comments`;
  return `${total}, showing the most recent ${shown}; use list_comments to page the rest`;
}

function renderIssue(issue: Issue, window: number, links: Links): string {
  const { identifier, description, comments } = issue;
  const described = (text: string): string => lines(fields(issue, links), text !== '' && `\n${text}`);
  const whole = described(description);
  const room = THREAD_BUDGET - encodedSize(whole);
  const shown = fitting(
    comments.nodes.map((comment) => commentLine(comment, issue, links)),
    room,
    encodedSize,
  ).reverse();
  refuseIf(
    comments.nodes.length > 0 && shown.length === 0,
    `The description of ${identifier} leaves no room for its comments in a 2 MiB answer. Read them with list_comments, and the rest with include_comments="none".`,
  );
  return lines(
    room >= 0
      ? whole
      : described(
          `${sliceCharacters(description, 0, SAFE_CHARACTERS)}\n[Cut by the size budget. Read it whole with ${formatCall('export', { identifier })}.]`,
        ),
    (comments.totalCount > 0 || window === WINDOWS.none) &&
      `\n--- Comments (${threadSummary(comments.totalCount, shown.length, window)}) ---`,
    shown,
  );
}

export const getIssue = defineTool({
  name: 'get_issue',
  description: 'Read an issue with its seq, relations, waits and last 3 comments.',
  manual: `Takes viewer. Each related issue is shown with its current status. Comments print oldest first; \`all\` gives the newest 500. The answer is held to 2 MiB, and says so when that cut it.`,
  effect: 'reads',
  input: { identifier: p.name(), include_comments: p.choice(WINDOWS).optional() },
  call: ({ identifier, include_comments: window = WINDOWS.recent }, { links }) =>
    run(GetIssue, { identifier, window, maxBytes: THREAD_BUDGET }, ({ issue }) => renderIssue(issue, window, links)),
});
