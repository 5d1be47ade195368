import type { Door } from './activity.ts';
import type { Batched, Reader, Sql } from './sql.ts';

const KEPT_VERSIONS = 50;
const KEPT_CHARACTERS = 2_000_000;

export interface PageVersionRow {
  pageId: number;
  seq: number;
  length: number;
  authorId: number | null;
  door: Door;
  createdAt: Date;
}

/** Keeps the page's stored content as a version, and drops the oldest ones past the limits. The newest always stays. */
export const recordVersion = (sql: Sql, pageId: number, authorId: number, door: Door): Promise<unknown> =>
  Promise.all([
    sql`
      insert into page_versions (page_id, seq, content, length, author_id, door, created_at)
      select id, seq, content, length, ${authorId}, ${door}, updated_at from pages where id = ${pageId}`,
    sql`
      delete from page_versions where page_id = ${pageId} and seq in (
        select seq from (
          select seq, row_number() over newest as place, sum(length) over newest as characters
          from page_versions where page_id = ${pageId} window newest as (order by seq desc)
        ) versions
        where place > ${KEPT_VERSIONS} or (place > 1 and characters > ${KEPT_CHARACTERS}))`,
  ]);

/** Newest first, without content. */
export const versionsByPage = ({ sql }: Reader, pageIds: number[]): PromiseLike<Batched<PageVersionRow>[]> => sql`
  select page_id as for_id, page_id, seq, length, author_id, door, created_at
  from page_versions where page_id = any(${pageIds}::int[]) order by seq desc`;

/** The content that was current at `seq`, if it is still kept. */
export async function contentAt(sql: Sql, pageId: number, seq: number): Promise<string | undefined> {
  const [version] = await sql<{ content: string }[]>`
    select content from page_versions where page_id = ${pageId} and seq <= ${seq} order by seq desc limit 1`;
  return version?.content;
}
