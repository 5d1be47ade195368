import { graphql } from '../generated/index.ts';
import * as p from '../parameters.ts';
import { defineTool, run } from '../tool.ts';

const DeleteComment = graphql(`
  mutation DeleteComment($input: CommentDeleteInput!) {
    commentDelete(input: $input) { comment { id parent { identifier } } }
  }
`);

export const deleteComment = defineTool({
  name: 'delete_comment',
  description: 'Delete your comment.',
  manual: "Takes the comment's author or an administrator. A comment does not go to the trash.",
  effect: 'overwrites',
  input: { comment_id: p.id() },
  call: ({ comment_id: id }, { links }) =>
    run(
      DeleteComment,
      { input: { id } },
      ({ commentDelete: { comment } }) => `Comment #${comment.id} deleted from ${links.to(comment.parent)}`,
    ),
});
