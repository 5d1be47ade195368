import { type Slice, sliceAt, startOf, type Window } from '../../db/paging.ts';
import { type SearchHitRow, searchHits } from '../../db/search.ts';
import type { SearchKind } from '../../db/search-index.ts';
import type { Criterion } from '../../db/search-tiers.ts';
import { queryWords } from '../../text/search-terms.ts';
import { literalMatcher, type Matcher, wordMatcher } from '../../text/snippet.ts';
import { projectIfAny } from '../core/find.ts';
import type { Maybe } from '../core/input.ts';
import { invalid } from '../errors.ts';
import type { View } from '../view.ts';

const MAX_QUERY_BYTES = { words: 4096, literal: 256 };
const MAX_START = 100_000;

export interface SearchInput {
  query: string;
  project?: Maybe<string>;
  type?: Maybe<SearchKind>;
  sort?: Maybe<'relevance' | 'recent'>;
  mode?: Maybe<'words' | 'literal'>;
}

export type SearchHit = SearchHitRow & { matcher: Matcher };

export async function search(
  view: View,
  input: SearchInput,
  window: Window,
): Promise<Slice<SearchHit> & { partial: boolean }> {
  const { query } = input;
  const mode = input.mode ?? 'words';
  if (Buffer.byteLength(query) > MAX_QUERY_BYTES[mode]) {
    throw invalid(
      `query is too long (max ${MAX_QUERY_BYTES[mode]} bytes${mode === 'literal' ? ' in literal mode' : ''})`,
    );
  }
  const start = startOf(window);
  if (start > MAX_START) throw invalid(`A search reaches only its first ${MAX_START} results. Narrow it.`);

  const words = mode === 'words' ? queryWords(query) : [];
  const project = input.project == null ? undefined : await projectIfAny(view, input.project);
  // A hidden project and a missing one both look like a project with no matches.
  const isHopeless = (input.project != null && !project) || (mode === 'words' ? words.length === 0 : query === '');
  if (isHopeless) return { ...sliceAt([], start, window.first), partial: false };

  const scope = { projectId: project?.id, kind: input.type ?? undefined, recentFirst: input.sort === 'recent' };
  const find = (criterion: Criterion, from = start, count = window.first + 1): Promise<SearchHitRow[]> =>
    searchHits(view, { ...scope, criterion }, from, count);
  const strict: Criterion = mode === 'words' ? { match: 'all', words } : { match: 'literal', text: query };
  const exact = await find(strict);
  const partial = exact.length === 0 && words.length > 1 && (start === 0 || (await find(strict, 0, 1)).length === 0);
  const rows = partial ? await find({ match: 'any', words }) : exact;

  const matcher = mode === 'words' ? wordMatcher(query) : literalMatcher(query);
  return {
    ...sliceAt(
      rows.map((row) => ({ ...row, matcher })),
      start,
      window.first,
    ),
    partial: partial && rows.length > 0,
  };
}
