import { issueMatches } from '../../db/issue-lists.ts';
import { talliesMatching } from '../../db/tallies.ts';
import { builder } from '../core/builder.ts';
import { Issue, Project } from '../core/types.ts';
import { UNBATCHED } from '../limits.ts';
import { BoardGrouping } from './board.ts';
import { issueFilterOf } from './filter.ts';
import { IssueFilter } from './list-schema.ts';

const IssueGroup = builder.objectRef<[key: string, count: number]>('IssueGroup').implement({
  description: 'How many issues share a status, a priority or a module.',
  fields: (t) => ({
    key: t.string({
      description: "The status or priority as its enum spells it, a module's id, or `none`.",
      resolve: ([key]) => key,
    }),
    count: t.int({ description: 'At least one.', resolve: ([, count]) => count }),
  }),
});

builder.objectField(Project, 'issueGroups', (t) =>
  t.field({
    type: [IssueGroup],
    description: 'Its issues, counted by group. Groups with none are left out.',
    extensions: UNBATCHED,
    args: {
      by: t.arg({ type: BoardGrouping, required: true, description: 'What to group by.' }),
      filter: t.arg({ type: IssueFilter, description: 'Count only some of them.' }),
    },
    async resolve(project, { by, filter }, { view }) {
      const counts = new Map<string, number>();
      for (const tally of await talliesMatching(view, await issueFilterOf(view, filter, project.id))) {
        const key = by === 'module' ? String(tally.moduleId ?? 'none') : tally[by].toUpperCase();
        counts.set(key, (counts.get(key) ?? 0) + tally.count);
      }
      return [...counts];
    },
  }),
);

builder.objectField(Issue, 'matches', (t) =>
  t.boolean({
    description: 'Whether a filter selects it. With this, a subscriber can keep a filtered list current.',
    args: {
      filter: t.arg({ type: IssueFilter, required: true, description: "It applies in the issue's own project." }),
    },
    extensions: UNBATCHED,
    resolve: async (issue, { filter }, { view }) =>
      issueMatches(view, issue.id, await issueFilterOf(view, filter, issue.projectId)),
  }),
);
