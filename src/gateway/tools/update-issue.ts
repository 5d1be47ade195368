import type { UpdateIssueMutation } from '../generated/graphql.ts';
import { graphql } from '../generated/index.ts';
import { issueFields, issueInput } from '../issue-fields.ts';
import * as p from '../parameters.ts';
import { issueReceipt } from '../render/issues.ts';
import { joined, lines } from '../render/lines.ts';
import type { Links } from '../render/links.ts';
import { defineTool, run } from '../tool.ts';

const UpdateIssue = graphql(`
  mutation UpdateIssue($input: IssueUpdateInput!) {
    issueUpdate(input: $input) {
      issue { ...IssueReceipt checklist { done total } }
      previousStatus
      verification { id }
      changedSteps { id plan { identifier } }
    }
  }
`);

function renderUpdate(
  { issue, previousStatus, verification, changedSteps }: UpdateIssueMutation['issueUpdate'],
  links: Links,
): string {
  const isDone = issue.status === 'DONE';
  const steps = changedSteps.map((step) => `#${step.id} in ${links.to(step.plan)}`);
  const counted = steps.length > 1 ? `${steps.length} plan steps:` : 'plan step';
  const { done = 0, total = 0 } = issue.checklist ?? {};
  return lines(
    joined(' ', [
      issueReceipt('Updated', issue, links),
      steps.length > 0 && `(${isDone ? 'auto-completed' : 'reopened'} ${counted} ${steps.join(', ')})`,
    ]),
    verification && `Verification recorded as ${links.comment(issue, verification.id)}.`,
    isDone &&
      previousStatus !== 'DONE' &&
      done < total &&
      `Warning: ${total - done} of ${total} checklist items still unchecked.`,
  );
}

export const updateIssue = defineTool({
  name: 'update_issue',
  description: 'Change the given fields. Text and lists are replaced whole; "" or [] clears.',
  manual: `Takes maintainer. Moving an issue into or out of \`done\` ticks or unticks the plan steps that mirror it, and the answer lists them. Closing with unchecked task items succeeds with a warning.

\`evidence\` is saved as a comment marked \`[verification]\`, in the same transaction. It is refused when empty, without \`status=done\`, or when the issue is already done. Of callers who race with one \`expected_seq\`, exactly one wins.`,
  effect: 'overwrites',
  input: {
    identifier: p.name(),
    title: p.text().optional(),
    ...issueFields,
    expected_seq: p.integer().optional().describe('Refuse if it changed since this seq'),
    evidence: p.text().optional().describe('With status=done: what you checked'),
  },
  call: ({ expected_seq, ...args }, { links }) =>
    run(UpdateIssue, { input: { ...issueInput(args), expectedSeq: expected_seq } }, ({ issueUpdate }) =>
      renderUpdate(issueUpdate, links),
    ),
});
