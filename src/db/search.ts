import { sliceCharacters } from '../text/characters.ts';
import { lowerInPlace, spellingsOf } from '../text/search-terms.ts';
import { visibleLinks } from './attachment-links.ts';
import type { SearchKind } from './search-index.ts';
import { type Criterion, tiersOf } from './search-tiers.ts';
import { allOf, type Fragment, type Reader, withCustomPlan } from './sql.ts';
import { canSee } from './visibility.ts';

export interface SearchRequest {
  criterion: Criterion;
  projectId: number | undefined;
  kind: SearchKind | undefined;
  recentFirst: boolean;
}

export interface SearchHitRow {
  kind: SearchKind;
  sourceId: number;
  /** For an attachment, the first visible document that it is linked to. */
  documentId: number;
  title: string;
  /** Of a long body, only the part around a likely match. */
  body: string;
}

const WHOLE_BODY_BYTES = 65_536;
const [SOUGHT_TERMS, SOUGHT_LETTERS] = [16, 24];

function linksInScope(reader: Reader, { projectId }: SearchRequest): Fragment {
  const { sql } = reader;
  return sql`${visibleLinks(reader)} where ${allOf(sql, [
    sql`k.attachment_id = e.source_id`,
    projectId !== undefined && sql`k.project_id = ${projectId}`,
  ])}`;
}

/** The visible entries, aliased `e`, in two groups: attachments come after everything else. */
function scopes(reader: Reader, request: SearchRequest): Fragment[] {
  const { sql } = reader;
  const { projectId, kind } = request;
  const records = allOf(sql, [
    projectId === undefined
      ? sql`e.project_id in (select p.id from projects p where ${canSee(reader)})`
      : sql`e.project_id = ${projectId}`,
    kind && sql`e.kind = ${kind}`,
  ]);
  const files = sql`e.kind = 'attachment' and exists (select from ${linksInScope(reader, request)})`;
  return kind === undefined ? [records, files] : [kind === 'attachment' ? files : records];
}

/** A pattern for where the first match probably is, in the lowercased text of an entry. */
function likelyMatch(criterion: Criterion): string {
  if (criterion.match === 'literal') return lowerInPlace(criterion.text).replace(/[!-/:-@[-`{-~]/g, '\\$&');
  const terms = criterion.words.flat().slice(0, SOUGHT_TERMS);
  const anySpelling = (term: string): string =>
    [...sliceCharacters(term, 0, SOUGHT_LETTERS)].map((letter) => `[${spellingsOf(letter)}][\u0300-\u036f]*`).join('');
  return `(?<![a-z0-9])(?:${terms.map(anySpelling).join('|')})`;
}

/** The hits from `start` on. Later tiers run only when the earlier ones fall short. */
export function searchHits(
  reader: Reader,
  request: SearchRequest,
  start: number,
  count: number,
): Promise<SearchHitRow[]> {
  const { sql } = reader;
  const tiers = scopes(reader, request)
    .flatMap((scope) => tiersOf(sql, scope, request.criterion, request.recentFirst))
    .map((tier, rank) => sql`select ${rank}::int as tier, * from (${tier(start + count)}) tier`);
  const query = sql<SearchHitRow[]>`
    with page as materialized (select * from (${sql`union all`.join(tiers)}) hits limit ${count} offset ${start})
    select e.kind, e.source_id, source.title,
      coalesce(e.document_id, (select k.document_id from ${linksInScope(reader, request)} order by k.id limit 1)) as document_id,
      case when octet_length(source.body) <= ${WHOLE_BODY_BYTES} then source.body else substr(
        source.body,
        greatest(1, regexp_instr(e.lowered, ${likelyMatch(request.criterion)}, length(source.title) + 2) - length(source.title) - 500),
        2000) end as body
    from page join search_entries e on e.id = page.id cross join lateral (
      select title, body from documents where id = e.source_id and e.kind in ('issue', 'page')
      union all
      select '', body from comments where id = e.source_id and e.kind = 'comment'
      union all
      select filename, e.file_text from attachments where id = e.source_id and e.kind = 'attachment'
    ) source
    order by page.tier, page.place`;
  return withCustomPlan(sql, query);
}
