import type { Reader } from './sql.ts';

/**
 * The ids of a project's issues, then pages, each by number. It stops after the first document at which the stored
 * text passes `maxBytes`, so that no more is fetched than can be sent.
 */
export async function documentsToExport(
  { sql }: Reader,
  projectId: number,
  range: { start: number; count: number; issueCount: number; maxBytes: number },
): Promise<number[]> {
  const rows = await sql<{ id: number }[]>`
    with wanted as (
      (select 0 as part, id, number, octet_length(description) as bytes from issues
        where project_id = ${projectId} and deleted_at is null
        order by number limit ${range.count} offset ${Math.min(range.start, range.issueCount)})
      union all
      (select 1, id, number, octet_length(content) from pages
        where project_id = ${projectId} and deleted_at is null
        order by number limit ${range.count} offset ${Math.max(0, range.start - range.issueCount)})
      order by part, number limit ${range.count}
    ), sized as (
      select part, id, number,
        bytes + (select coalesce(sum(octet_length(body)), 0) from comments where document_id = wanted.id) as bytes
      from wanted
    )
    select id from (select *, sum(bytes) over (order by part, number) - bytes as bytes_before from sized) running
    where bytes_before <= ${range.maxBytes} order by part, number`;
  return rows.map((row) => row.id);
}
