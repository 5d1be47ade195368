// The order of search results. It is a series of tiers, each of which an index can read from its top.
import { lowerInPlace, type Word } from '../text/search-terms.ts';
import { wordQuery } from './search-index.ts';
import type { Fragment, Sql } from './sql.ts';

export type Criterion = { match: 'all' | 'any'; words: Word[] } | { match: 'literal'; text: string };

/** Hits of one tier all precede those of the next. Each is a query for `id` and `place`, given how many are needed. */
export type Tier = (needed: number) => Fragment;

/** Only the newest matches of a tier are scored, which keeps a common word cheap. Older ones follow, newest first. */
const SCORED = 100;
/** Up to this many words, partial matches get a tier for each number held. The queries for more would be too large. */
const TIERED_WORDS = 6;

const prefixOf = (word: Word): string => wordQuery(word, 'prefix');

/** A tsquery for holding at least `count` of the words. */
function atLeast(count: number, words: Word[]): string {
  if (count === 1) return words.map(prefixOf).join(' | ');
  if (count === words.length) return words.map(prefixOf).join(' & ');
  return words
    .slice(0, 1 - count)
    .map((word, place) => `${prefixOf(word)} & (${atLeast(count - 1, words.slice(place + 1))})`)
    .join(' | ');
}

const holds = (sql: Sql, count: number, words: Word[]): Fragment => sql`e.terms @@ ${atLeast(count, words)}::tsquery`;

/** The matches that `holds` misses: huge entries, in which each term may be in any of several vectors. */
function holdsOnlyAcrossVectors(sql: Sql, count: number, words: Word[]): Fragment {
  const terms = words.flatMap((word, place) => word.map((term) => ({ place, query: prefixOf([term]) })));
  return sql`
    e.more_terms is not null and not ${holds(sql, count, words)} and ${count} <= (
      select count(*) from (
        select
        from (select array_agg(vector) as vectors from unnest(e.terms || e.more_terms) vector) entry,
          unnest(${terms.map((term) => term.place)}::int[], ${terms.map((term) => term.query)}::tsquery[]) term (place, query)
        group by place having bool_and(query @@ any(vectors))
      ) held)`;
}

/** The condition that the entry aliased `e` holds every word. No entry holds none. */
export const holdsEvery = (sql: Sql, words: Word[]): Fragment =>
  words.length === 0
    ? sql`false`
    : sql`(${holds(sql, words.length, words)} or ${holdsOnlyAcrossVectors(sql, words.length, words)})`;

/** Sorts every match of conditions that never overlap. */
function sorted(sql: Sql, conditions: Fragment[], order: Fragment): Tier {
  const matches = sql`union all`.join(
    conditions.map((condition) => sql`select * from search_entries e where ${condition}`),
  );
  return (needed) => sql`
    select id, row_number() over () as place
    from (select e.id from (${matches}) e order by ${order}, e.id desc limit ${needed}) hits`;
}

function scored(sql: Sql, condition: Fragment, words: Word[]): Tier {
  const prefixes = sql`${atLeast(1, words)}::tsquery`;
  const wholes = sql`${words.map((word) => wordQuery(word, 'whole')).join(' | ')}::tsquery`;
  const score = sql`
    4 * ts_rank(e.title_terms, ${prefixes}, 1) + 4 * ts_rank(e.title_terms, ${wholes}, 1)
    + ts_rank(e.terms, ${prefixes}, 1) + ts_rank(e.terms, ${wholes}, 1)`;
  return (needed) => sql`
    select id, row_number() over (order by case when age <= ${SCORED} then ${score} end desc nulls last, age) as place
    from (
      select *, row_number() over () as age from (
        select e.id, e.title_terms, e.terms from search_entries e
        where ${condition} order by e.id desc limit ${Math.max(needed, SCORED)}
      ) newest
    ) e order by place`;
}

const lastChangeFirst = (sql: Sql): Fragment => sql`
  case e.kind
    when 'comment' then (select updated_at from comments where id = e.source_id)
    when 'attachment' then (select created_at from attachments where id = e.source_id)
    else (select updated_at from documents where id = e.source_id)
  end desc`;

/** The tiers that hold every match among the entries, aliased `e`, in `scope`. */
export function tiersOf(sql: Sql, scope: Fragment, criterion: Criterion, recentFirst: boolean): Tier[] {
  const inScope = (condition: Fragment): Fragment => sql`${scope} and ${condition}`;
  if (criterion.match === 'literal') {
    return [sorted(sql, [inScope(sql`strpos(e.lowered, ${lowerInPlace(criterion.text)}) > 0`)], lastChangeFirst(sql))];
  }

  const { match, words } = criterion;
  const fewest = match === 'all' ? words.length : 1;
  const [usual, huge] = [holds(sql, fewest, words), holdsOnlyAcrossVectors(sql, fewest, words)];
  if (recentFirst) return [sorted(sql, [usual, huge].map(inScope), lastChangeFirst(sql))];

  const inTitle = sql`e.title_terms @@ ${atLeast(fewest, words)}::tsquery`;
  const scoredEach = (conditions: Fragment[]): Tier[] => conditions.map((each) => scored(sql, inScope(each), words));
  if (match === 'all') return scoredEach([inTitle, sql`${usual} and not ${inTitle}`, huge]);

  if (words.length > TIERED_WORDS) {
    const held = sql`(select count(*) from unnest(${words.map(prefixOf)}::tsquery[]) word where e.terms @@ word)`;
    return [sorted(sql, [usual, huge].map(inScope), sql`${held} desc, ${inTitle} desc`)];
  }
  // Partial matches are sought only when nothing holds every word.
  const exactly = (count: number): Fragment => sql`${holds(sql, count, words)} and not ${holds(sql, count + 1, words)}`;
  const several = words.slice(2).map((_, place) => exactly(words.length - 1 - place));
  return scoredEach([...several, sql`${exactly(1)} and ${inTitle}`, sql`${exactly(1)} and not ${inTitle}`, huge]);
}
