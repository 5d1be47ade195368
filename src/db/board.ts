import { type IssueFilter, issueConditions } from './issue-lists.ts';
import { type IssueRow, selectIssues } from './issues.ts';
import { type Reader, withCustomPlan } from './sql.ts';

/** The first `perColumn` issues of each column in sort order, and of those the first `limit`, open ones first. */
export function boardIssues(
  reader: Reader,
  columns: IssueFilter[],
  perColumn: number,
  limit: number,
): Promise<IssueRow[]> {
  const { sql } = reader;
  const heads = columns.map(
    (column) => sql`(
      ${selectIssues(reader)} where ${issueConditions(reader, column)} order by i.sort_order, i.number limit ${perColumn})`,
  );
  const query = sql<IssueRow[]>`
    select * from (${sql`union all`.join(heads)}) heads order by status >= 'done', sort_order, number limit ${limit}`;
  return withCustomPlan(sql, query);
}
