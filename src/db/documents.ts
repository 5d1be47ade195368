// What issues and pages have in common.
import type { Fragment, Reader } from './sql.ts';
import { canSee } from './visibility.ts';

export const MAX_FETCHED_BYTES = 64 * 1024 * 1024;

/** The bodies asked for were not fetched, as together they are over `MAX_FETCHED_BYTES`. */
export class TooMuchText extends Error {}

/** Live issues and pages that the reader can see, aliased `d`, with their projects as `p`. */
export const visibleDocuments = (reader: Reader): Fragment => reader.sql`
  (documents d join projects p on p.id = d.project_id and d.deleted_at is null and ${canSee(reader)})`;

/** Descriptions and page contents, for documents that the caller has already found. */
export async function bodiesByIds({ sql }: Reader, ids: number[]): Promise<{ id: number; body: string }[]> {
  const rows = await sql<{ id: number; body: string }[]>`
    select id, case when sum(octet_length(body)) over () <= ${MAX_FETCHED_BYTES} then body end as body
    from documents where id = any(${ids}::int[])`;
  if (rows.some((row) => row.body === null)) throw new TooMuchText();
  return rows;
}
