import { formatTimestamp } from '../../text/dates.ts';
import type { EditedCommentFragment } from '../generated/graphql.ts';
import { graphql } from '../generated/index.ts';
import * as p from '../parameters.ts';
import { refuseIf, ToolRefusal } from '../refusal.ts';
import { commentSubject } from '../render/comments.ts';
import { lines, repairNote } from '../render/lines.ts';
import { defineTool, run } from '../tool.ts';

graphql(`
  fragment EditedComment on Comment {
    id
    updatedAt
    parent { identifier }
  }
`);

const ReplaceComment = graphql(`
  mutation ReplaceComment($input: CommentUpdateInput!) {
    commentUpdate(input: $input) { comment { ...EditedComment } }
  }
`);

const EditComment = graphql(`
  mutation EditComment($input: CommentEditInput!) {
    commentEdit(input: $input) { escapesRepaired comment { ...EditedComment } }
  }
`);

export const editComment = defineTool({
  name: 'edit_comment',
  description: 'Edit your comment: replace one exact string, or all its content.',
  manual: `Takes the comment's author or an administrator. Pass \`old_string\` and \`new_string\` (see [exact-string edits](mcp.md#exact-string-edits)), or \`content\` alone. Mentions and attachment links are read again from the new text.`,
  effect: 'overwrites',
  input: {
    comment_id: p.id(),
    old_string: p.text().optional(),
    new_string: p.text().optional(),
    replace_all: p.flag().optional(),
    content: p.text().optional(),
  },
  call({ comment_id: id, old_string: oldString, new_string: newString, replace_all: replaceAll, content }, { links }) {
    const receipt = (comment: EditedCommentFragment): string =>
      `${commentSubject(comment, links)} edited at ${formatTimestamp(comment.updatedAt)}`;
    if (content !== undefined) {
      refuseIf(
        (oldString ?? newString ?? replaceAll) !== undefined,
        'content replaces the whole comment, so it cannot go with old_string, new_string or replace_all',
      );
      return run(ReplaceComment, { input: { id, body: content } }, ({ commentUpdate }) =>
        receipt(commentUpdate.comment),
      );
    }
    if (oldString === undefined || newString === undefined)
      throw new ToolRefusal('Pass both old_string and new_string, or content');
    return run(EditComment, { input: { id, oldString, newString, replaceAll } }, ({ commentEdit }) =>
      lines(receipt(commentEdit.comment), repairNote(commentEdit)),
    );
  },
});
