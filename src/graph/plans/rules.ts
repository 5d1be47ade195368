import type { IssueRow } from '../../db/issues.ts';
import { insertPlan, type PlanRow, type PlanStatus, plansByIds, savePlans } from '../../db/plans.ts';
import { locateAnyIssue } from '../../db/relations.ts';
import { only } from '../../db/sql.ts';
import { moveToTrash } from '../../db/trash.ts';
import { assertInProject, findPlan } from '../core/find.ts';
import { cleanTitle, ifGiven, type Maybe, unclearable } from '../core/input.ts';
import { projectToWrite } from '../projects/rules.ts';
import type { Entry, Write } from '../write/write.ts';
import { appendSteps, issuesToMirror, type StepInput } from './new-steps.ts';
import { type Step, stepTree } from './tree.ts';

export interface PlanChanged {
  plan: PlanRow;
  addedStepId?: number | undefined;
}

export async function planToWrite(write: Write, identifier: string): Promise<PlanRow> {
  const plan = await findPlan(write, identifier);
  write.require('maintainer', plan.projectId);
  return plan;
}

export const rereadPlan = (write: Write, id: number): Promise<PlanRow> => only(plansByIds(write, [id]));

/** The issue that an input names: undefined keeps the link, and null clears it. */
export const issueToMirror = async (write: Write, identifier: Maybe<string>): Promise<Maybe<IssueRow>> =>
  identifier == null ? identifier : (await issuesToMirror(write, [identifier]))[0];

/** Logs a plan's or step's link moving to another issue, and says whether it moved. */
export async function logIssueLink(
  write: Write,
  plan: PlanRow,
  link: Pick<Entry, 'part'> & { field: string },
  formerId: number | null,
  issue: Maybe<IssueRow>,
): Promise<boolean> {
  if (issue === undefined || (issue?.id ?? null) === formerId) return false;
  const former = formerId === null ? undefined : await locateAnyIssue(write.sql, formerId);
  write.log(plan, { action: 'updated', ...link, from: former ?? null, to: issue });
  return true;
}

/** Adds one step, with any children of its own, and returns its id. */
export async function addStep(
  write: Write,
  plan: PlanRow,
  parent: Step | undefined,
  input: StepInput,
): Promise<number | undefined> {
  const steps = await appendSteps(write, plan.id, await stepTree(write, plan.id), parent, [input]);
  for (const { id, title } of steps) write.log(plan, { action: 'created', part: { kind: 'step', id }, to: title });
  return steps[0]?.id;
}

interface PlanCreateInput {
  project: string;
  title: string;
  anchor?: Maybe<string>;
  steps?: Maybe<StepInput[]>;
}

export async function createPlan(write: Write, input: PlanCreateInput): Promise<PlanChanged> {
  const project = await projectToWrite(write, input.project, 'maintainer');
  const id = await insertPlan(write.sql, {
    title: cleanTitle(input.title),
    status: 'active',
    anchorId: (await issueToMirror(write, input.anchor))?.id ?? null,
    projectId: project.id,
    number: write.nextNumber('plan', project.id),
    creatorId: write.viewer.userId,
    at: write.now,
  });
  await appendSteps(write, id, [], undefined, input.steps ?? []);
  const plan = await rereadPlan(write, id);
  write.log(plan, { action: 'created', to: plan.title });
  return { plan };
}

interface PlanUpdateInput {
  identifier: string;
  title?: Maybe<string>;
  status?: Maybe<PlanStatus>;
  anchor?: Maybe<string>;
  addStep?: Maybe<StepInput>;
}

export async function updatePlan(write: Write, input: PlanUpdateInput): Promise<PlanChanged> {
  const plan = await planToWrite(write, input.identifier);
  const title = ifGiven(unclearable('title', input.title), cleanTitle) ?? plan.title;
  const status = unclearable('status', input.status) ?? plan.status;
  const anchor = await issueToMirror(write, input.anchor);
  const fieldsChanged = write.logFields(plan, { title: [plan.title, title], status: [plan.status, status] });
  const anchorMoved = await logIssueLink(write, plan, { field: 'anchor' }, plan.anchorId, anchor);
  const addedStepId = input.addStep ? await addStep(write, plan, undefined, input.addStep) : undefined;
  if (!fieldsChanged && !anchorMoved && addedStepId === undefined) return { plan };
  await savePlans(
    write.sql,
    [plan.id],
    { title, status, anchorId: anchorMoved ? (anchor?.id ?? null) : plan.anchorId },
    write.now,
  );
  return { plan: await rereadPlan(write, plan.id), addedStepId };
}

export async function deletePlan(
  write: Write,
  input: { identifier: string; project?: Maybe<string> },
): Promise<PlanRow> {
  const plan = await planToWrite(write, input.identifier);
  await assertInProject(write, plan, input.project);
  await moveToTrash(write.sql, plan, write.viewer.userId, write.now);
  write.log(plan, { action: 'deleted', from: plan.title });
  return plan;
}
