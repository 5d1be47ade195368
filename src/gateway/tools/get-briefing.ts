import { graphql } from '../generated/index.ts';
import * as p from '../parameters.ts';
import { renderBriefing } from '../render/briefing.ts';
import { boundProject, defineTool, run } from '../tool.ts';

const GetBriefing = graphql(`
  query GetBriefing($project: String!, $since: DateTime, $pages: [String!]) {
    project(identifier: $project) {
      identifier
      briefing { ...BriefingFields }
    }
  }
`);

export const getBriefing = defineTool({
  name: 'get_briefing',
  description: "Call first: a project's plans and its due, blocked, workable and active issues.",
  manual: `Takes viewer. It is read from live records and never exceeds 6,000 characters. A section that shows only some of its rows ends with the call that lists them all, and counts stop at 100.

The first line gives the \`since\` to pass next time. It is early enough to miss nothing, even a write that was still in flight, so a change may be reported twice. \`pages\` reports on up to ten pages of any project, in place of the three latest.`,
  effect: 'reads',
  input: {
    project: p.name().optional(),
    since: p.time().optional().describe('From your last briefing: adds what changed'),
    pages: p.strings().describe('Pages to check'),
  },
  call: ({ project: named, since, pages }, session) =>
    run(GetBriefing, { project: boundProject(named, session), since, pages }, ({ project }) =>
      renderBriefing(project.briefing, { project, since, hasNamedPages: Boolean(pages?.length), links: session.links }),
    ),
});
