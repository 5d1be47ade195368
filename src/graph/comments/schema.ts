import { type CommentKind, threadKeys, threadSizes, threadWindows } from '../../db/comments.ts';
import { sliceOf } from '../../db/paging.ts';
import { usersByIds } from '../../db/users.ts';
import { builder, enumOf, type InputFields } from '../core/builder.ts';
import { connect, connectionType, maxBytesArg, maxBytesOf, windowArgs, windowOf } from '../core/connection.ts';
import { editFields, editPayloadOf } from '../core/edit.ts';
import { defineMutation, payloadOf } from '../core/mutation.ts';
import { Comment, Direction, Document, User } from '../core/types.ts';
import { documentsByIds } from '../documents/rules.ts';
import { findUser } from '../users/people.ts';
import { createComment, editComment, findComment, removeComment, updateComment } from './rules.ts';

const Kind = enumOf<CommentKind>('CommentKind', 'What a comment is for. It never changes.', {
  comment: 'Discussion.',
  verification: 'The evidence given when its issue was closed.',
});

builder.objectType(Comment, {
  description: 'A remark on an issue or a page.',
  fields: (t) => ({
    id: t.exposeID('id', { description: 'Unique in the instance.' }),
    parent: t.field({
      type: Document,
      description: 'The issue or page that it is on.',
      resolve: (comment, _, { view }) => view.get(documentsByIds, comment.documentId),
    }),
    author: t.field({
      type: User,
      description: 'An agent appears as itself, not as its owner.',
      resolve: (comment, _, { view }) => view.get(usersByIds, comment.authorId),
    }),
    kind: t.expose('kind', { type: Kind, description: 'What it is for.' }),
    body: t.exposeString('body', { description: 'Markdown, exactly as it was sent.' }),
    mentions: t.field({
      type: [User],
      description: 'The members of the project that its `@name` tokens meant when it was saved.',
      resolve: (comment, _, { view }) => view.getEach(usersByIds, comment.mentionIds),
    }),
    seq: t.expose('seq', { type: 'Seq', description: 'Rises with each edit.' }),
    createdAt: t.expose('createdAt', { type: 'DateTime', description: 'When it was written.' }),
    updatedAt: t.expose('updatedAt', { type: 'DateTime', description: 'When it was last edited, or written.' }),
  }),
});

export const CommentConnection = connectionType(Comment);

builder.interfaceField(Document, 'comments', (t) =>
  t.field({
    type: CommentConnection,
    description: 'Its comments, by time.',
    args: {
      author: t.arg.string({ description: 'Only those by this account.' }),
      direction: t.arg({ type: Direction, defaultValue: 'asc', description: 'Oldest or newest first.' }),
      maxBytes: maxBytesArg(t.arg),
      ...windowArgs(t.arg),
    },
    async resolve({ id }, args, { view }) {
      const authorId = args.author == null ? undefined : (await findUser(view, args.author)).id;
      const thread = { authorId, newestFirst: args.direction === 'desc', maxBytes: maxBytesOf(args) };
      return connect(
        windowOf(args),
        async (window) => {
          const rows = await view.list(threadWindows, id, { ...thread, ...window });
          return sliceOf(
            rows,
            threadKeys(thread.newestFirst),
            Math.min(window.first, rows.filter((row) => row.fits).length),
          );
        },
        async () => (await view.find(threadSizes, id, { authorId }))?.count ?? 0,
      );
    },
  }),
);

builder.queryField('comment', (t) =>
  t.field({
    type: Comment,
    nullable: true,
    description: 'One comment.',
    args: { id: t.arg.id({ required: true, description: 'Its id.' }) },
    resolve: (_, { id }, { view }) => findComment(view, id),
  }),
);

const CommentPayload = payloadOf('CommentPayload', 'comment', Comment);

const idField = (t: InputFields) => t.id({ required: true, description: "The comment's id." });
const bodyField = (t: InputFields) =>
  t.string({ required: true, description: 'Markdown, up to 256 KiB. `@name` mentions a member.' });

defineMutation('commentCreate', {
  description: 'Comments on an issue or a page. Takes viewer.',
  input: builder.inputType('CommentCreateInput', {
    description: 'A new comment.',
    fields: (t) => ({
      on: t.string({ required: true, description: 'The issue or page, such as `APP-7`.' }),
      body: bodyField(t),
    }),
  }),
  payload: CommentPayload,
  locks: (input) => ({ of: [input.on] }),
  change: createComment,
});

defineMutation('commentUpdate', {
  description: "Replaces a comment's body. Takes its author or an administrator.",
  input: builder.inputType('CommentUpdateInput', {
    description: 'A new body for a comment.',
    fields: (t) => ({ id: idField(t), body: bodyField(t) }),
  }),
  payload: CommentPayload,
  locks: (input) => ({ commentId: input.id }),
  change: updateComment,
});

defineMutation('commentEdit', {
  description: 'Replaces an exact string in a comment. Takes its author or an administrator.',
  input: builder.inputType('CommentEditInput', {
    description: 'An exact-string edit of a comment.',
    fields: (t) => ({ id: idField(t), ...editFields(t) }),
  }),
  payload: editPayloadOf('CommentEditPayload', 'comment', Comment),
  locks: (input) => ({ commentId: input.id }),
  change: editComment,
});

defineMutation('commentDelete', {
  description: 'Deletes a comment for good, and returns it as it was. Takes its author or an administrator.',
  input: builder.inputType('CommentDeleteInput', {
    description: 'Names a comment.',
    fields: (t) => ({ id: idField(t) }),
  }),
  payload: CommentPayload,
  locks: (input) => ({ commentId: input.id }),
  change: removeComment,
});
