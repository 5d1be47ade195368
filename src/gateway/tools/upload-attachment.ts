import { attachmentSnippet } from '../../text/references.ts';
import { graphql } from '../generated/index.ts';
import * as p from '../parameters.ts';
import { describeFile } from '../render/attachments.ts';
import { lines } from '../render/lines.ts';
import { defineTool, run } from '../tool.ts';

const UploadAttachment = graphql(`
  mutation UploadAttachment($input: AttachmentCreateInput!) {
    attachmentCreate(input: $input) { attachment { id filename mediaType size path } }
  }
`);

export const uploadAttachment = defineTool({
  name: 'upload_attachment',
  description: 'Upload up to 10 MiB, attached to an issue or page (entity) or a comment. Returns a snippet to embed.',
  manual: `Attaching to an issue or page takes maintainer; to a comment, viewer. Without either, embed the snippet in a description, page or comment within 24 hours, or the file is deleted. See [attachments](concepts.md#attachments) for the allowed types.`,
  effect: 'adds',
  input: { filename: p.text(), content_base64: p.text(), entity: p.name().optional(), comment_id: p.id().optional() },
  call: ({ filename, content_base64: contentBase64, entity: on, comment_id: commentId }) =>
    run(
      UploadAttachment,
      { input: { filename, contentBase64, on, commentId } },
      ({ attachmentCreate: { attachment } }) =>
        lines(
          `Attachment ${attachment.id} uploaded: ${describeFile(attachment)}${on || commentId ? ', linked.' : '. Not linked yet: embed it within 24h.'}`,
          attachmentSnippet(attachment),
        ),
    ),
});
