import { builder, type InputFields } from '../core/builder.ts';
import { editFields, editPayloadOf, expectedSeqField, targetField } from '../core/edit.ts';
import { DeleteInput, DeletePayload, defineMutation, payloadOf } from '../core/mutation.ts';
import { Page } from '../core/types.ts';
import { createPage, deletePage, editPage, updatePage } from './rules.ts';
import { PageStatusType } from './schema.ts';

const PagePayload = payloadOf('PagePayload', 'page', Page);

const identifierField = (t: InputFields) => t.string({ required: true, description: 'The page, such as `APP-DOC-3`.' });

const pageFields = (t: InputFields) => ({
  content: t.string({ description: 'Markdown. Attachments that it refers to are linked.' }),
  folder: t.string({ description: "The name of one of the project's folders." }),
  status: t.field({ type: PageStatusType, description: 'Where it stands. A new page is a draft.' }),
  labels: t.stringList({ description: "Names of the project's labels. It replaces the set." }),
});

defineMutation('pageCreate', {
  description: 'Creates a page. Takes maintainer, or an administrator for a workspace page.',
  input: builder.inputType('PageCreateInput', {
    description: 'A new page.',
    fields: (t) => ({
      project: t.string({ description: "The project's identifier. Without one, it is a workspace page." }),
      title: t.string({ required: true, description: 'One line.' }),
      ...pageFields(t),
    }),
  }),
  payload: PagePayload,
  locks: (input) => ({ of: [input.project], workspace: input.project == null }),
  change: createPage,
});

defineMutation('pageUpdate', {
  description: 'Changes the given fields of a page. Takes maintainer.',
  input: builder.inputType('PageUpdateInput', {
    description: 'Changes to a page.',
    fields: (t) => ({
      identifier: identifierField(t),
      title: t.string({ description: 'One line.' }),
      ...pageFields(t),
      pinned: t.boolean({ description: 'Whether it is marked as important.' }),
      expectedSeq: expectedSeqField(t),
    }),
  }),
  payload: PagePayload,
  locks: (input) => ({ of: [input.identifier] }),
  change: updatePage,
});

defineMutation('pageEdit', {
  description: "Replaces an exact string in a page's content or title, under the write's lock. Takes maintainer.",
  input: builder.inputType('PageEditInput', {
    description: 'An exact-string edit of a page.',
    fields: (t) => ({ identifier: identifierField(t), ...editFields(t), target: targetField(t) }),
  }),
  payload: editPayloadOf('PageEditPayload', 'page', Page),
  locks: (input) => ({ of: [input.identifier] }),
  change: editPage,
});

defineMutation('pageDelete', {
  description: 'Moves a page to the trash with its comments. Takes maintainer.',
  input: DeleteInput,
  payload: DeletePayload,
  locks: (input) => ({ of: [input.identifier] }),
  change: deletePage,
});
