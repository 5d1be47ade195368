import type { GetBoardQuery } from '../generated/graphql.ts';
import { graphql } from '../generated/index.ts';
import * as p from '../parameters.ts';
import { refuseIf } from '../refusal.ts';
import { issueRow } from '../render/issues.ts';
import { joined, lines, word } from '../render/lines.ts';
import type { Links } from '../render/links.ts';
import { boundProject, defineTool, type Found, run } from '../tool.ts';

const GetBoard = graphql(`
  query GetBoard($project: String!, $groupBy: BoardGrouping, $includeClosed: Boolean, $perColumn: Int) {
    project(identifier: $project) {
      identifier
      issueCounts { total }
      board(groupBy: $groupBy, includeClosed: $includeClosed, perColumn: $perColumn) {
        status
        priority
        module { id name }
        count
        folded
        issues { ...IssueRow }
      }
    }
  }
`);

type Project = Found<GetBoardQuery>['project'];

const MAX_ROWS = 500;
const HINT = 'omitted — pass include_closed=true';

function renderColumn(
  { status, priority, module, count, folded, issues }: Project['board'][number],
  project: Project,
  links: Links,
): string {
  const name = module ? links.module(project, module) : word(status ?? priority ?? 'unassigned');
  const heading = `── ${name} (${count}) ──`;
  if (folded) return `${heading} [${HINT}]`;
  return lines(
    heading,
    issues.map((issue) => `  ${issueRow(issue, links)}`),
    issues.length < count && `  … +${count - issues.length} more (use list_issues)`,
  );
}

function renderBoard(project: Project, links: Links): string {
  const { total } = project.issueCounts;
  if (total === 0) return 'No issues found.';
  const outsideColumns = project.board.reduce((left, column) => left - column.count, total);
  return joined('\n\n', [
    total > MAX_ROWS &&
      `warning: board view capped at ${MAX_ROWS} issues, and this project has ${total}. Page through list_issues for the rest.`,
    ...project.board.map((column) => renderColumn(column, project, links)),
    outsideColumns > 0 && `(${outsideColumns} closed issues ${HINT})`,
  ]);
}

export const getBoard = defineTool({
  name: 'get_board',
  description: "Show a project's issues in columns.",
  manual: `Takes viewer. It groups by status unless told otherwise, and counts closed issues without listing them. It lists at most 500 issues, open ones first; every count covers the whole project.`,
  effect: 'reads',
  input: {
    project: p.name().optional(),
    group_by: p.choice(p.constants('status', 'priority', 'module')).optional(),
    include_closed: p.flag().optional(),
    max_per_column: p.count().optional(),
  },
  call({ project, group_by: groupBy, include_closed: includeClosed, max_per_column: perColumn }, session) {
    refuseIf((perColumn ?? 0) < 0, 'max_per_column cannot be negative');
    const variables = { project: boundProject(project, session), groupBy, includeClosed, perColumn };
    return run(GetBoard, variables, (data) => renderBoard(data.project, session.links));
  },
});
