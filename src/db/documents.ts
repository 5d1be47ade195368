// What issues and pages have in common.
import type { Fragment, Reader } from './sql.ts';
import { canSee } from './visibility.ts';

export type DocumentKind = 'issue' | 'page';

/** Live issues and pages that the reader can see, aliased `d`, with their projects as `p`. */
export const visibleDocuments = (reader: Reader): Fragment => reader.sql`
  (documents d join projects p on p.id = d.project_id and d.deleted_at is null and ${canSee(reader)})`;

/** Descriptions and page contents, for documents that the caller has already found. */
export const bodiesByIds = ({ sql }: Reader, ids: number[]): PromiseLike<{ id: number; body: string }[]> => sql`
  select id, body from documents where id = any(${ids}::int[])`;
