import { indexTerms, lowerInPlace, type Word } from '../text/search-terms.ts';
import { asJson, type Sql } from './sql.ts';

export const SEARCH_KINDS = ['issue', 'page', 'comment', 'attachment'] as const;
export type SearchKind = (typeof SEARCH_KINDS)[number];

export interface Searchable {
  kind: SearchKind;
  sourceId: number;
  projectId: number | null;
  documentId: number | null;
  title: string;
  body: string;
}

/** A tsvector holds a megabyte; this leaves room for its positions. */
const VECTOR_BYTES = 500_000;
/** Ranking counts positions, so a term gets one for each occurrence, up to four. */
const POSITIONS = ['', ':1', ':1,2', ':1,2,3', ':1,2,3,4'];

const quoted = (term: string): string => `'${term.replace(/['\\]/g, '$&$&')}'`;

/** Terms go in as literals: PostgreSQL's own parser and dictionaries differ by locale. */
function vectorsOf(text: string): string[] {
  const vectors: string[] = [];
  let lexemes: string[] = [];
  let bytes = 0;
  for (const [term, count] of indexTerms(text)) {
    if (bytes > VECTOR_BYTES) {
      vectors.push(lexemes.join(' '));
      [lexemes, bytes] = [[], 0];
    }
    lexemes.push(quoted(term) + POSITIONS[Math.min(count, POSITIONS.length - 1)]);
    bytes += Buffer.byteLength(term) + 8;
  }
  return [...vectors, lexemes.join(' ')];
}

/** A tsquery for one word, whose terms must all be present, whole or as prefixes. */
export const wordQuery = (word: Word, match: 'whole' | 'prefix'): string =>
  `(${word.map((term) => quoted(term) + (match === 'prefix' ? ':*' : '')).join(' & ')})`;

export function indexForSearch(sql: Sql, sources: Searchable[]): PromiseLike<unknown> {
  const entries = sources.map(({ kind, sourceId, projectId, documentId, title, body }) => {
    const [terms, ...moreTerms] = vectorsOf(`${title}\n${body}`);
    return {
      kind,
      sourceId,
      projectId,
      documentId,
      titleTerms: vectorsOf(title)[0],
      terms,
      moreTerms: moreTerms.length > 0 ? moreTerms : null,
      // No lowercased query holds a capital, so no match runs from the title into the body.
      lowered: `${lowerInPlace(title)}X${lowerInPlace(body)}`,
      fileText: kind === 'attachment' ? body : null,
    };
  });
  return sql`
    insert into search_entries (kind, source_id, project_id, document_id, title_terms, terms, more_terms, lowered, file_text)
    select * from json_to_recordset(${asJson(sql, entries)}) as n (
      kind text, "sourceId" int, "projectId" int, "documentId" int,
      "titleTerms" tsvector, terms tsvector, "moreTerms" tsvector[], lowered text, "fileText" text)
    on conflict (kind, source_id) do update
    set title_terms = excluded.title_terms, terms = excluded.terms, more_terms = excluded.more_terms, lowered = excluded.lowered`;
}

/** Removes a document and its comments. */
export const unindexDocument = (sql: Sql, documentId: number): PromiseLike<unknown> => sql`
  delete from search_entries where document_id = ${documentId}`;

export const unindexComment = (sql: Sql, commentId: number): PromiseLike<unknown> => sql`
  delete from search_entries where kind = 'comment' and source_id = ${commentId}`;
