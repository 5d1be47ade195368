import { deleteLinks, insertLinks, type LinkRow } from '../../db/attachment-links.ts';
import { bodiesByIds } from '../../db/documents.ts';
import { indexForSearch, type Searchable } from '../../db/search-index.ts';
import { referencedAttachments } from '../../text/references.ts';
import type { DocumentRow } from '../core/types.ts';
import { invalid } from '../errors.ts';
import type { View } from '../view.ts';
import type { Write } from '../write/write.ts';

const MAX_ATTACHMENT_REFERENCES = 256;

/** An issue's description or a page's content. */
export const bodyOf = async (view: View, { id }: { id: number }): Promise<string> =>
  (await view.get(bodiesByIds, id)).body;

/** Returns the text, unless it refers to more attachments than one save may link. */
export function checkBody(text: string): string {
  if (referencedAttachments(text).length > MAX_ATTACHMENT_REFERENCES) {
    throw invalid(`too many attachment references (max ${MAX_ATTACHMENT_REFERENCES} in one text)`);
  }
  return text;
}

export interface SavedText extends Searchable {
  kind: 'issue' | 'page' | 'comment';
  projectId: number;
  documentId: number;
  /** The body that this one replaces. */
  formerBody: string;
}

export const documentText = (
  { kind, id, projectId, title }: Pick<DocumentRow, 'kind' | 'id' | 'projectId' | 'title'>,
  body: string,
  formerBody = '',
): SavedText => ({ kind, sourceId: id, documentId: id, projectId, title, body, formerBody });

/** What follows from saving any text: it becomes searchable, and attachment links follow its references. */
export async function afterSavingText(write: Write, texts: SavedText[]): Promise<void> {
  if (texts.length === 0) return;
  const linked: LinkRow[] = [];
  const unlinked: LinkRow[] = [];
  for (const { kind, sourceId, projectId, documentId, body, formerBody } of texts) {
    if (body === formerBody) continue;
    const link = (attachmentId: number): LinkRow => ({
      attachmentId,
      projectId,
      documentId,
      commentId: kind === 'comment' ? sourceId : null,
    });
    const references = referencedAttachments(body);
    linked.push(...references.map(link));
    unlinked.push(
      ...referencedAttachments(formerBody)
        .filter((id) => !references.includes(id))
        .map(link),
    );
  }
  await Promise.all([
    indexForSearch(write.sql, texts),
    linked.length > 0 && insertLinks(write, linked),
    unlinked.length > 0 && deleteLinks(write.sql, unlinked),
  ]);
}
