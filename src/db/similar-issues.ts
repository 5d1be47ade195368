import type { Word } from '../text/search-terms.ts';
import { isOpen } from './issue-state.ts';
import { type IssueRow, issueColumns, visibleIssues } from './issues.ts';
import { wordQuery } from './search-index.ts';
import { type Fragment, type Reader, withCustomPlan } from './sql.ts';

const HINTS = 3;
/** In a large project, the newest candidates that share some words are compared, beside any that share them all. */
const COMPARED = 100;
const MAX_WORDS = 16;

export interface SimilarityProbe {
  projectId: number;
  /** Only issues numbered below this are candidates. */
  below: number;
  words: Word[];
}

function probeQuery(reader: Reader, { projectId, below, words }: SimilarityProbe, place: number): Fragment {
  const { sql } = reader;
  const each = words.slice(0, MAX_WORDS).map((word) => wordQuery(word, 'whole'));
  const twoOfThem = each.slice(0, -1).map((word, index) => `${word} & (${each.slice(index + 1).join(' | ')})`);
  const newest = (query: string, limit: number): Fragment => sql`(
    select e.id, e.source_id, e.terms from search_entries e join issues i on i.id = e.source_id
    where e.project_id = ${projectId} and e.kind = 'issue' and ${isOpen(reader)} and i.number < ${below}
      and e.title_terms @@ ${each.join(' | ')}::tsquery and e.terms @@ ${query}::tsquery
    order by e.id desc limit ${limit})`;
  const candidates = [newest(each.join(' & '), HINTS)];
  if (each.length > 2) candidates.push(newest(twoOfThem.join(' | '), COMPARED));
  return sql`(
    select distinct ${place}::int as place, source_id,
      (select count(*) from unnest(${each}::tsquery[]) word where terms @@ word) as shared
    from (${sql`union all`.join(candidates)}) candidates
    order by shared desc, source_id desc limit ${HINTS})`;
}

/**
 * For each probe, the open issues that share two of its words (one, if it has only one), at least one of them
 * in their title. Those sharing most come first.
 */
export async function similarIssues(reader: Reader, probes: SimilarityProbe[]): Promise<IssueRow[][]> {
  const { sql } = reader;
  const queries = probes.flatMap((probe, place) => (probe.words.length > 0 ? [probeQuery(reader, probe, place)] : []));
  if (queries.length === 0) return probes.map(() => []);
  const query = sql<(IssueRow & { place: number })[]>`
    select hints.place, ${issueColumns(reader)}
    from (${sql`union all`.join(queries)}) hints join (${visibleIssues(reader)}) on i.id = hints.source_id
    order by hints.shared desc, i.number`;
  const rows = await withCustomPlan(sql, query);
  return probes.map((_, place) => rows.filter((row) => row.place === place));
}
