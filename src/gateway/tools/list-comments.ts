import type { ListCommentsQuery } from '../generated/graphql.ts';
import { graphql } from '../generated/index.ts';
import * as p from '../parameters.ts';
import { commentLine, encodedSize, THREAD_BUDGET } from '../render/comments.ts';
import { fitting, lines } from '../render/lines.ts';
import type { Links } from '../render/links.ts';
import { defineTool, type Found, run } from '../tool.ts';

const ListComments = graphql(`
  query ListComments($identifier: String!, $author: String, $direction: Direction!, $first: Int!, $offset: Int!, $maxBytes: Int!) {
    document(identifier: $identifier) {
      identifier
      comments(author: $author, direction: $direction, first: $first, offset: $offset, maxBytes: $maxBytes) {
        totalCount
        nodes { ...CommentLine }
      }
    }
  }
`);

interface Window {
  direction: 'ASC' | 'DESC';
  first: number;
  offset: number;
}

function heading(place: string, shown: number, total: number, { direction, offset }: Window): string {
  const isAscending = direction === 'ASC';
  if (shown === total) return `${total} comment(s) on ${place}:`;
  if (offset === 0)
    return `Showing ${shown} ${isAscending ? 'oldest' : 'most recent'} of ${total} comment(s) on ${place}:`;
  return `Showing comments ${offset + 1}-${offset + shown} of ${total} on ${place} (${isAscending ? 'oldest' : 'newest'} first):`;
}

function renderThread(document: Found<ListCommentsQuery>['document'], window: Window, links: Links): string {
  const { totalCount: total, nodes } = document.comments;
  const place = links.to(document);
  if (total === 0) return `No comments on ${place}.`;
  if (nodes.length === 0) return `No comments in this range on ${place} (offset ${window.offset}, ${total} total).`;
  // Any one comment fits: 256 KiB, at six bytes each as JSON, is under the budget.
  const rows = fitting(
    nodes.map((comment) => commentLine(comment, document, links)),
    THREAD_BUDGET,
    encodedSize,
  );
  const next = window.offset + rows.length;
  const cause = rows.length < window.first ? ' (size budget reached)' : '';
  return lines(
    heading(place, rows.length, total, window),
    rows,
    next < total && `\n... ${total - next} more comment(s)${cause} — call again with offset=${next}`,
  );
}

export const listComments = defineTool({
  name: 'list_comments',
  description: 'Read the comments on an issue or page, newest first.',
  manual:
    'Takes viewer. It gives 50 at a time, 500 at most, within 2 MiB. With `author`, the totals count only theirs.',
  effect: 'reads',
  input: {
    identifier: p.name(),
    author: p.name().optional(),
    order: p.choice(p.DIRECTIONS).optional(),
    limit: p.limit(500),
    offset: p.offset(),
  },
  call({ identifier, author, order: direction = 'DESC', limit: first = 50, offset = 0 }, { links }) {
    const window = { direction, first, offset };
    return run(ListComments, { identifier, author, ...window, maxBytes: THREAD_BUDGET }, ({ document }) =>
      renderThread(document, window, links),
    );
  },
});
