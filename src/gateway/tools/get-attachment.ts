import type { GetAttachmentQuery } from '../generated/graphql.ts';
import { graphql } from '../generated/index.ts';
import * as p from '../parameters.ts';
import { describeFile } from '../render/attachments.ts';
import { lines } from '../render/lines.ts';
import { type Content, defineTool, type Found, run } from '../tool.ts';

const GetAttachment = graphql(`
  query GetAttachment($id: ID!, $embedded: [String!]) {
    attachment(id: $id) { id filename mediaType size sha256 path text base64(only: $embedded) }
  }
`);

type Attachment = Found<GetAttachmentQuery>['attachment'];

const RASTER_IMAGES = ['image/png', 'image/jpeg', 'image/gif', 'image/webp'];

const heading = (attachment: Attachment, ...more: string[]): string =>
  `attachment ${attachment.id}: ${describeFile(attachment, ...more)}`;

function renderText(attachment: Attachment, text: string, limit: number, offset: number): string {
  const all = text.replace(/\r?\n$/, '').split(/\r?\n/);
  const shown = all.slice(offset, offset + limit);
  const next = offset + shown.length;
  if (shown.length === 0) return heading(attachment, `no lines at offset ${offset} of ${all.length}`);
  return lines(
    heading(attachment, `lines ${offset + 1}-${next} of ${all.length}`),
    shown,
    next < all.length && `... ${all.length - next} more line(s), call again with offset=${next}`,
  );
}

function renderBinary(attachment: Attachment, downloadOrigin: string | undefined): string | Content[] {
  const { id, mediaType: mimeType, base64, sha256, path } = attachment;
  const summary = `${heading(attachment, `sha ${sha256.slice(0, 12)}`)}. Binary`;
  if (base64 === null) return `${summary}, download at ${downloadOrigin}${path}`;
  if (RASTER_IMAGES.includes(mimeType))
    return [
      { type: 'text', text: heading(attachment) },
      { type: 'image', mimeType, data: base64 },
    ];
  return [
    { type: 'text', text: `${summary}, attached as a resource.` },
    { type: 'resource', resource: { uri: `waypost://attachments/${id}`, mimeType, blob: base64 } },
  ];
}

export const getAttachment = defineTool({
  name: 'get_attachment',
  description: 'Read an attachment; limit and offset count lines of text.',
  manual: `Takes viewer in a project that the file is linked into. Text comes 200 lines at a time, 500 at most. PNG, JPEG, GIF and WebP come as image content. Anything else is a download URL over HTTP, and an embedded resource over stdio.`,
  effect: 'reads',
  input: { attachment_id: p.id(), limit: p.limit(500), offset: p.offset() },
  call: ({ attachment_id: id, limit = 200, offset = 0 }, { downloadOrigin }) =>
    run(GetAttachment, { id, embedded: downloadOrigin ? RASTER_IMAGES : undefined }, ({ attachment }) =>
      attachment.text === null
        ? renderBinary(attachment, downloadOrigin)
        : renderText(attachment, attachment.text, limit, offset),
    ),
});
