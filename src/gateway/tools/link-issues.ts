import { graphql } from '../generated/index.ts';
import * as p from '../parameters.ts';
import { refuseIf, ToolRefusal } from '../refusal.ts';
import { word } from '../render/lines.ts';
import { waitLine } from '../render/waits.ts';
import { defineTool, run } from '../tool.ts';

const LinkIssues = graphql(`
  mutation LinkIssues($input: RelationCreateInput!) {
    relationCreate(input: $input) { source { identifier } target { identifier } }
  }
`);

const AddWait = graphql(`
  mutation AddWait($input: WaitCreateInput!) {
    waitCreate(input: $input) { issue { identifier } waits { ...WaitFields } }
  }
`);

export const linkIssues = defineTool({
  name: 'link_issues',
  description:
    'Make source block, relate to or duplicate target. Or, with blocks and no source, make target wait on a user, or on days from..until (YYYY-MM-DD), with a note.',
  manual: `Takes maintainer in both projects. Repeating a link changes nothing. A link to itself is refused, as is one that would close a blocking cycle, whose path is shown.

A wait on a person blocks until it is cleared. A window blocks before its first day, is due to check through its last, and is overdue after that; "today" is the server's local day. A note holds 500 characters.`,
  effect: 'adds',
  input: {
    source: p.name().optional(),
    target: p.name(),
    relation_type: p.choice(p.constants('blocks', 'relates_to', 'duplicate')),
    user: p.name().optional(),
    from: p.day().optional(),
    until: p.day().optional(),
    note: p.text().optional(),
  },
  call({ source, target, relation_type: type, user, from, until, note }, { links }) {
    if (user || from || until) {
      refuseIf(source, 'source cannot go with user, from or until: a wait has no source');
      refuseIf(type !== 'BLOCKS', 'A wait needs relation_type="blocks"');
      return run(
        AddWait,
        { input: { issue: target, user, from, until, note } },
        ({ waitCreate: { issue, waits } }) => `${links.to(issue)}: ${waits.map(waitLine).join('; ')}`,
      );
    }
    if (!source) throw new ToolRefusal('source is required, unless user or from makes this a wait');
    refuseIf(note !== undefined, 'note applies only to a wait. To explain a link, add a comment.');
    return run(
      LinkIssues,
      { input: { source, target, type } },
      ({ relationCreate }) => `${links.to(relationCreate.source)} ${word(type)} ${links.to(relationCreate.target)}`,
    );
  },
});
