import type { CommentRow } from './comments.ts';
import { visibleDocuments } from './documents.ts';
import { descending, intKey, inWindow, type Slice, sliceOf, type Window } from './paging.ts';
import { type Fragment, only, type Reader } from './sql.ts';

const mentioning = (reader: Reader): Fragment => reader.sql`
  from comments c join ${visibleDocuments(reader)} on d.id = c.document_id
  where c.mention_ids <> '{}' and c.mention_ids @> ${[reader.viewer.personId]}::int[]`;

const NEWEST_FIRST = descending([intKey<CommentRow>('c.id', (comment) => comment.id)]);

/** The first comes whatever its size. One that passes `maxBytes` is fetched only to show that there are more. */
export async function listMentions(reader: Reader, window: Window, maxBytes: number): Promise<Slice<CommentRow>> {
  const rows = await reader.sql<(CommentRow & { fits: boolean })[]>`
    select *, place = 1 or bytes <= ${maxBytes} as fits
    from (
      select *, row_number() over so_far as place, sum(octet_length(body)) over so_far as bytes
      from (select c.* ${mentioning(reader)} ${inWindow(reader.sql, NEWEST_FIRST, window)}) c
      window so_far as (order by id desc)
    ) mention
    where place <= 2 or bytes - octet_length(body) <= ${maxBytes}
    order by place`;
  return sliceOf(rows, NEWEST_FIRST, Math.min(window.first, rows.filter((row) => row.fits).length));
}

export const countMentions = async (reader: Reader): Promise<number> =>
  (await only(reader.sql<{ count: number }[]>`select count(*) ${mentioning(reader)}`)).count;
