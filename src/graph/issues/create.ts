import { type IssueFields, type IssueRow, insertIssues, issuesByIds } from '../../db/issues.ts';
import { countChecklist } from '../../text/checklist.ts';
import { afterSavingText, documentText } from '../documents/text.ts';
import { invalid, Refusal } from '../errors.ts';
import { projectToWrite } from '../projects/rules.ts';
import type { Write } from '../write/write.ts';
import { type IssueInput, type IssuePatch, patchOf } from './patch.ts';

const MAX_BATCH = 50;

const DEFAULTS: Omit<IssueFields, 'sortOrder'> & { description: string } = {
  title: '',
  description: '',
  status: 'backlog',
  priority: 'none',
  moduleId: null,
  labelIds: [],
  needsPerson: false,
  assigneeIds: [],
  startDate: null,
  targetDate: null,
};

type NewIssueInput = IssueInput & { title: string };

/** A new issue knows where its batch began, so that it is never called a duplicate of its siblings. */
export type NewIssue = IssueRow & { batchStart: number };

/** On a new issue there is nothing to clear: null is the same as absent. */
const withoutNulls = (input: NewIssueInput): IssueInput =>
  Object.fromEntries(Object.entries(input).filter(([, value]) => value !== null));

async function insert(write: Write, projectId: number, patches: IssuePatch[]): Promise<NewIssue[]> {
  const drafts = patches.map((patch) => {
    const number = write.nextNumber('issue', projectId);
    return { ...DEFAULTS, sortOrder: number, ...patch, number, checklist: countChecklist(patch.description ?? '') };
  });
  const ids = await insertIssues(write.sql, { projectId, creatorId: write.viewer.userId, at: write.now }, drafts);
  const texts = drafts.map(({ title, description }, place) =>
    documentText({ kind: 'issue', id: ids[place] as number, projectId, title }, description),
  );
  const [issues] = await Promise.all([write.getEach(issuesByIds, ids), afterSavingText(write, texts)]);
  for (const issue of issues) write.log(issue, { action: 'created', to: issue.title });
  return issues.map((issue) => ({ ...issue, batchStart: drafts[0]?.number ?? issue.number }));
}

export async function createIssue(
  write: Write,
  input: NewIssueInput & { project: string },
): Promise<{ issue: IssueRow }> {
  const project = await projectToWrite(write, input.project, 'maintainer');
  const [issue] = await insert(write, project.id, [await patchOf(write, project.id, withoutNulls(input))]);
  return { issue: issue as IssueRow };
}

export async function createIssues(
  write: Write,
  input: { project: string; issues: NewIssueInput[] },
): Promise<{ issues: IssueRow[] }> {
  if (input.issues.length === 0) throw invalid(`issues cannot be empty. Give 1 to ${MAX_BATCH} items.`);
  if (input.issues.length > MAX_BATCH)
    throw invalid(`too many issues: ${input.issues.length} (max ${MAX_BATCH} in one batch)`);
  const project = await projectToWrite(write, input.project, 'maintainer');
  // Resolved together, so that their lookups share statements; refused in order.
  const outcomes = await Promise.allSettled(input.issues.map((item) => patchOf(write, project.id, withoutNulls(item))));
  const patches = outcomes.map((outcome, index) => {
    if (outcome.status === 'fulfilled') return outcome.value;
    const error: unknown = outcome.reason;
    throw error instanceof Refusal
      ? new Refusal(error.code, `issues[${index}]: ${error.message}`, { ...error.details, index })
      : error;
  });
  return { issues: await insert(write, project.id, patches) };
}
