import { lowerInPlace, type Word } from '../text/search-terms.ts';
import { visibleLinks } from './attachment-links.ts';
import { type SearchKind, wordQuery } from './search-index.ts';
import { allOf, type Fragment, type Reader, withCustomPlan } from './sql.ts';
import { canSee } from './visibility.ts';

export type Criterion = { match: 'all' | 'any'; words: Word[] } | { match: 'literal'; text: string };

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

/** Only the newest matches of each tier are scored, which keeps a common word cheap. Older ones follow, newest first. */
const SCORED = 100;
const WHOLE_BODY_BYTES = 65_536;

/** Hits of one tier all precede those of the next. Each is a query for `id` and `place`, given how many are needed. */
type Tier = (needed: number) => Fragment;

const anyOf = (words: Word[], match: 'whole' | 'prefix'): string =>
  words.map((word) => wordQuery(word, match)).join(' | ');
const everyOf = (words: Word[]): string => words.map((word) => wordQuery(word, 'prefix')).join(' & ');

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

/** How many of the words an entry holds. Each term is sought apart, as it may be in any of a huge entry's vectors. */
function wordsHeld({ sql }: Reader, words: Word[]): Fragment {
  const terms = words.flatMap((word, place) => word.map((term) => ({ place, query: wordQuery([term], 'prefix') })));
  return sql`(
    select count(*) from (
      select from unnest(${terms.map((term) => term.place)}::int[], ${terms.map((term) => term.query)}::tsquery[]) term (place, query)
      group by place having bool_and(e.terms @@ query or coalesce(query @@ any(e.more_terms), false))
    ) held)`;
}

/** Conditions that never overlap, and together select every match. The first of a word search can use the index. */
function conditions(reader: Reader, criterion: Criterion): Fragment[] {
  const { sql } = reader;
  if (criterion.match === 'literal') return [sql`strpos(e.lowered, ${lowerInPlace(criterion.text)}) > 0`];
  const { words, match } = criterion;
  const inFirstVector = sql`e.terms @@ ${match === 'all' ? everyOf(words) : anyOf(words, 'prefix')}::tsquery`;
  const needed = match === 'all' ? words.length : 1;
  return [
    inFirstVector,
    sql`e.more_terms is not null and not ${inFirstVector} and ${wordsHeld(reader, words)} >= ${needed}`,
  ];
}

function tiersOf(reader: Reader, request: SearchRequest, scope: Fragment): Tier[] {
  const { sql } = reader;
  const { criterion } = request;
  const matching = conditions(reader, criterion);
  const sorted =
    (order: Fragment): Tier =>
    (needed) =>
      sql`
      select id, row_number() over () as place from (
        select e.id from (${sql`union all`.join(matching.map((condition) => sql`select * from search_entries e where ${scope} and ${condition}`))}) e
        order by ${order}, e.id desc limit ${needed}
      ) hits`;

  if (request.recentFirst || criterion.match === 'literal') {
    return [
      sorted(sql`case e.kind
        when 'comment' then (select updated_at from comments where id = e.source_id)
        when 'attachment' then (select created_at from attachments where id = e.source_id)
        else (select updated_at from documents where id = e.source_id) end desc`),
    ];
  }

  const [prefixes, wholes] = [anyOf(criterion.words, 'prefix'), anyOf(criterion.words, 'whole')];
  const score = sql`
    4 * ts_rank(e.title_terms, ${prefixes}::tsquery, 1) + 4 * ts_rank(e.title_terms, ${wholes}::tsquery, 1)
    + ts_rank(e.terms, ${prefixes}::tsquery, 1) + ts_rank(e.terms, ${wholes}::tsquery, 1)`;
  if (criterion.match === 'any') {
    return [sorted(sql`${wordsHeld(reader, criterion.words)} desc, e.title_terms @@ ${prefixes}::tsquery desc`)];
  }

  const scored =
    (condition: Fragment): Tier =>
    (needed) =>
      sql`
      select id, row_number() over (order by case when age <= ${SCORED} then ${score} end desc nulls last, age) as place
      from (
        select *, row_number() over () as age from (
          select e.id, e.title_terms, e.terms from search_entries e
          where ${scope} and ${condition} order by e.id desc limit ${Math.max(needed, SCORED)}
        ) newest
      ) e order by place`;
  const inTitle = sql`e.title_terms @@ ${everyOf(criterion.words)}::tsquery`;
  return [inTitle, ...matching.map((condition) => sql`${condition} and not ${inTitle}`)].map(scored);
}

/** A pattern for where the first match probably is, in the lowercased text of an entry. */
function likelyMatch(criterion: Criterion): string {
  const literally = (text: string): string => text.replace(/[!-/:-@[-`{-~]/g, '\\$&');
  if (criterion.match === 'literal') return literally(lowerInPlace(criterion.text));
  return `(?<![a-z0-9])(?:${criterion.words.flat().slice(0, 16).map(literally).join('|')})`;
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
    .flatMap((scope) => tiersOf(reader, request, scope))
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
