import { attachmentsByIds } from '../../db/attachments.ts';
import { commentsByIds } from '../../db/comments.ts';
import type { SearchKind } from '../../db/search-index.ts';
import { type Snippet, snippetOf } from '../../text/snippet.ts';
import { builder, enumOf } from '../core/builder.ts';
import { type Connection, openConnection, openConnectionType, windowArgs, windowOf } from '../core/connection.ts';
import { Attachment, Comment, Document } from '../core/types.ts';
import { documentsByIds } from '../documents/rules.ts';
import { UNBATCHED } from '../limits.ts';
import { type SearchHit, search } from './rules.ts';

const SearchType = enumOf<SearchKind>('SearchType', 'What a search can find.', {
  issue: 'By title and description.',
  page: 'By title and content.',
  comment: 'By body.',
  attachment: 'By filename, and by the text of a text file up to 512 KiB.',
});

const SearchSort = enumOf(
  'SearchSort',
  'The order of search results. Either way, attachments follow everything else.',
  {
    relevance: 'Title matches first.',
    recent: 'Last changed first.',
  },
);

const SearchMode = enumOf('SearchMode', 'How a query is read.', {
  words: 'Every word is a required prefix, in any order, case or accent. There are no operators.',
  literal: 'One substring, punctuation included, in any case. Results are newest first.',
});

const SnippetPart = builder.objectRef<Snippet['parts'][number]>('SnippetPart').implement({
  description: 'A piece of a snippet.',
  fields: (t) => ({
    text: t.exposeString('text', { description: 'Plain text, on one line.' }),
    matched: t.exposeBoolean('matched', { description: 'Whether the query matched here.' }),
  }),
});

const SnippetType = builder.objectRef<Snippet>('Snippet').implement({
  description: 'About 32 words around a match.',
  fields: (t) => ({
    parts: t.expose('parts', { type: [SnippetPart], description: 'Joined, they give the text.' }),
    cutBefore: t.exposeBoolean('cutBefore', { description: 'Whether there is text before it.' }),
    cutAfter: t.exposeBoolean('cutAfter', { description: 'Whether there is text after it.' }),
  }),
});

const SearchHitType = builder.objectRef<SearchHit>('SearchHit').implement({
  description: 'Something that a search found.',
  fields: (t) => ({
    type: t.expose('kind', { type: SearchType, description: 'What it is.' }),
    document: t.field({
      type: Document,
      description: 'The issue or page that matched, or that the comment or attachment is on.',
      resolve: (hit, _, { view }) => view.get(documentsByIds, hit.documentId),
    }),
    comment: t.field({
      type: Comment,
      nullable: true,
      description: 'The comment that matched.',
      resolve: (hit, _, { view }) => (hit.kind === 'comment' ? view.find(commentsByIds, hit.sourceId) : null),
    }),
    attachment: t.field({
      type: Attachment,
      nullable: true,
      description: 'The attachment that matched.',
      resolve: (hit, _, { view }) => (hit.kind === 'attachment' ? view.find(attachmentsByIds, hit.sourceId) : null),
    }),
    snippet: t.field({
      type: SnippetType,
      description: 'Where it matched: in the body if it does, else in the title.',
      resolve: ({ body, title, matcher }) => snippetOf([body, title], matcher),
    }),
  }),
});

const SearchHitConnection = openConnectionType<SearchHit, Connection<SearchHit> & { partial: boolean }>(SearchHitType);

builder.objectField(SearchHitConnection, 'partial', (t) =>
  t.exposeBoolean('partial', {
    description: 'Whether nothing had every word, so that these have only some: most words first.',
  }),
);

builder.queryField('search', (t) =>
  t.field({
    type: SearchHitConnection,
    description: 'Finds text in what you can see. A write is searchable as soon as it returns.',
    extensions: { cost: 10 * UNBATCHED.cost },
    args: {
      query: t.arg.string({ required: true, description: 'Up to 4,096 bytes, or 256 in literal mode.' }),
      project: t.arg.string({ description: 'Only in this project. An unknown one has no results.' }),
      type: t.arg({ type: SearchType, description: 'Only this kind of thing.' }),
      sort: t.arg({ type: SearchSort, defaultValue: 'relevance', description: 'The order.' }),
      mode: t.arg({ type: SearchMode, defaultValue: 'words', description: 'How to read the query.' }),
      ...windowArgs(t.arg),
    },
    async resolve(_, args, { view }) {
      const window = windowOf(args);
      const found = await search(view, args, window);
      return { ...openConnection(window, async () => found), partial: found.partial };
    },
  }),
);
