import { type AttachmentRow, readBlob } from '../../db/attachments.ts';
import type { View } from '../view.ts';
import { findAttachment } from './rules.ts';

export interface Download {
  attachment: AttachmentRow;
  bytes: Buffer;
}

export async function readDownload(view: View, id: string): Promise<Download> {
  const attachment = await findAttachment(view, id);
  return { attachment, bytes: await readBlob(view.sql, attachment.hash) };
}
