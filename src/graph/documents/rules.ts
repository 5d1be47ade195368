import { issuesByIds } from '../../db/issues.ts';
import { pagesByIds } from '../../db/pages.ts';
import { unindexDocument } from '../../db/search-index.ts';
import type { Reader } from '../../db/sql.ts';
import { moveToTrash } from '../../db/trash.ts';
import { assertInProject } from '../core/find.ts';
import type { Maybe } from '../core/input.ts';
import type { DocumentRow } from '../core/types.ts';
import type { Write } from '../write/write.ts';

export const documentsByIds = async (reader: Reader, ids: number[]): Promise<DocumentRow[]> =>
  (await Promise.all([issuesByIds(reader, ids), pagesByIds(reader, ids)])).flat();

export async function trashDocument(write: Write, document: DocumentRow, project: Maybe<string>): Promise<void> {
  write.require('maintainer', document.projectId);
  await assertInProject(write, document, project);
  await Promise.all([
    moveToTrash(write.sql, document, write.viewer.userId, write.now),
    unindexDocument(write.sql, document.id),
  ]);
  write.log(document, { action: 'deleted', from: document.title });
}
