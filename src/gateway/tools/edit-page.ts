import { graphql } from '../generated/index.ts';
import * as p from '../parameters.ts';
import { lines, repairNote } from '../render/lines.ts';
import { pageReceipt } from '../render/pages.ts';
import { defineTool, run } from '../tool.ts';

const EditPage = graphql(`
  mutation EditPage($input: PageEditInput!) {
    pageEdit(input: $input) { escapesRepaired page { ...PageReceipt } }
  }
`);

export const editPage = defineTool({
  name: 'edit_page',
  description: 'Replace one exact string in a page.',
  manual: 'Takes maintainer. See [exact-string edits](mcp.md#exact-string-edits).',
  effect: 'overwrites',
  input: { identifier: p.name(), ...p.exactEdit('content') },
  call: (args, { links }) =>
    run(EditPage, { input: { identifier: args.identifier, ...p.editInput(args) } }, ({ pageEdit }) =>
      lines(pageReceipt('Edited', pageEdit.page, links), repairNote(pageEdit)),
    ),
});
