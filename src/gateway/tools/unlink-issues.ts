import { graphql } from '../generated/index.ts';
import * as p from '../parameters.ts';
import { refuseIf, ToolRefusal } from '../refusal.ts';
import { waitSubject } from '../render/waits.ts';
import { defineTool, run } from '../tool.ts';

const UnlinkIssues = graphql(`
  mutation UnlinkIssues($input: RelationDeleteInput!) {
    relationDelete(input: $input) { source { identifier } target { identifier } }
  }
`);

const ClearWait = graphql(`
  mutation ClearWait($input: WaitDeleteInput!) {
    waitDelete(input: $input) { issue { identifier } waits { ...WaitFields } }
  }
`);

export const unlinkIssues = defineTool({
  name: 'unlink_issues',
  description: "Remove the relations between source and target, or clear target's wait on a user or from a day.",
  manual: `Takes maintainer in both projects. It removes every relation between the pair, in either direction. \`from\` clears every window that starts on that day.`,
  effect: 'overwrites',
  input: { source: p.name().optional(), target: p.name(), user: p.name().optional(), from: p.day().optional() },
  call({ source, target, user, from }, { links }) {
    if (user || from) {
      refuseIf(source, 'source cannot go with user or from: a wait has no source');
      return run(
        ClearWait,
        { input: { issue: target, user, from } },
        ({ waitDelete: { issue, waits } }) =>
          `Cleared ${links.to(issue)}'s ${waits.length > 1 ? 'waits' : 'wait'} on ${waits.map(waitSubject).join(', ')}`,
      );
    }
    if (!source) throw new ToolRefusal('source is required, unless user or from names a wait');
    return run(
      UnlinkIssues,
      { input: { source, target } },
      ({ relationDelete }) => `Unlinked ${links.to(relationDelete.source)} and ${links.to(relationDelete.target)}`,
    );
  },
});
