import type { SearchQuery } from '../generated/graphql.ts';
import { graphql } from '../generated/index.ts';
import * as p from '../parameters.ts';
import { lines, listing, word } from '../render/lines.ts';
import type { Links } from '../render/links.ts';
import { defineTool, run } from '../tool.ts';

const Search = graphql(`
  query Search($query: String!, $project: String, $type: SearchType, $sort: SearchSort, $mode: SearchMode, $first: Int!, $offset: Int) {
    search(query: $query, project: $project, type: $type, sort: $sort, mode: $mode, first: $first, offset: $offset) {
      partial
      nodes {
        type
        document { identifier title }
        comment { id }
        attachment { id filename }
        snippet { parts { text matched } cutBefore cutAfter }
      }
      pageInfo { hasNextPage }
    }
  }
`);

function hitRow(
  { type, document, comment, attachment, snippet }: SearchQuery['search']['nodes'][number],
  links: Links,
): string {
  const marked = snippet.parts.map(({ text, matched }) => (matched ? `**${text}**` : text)).join('');
  const excerpt = `${snippet.cutBefore ? '...' : ''}${marked}${snippet.cutAfter ? '...' : ''}`;
  if (comment) return `${links.comment(document, comment.id)} on ${links.to(document)} — ${excerpt}`;
  if (attachment) return `[attachment] ${attachment.filename} (#${attachment.id}) on ${links.to(document)}: ${excerpt}`;
  return `[${word(type)}] ${links.to(document)} ${document.title} — ${excerpt}`;
}

export const search = defineTool({
  name: 'search',
  description: 'Search text. Each word is a required prefix; literal mode finds an exact substring.',
  manual: `It covers all that you can see unless \`project\` narrows it, and never reads the binding. Case and accents do not matter, text without spaces (Chinese, Japanese, Korean, Thai) is found inside sentences, and there are no operators. When nothing has every word, it says so and shows partial matches, most words first.

Title matches come first, and attachments after everything else. It gives 20 at a time, 500 at most. A query holds 4,096 bytes, or 256 in literal mode.`,
  effect: 'reads',
  input: {
    query: p.text(),
    project: p.name().optional(),
    result_type: p.choice(p.constants('issue', 'page', 'comment', 'attachment')).optional(),
    sort: p.choice(p.constants('relevance', 'recent')).optional(),
    mode: p.choice({ fts: 'WORDS', literal: 'LITERAL' } as const).optional(),
    limit: p.limit(500),
    offset: p.offset(100_000),
  },
  call: ({ result_type: type, limit: first = 20, ...args }, { links }) =>
    run(Search, { ...args, type, first }, ({ search: hits }) => {
      if (hits.nodes.length === 0) return 'No results found.';
      const order = args.sort === 'RECENT' ? 'most recent first' : 'ranked by relevance';
      return lines(
        hits.partial && `No result contains every word; showing partial matches ${order}.`,
        listing('results', hits, args.offset, (hit) => hitRow(hit, links)),
      );
    }),
});
