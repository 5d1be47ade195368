import type { CommentRow } from './comments.ts';
import { visibleDocuments } from './documents.ts';
import { descending, intKey, inWindow, type Slice, sliceOf, type Window } from './paging.ts';
import { type Fragment, only, type Reader } from './sql.ts';

const mentioning = (reader: Reader): Fragment => reader.sql`
  from comments c join ${visibleDocuments(reader)} on d.id = c.document_id
  where c.mention_ids <> '{}' and c.mention_ids @> ${[reader.viewer.personId]}::int[]`;

const NEWEST_FIRST = descending([intKey<CommentRow>('c.id', (comment) => comment.id)]);

export async function listMentions(reader: Reader, window: Window): Promise<Slice<CommentRow>> {
  const rows = await reader.sql<
    CommentRow[]
  >`select c.* ${mentioning(reader)} ${inWindow(reader.sql, NEWEST_FIRST, window)}`;
  return sliceOf(rows, NEWEST_FIRST, window.first);
}

export const countMentions = async (reader: Reader): Promise<number> =>
  (await only(reader.sql<{ count: number }[]>`select count(*) ${mentioning(reader)}`)).count;
