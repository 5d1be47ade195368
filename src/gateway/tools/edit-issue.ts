import { graphql } from '../generated/index.ts';
import * as p from '../parameters.ts';
import { issueReceipt } from '../render/issues.ts';
import { lines, repairNote } from '../render/lines.ts';
import { defineTool, run } from '../tool.ts';

const EditIssue = graphql(`
  mutation EditIssue($input: IssueEditInput!) {
    issueEdit(input: $input) { escapesRepaired issue { ...IssueReceipt } }
  }
`);

export const editIssue = defineTool({
  name: 'edit_issue',
  description: 'Replace one exact string in an issue.',
  manual: 'Takes maintainer. See [exact-string edits](mcp.md#exact-string-edits).',
  effect: 'overwrites',
  input: { identifier: p.name(), ...p.exactEdit('description') },
  call: (args, { links }) =>
    run(EditIssue, { input: { identifier: args.identifier, ...p.editInput(args) } }, ({ issueEdit }) =>
      lines(issueReceipt('Edited', issueEdit.issue, links), repairNote(issueEdit)),
    ),
});
