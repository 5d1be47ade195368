import { isClosed, issuesByIds } from '../../db/issues.ts';
import { arrangeSteps, deleteSteps, saveSteps } from '../../db/plan-steps.ts';
import { type PlanRow, savePlans } from '../../db/plans.ts';
import { locateIssue } from '../../db/relations.ts';
import { echo } from '../../text/characters.ts';
import type { ExactEdit } from '../../text/exact-edit.ts';
import { type Edited, type EditTarget, editText } from '../core/edit.ts';
import { cleanTitle, ifGiven, type Maybe, parseId, unclearable } from '../core/input.ts';
import { invalid, notFound } from '../errors.ts';
import { applyPatch } from '../issues/save.ts';
import type { Write } from '../write/write.ts';
import { assertDepth, type StepInput } from './new-steps.ts';
import { addStep, issueToMirror, logIssueLink, type PlanChanged, planToWrite, rereadPlan } from './rules.ts';
import { type Step, stepTree, subtreeOf, treesByPlan } from './tree.ts';

interface StepReference {
  plan: string;
  stepId: string;
}

interface StepFieldsInput {
  title?: Maybe<string>;
  description?: Maybe<string>;
  issue?: Maybe<string>;
  done?: Maybe<boolean>;
}

interface MoveInput {
  parentId?: Maybe<string>;
  position?: Maybe<number>;
}

export interface StepChanged extends PlanChanged {
  stepId: number;
  closedIssue: boolean;
}

function stepIn(plan: PlanRow, tree: Step[], id: string): Step {
  const wanted = parseId(id);
  const step = tree.find((each) => each.id === wanted);
  if (!step) throw notFound(`step ${echo(id)} not found in ${plan.identifier}`);
  return step;
}

async function stepToWrite(write: Write, input: StepReference): Promise<{ plan: PlanRow; tree: Step[]; step: Step }> {
  const plan = await planToWrite(write, input.plan);
  const tree = await stepTree(write, plan.id);
  return { plan, tree, step: stepIn(plan, tree, input.stepId) };
}

const partOf = ({ id }: Step) => ({ kind: 'step', id }) as const;

/** Stamps the plan if this write changed it, and returns it as it now is. */
async function finish(write: Write, plan: PlanRow): Promise<PlanRow> {
  if (write.hasAnnounced(plan)) await savePlans(write.sql, [plan.id], {}, write.now);
  return rereadPlan(write, plan.id);
}

/** Moves a ticked step's open issue to done, and says whether it did. The role is needed even where it cannot be seen. */
async function closeMirrored(write: Write, issueId: number | null): Promise<boolean> {
  const located = issueId === null ? undefined : await locateIssue(write.sql, issueId);
  if (!located) return false;
  write.require('maintainer', located.projectId);
  const open = (await issuesByIds(write, [located.id])).filter((issue) => !isClosed(issue.status));
  await applyPatch(write, open, { status: 'done' });
  return open.length > 0;
}

/** Stores the step's own fields, and says whether that closed its issue. */
async function setFields(write: Write, plan: PlanRow, step: Step, input: StepFieldsInput): Promise<boolean> {
  const part = partOf(step);
  const title = ifGiven(unclearable('title', input.title), cleanTitle) ?? step.title;
  const description = input.description === undefined ? step.description : (input.description ?? '');
  const done = unclearable('done', input.done) ?? step.done;
  const issue = await issueToMirror(write, input.issue);

  const rewritten = write.logFields(
    plan,
    { title: [step.title, title], description: [step.description, description] },
    part,
  );
  const relinked = await logIssueLink(write, plan, { field: 'issue', part }, step.issueId, issue);
  const toggled = write.logFields(plan, { done: [step.done, done] }, part);
  if (!rewritten && !relinked && !toggled) return false;
  const issueId = relinked ? (issue?.id ?? null) : step.issueId;
  const reopenedByIssue = step.reopenedByIssue && !relinked && !toggled;
  await saveSteps(write.sql, [{ ...step, title, description, done, issueId, reopenedByIssue }]);
  return toggled && done && closeMirrored(write, issueId);
}

async function move(write: Write, plan: PlanRow, stepId: string, { parentId, position }: MoveInput): Promise<void> {
  if (position != null && position < 0) throw invalid('The position cannot be negative: 0 is first.');
  // Read afresh, since this write may have added a child.
  const tree: Step[] = await treesByPlan(write, [plan.id]);
  const step = stepIn(plan, tree, stepId);
  const currentParent = tree.find((each) => each.id === step.parentId);
  const parent = parentId === undefined ? currentParent : parentId === null ? undefined : stepIn(plan, tree, parentId);
  const subtree = subtreeOf(tree, step);
  if (parent && subtree.includes(parent))
    throw invalid(`step ${step.id} cannot move under itself or its own descendant`);
  const shift = (parent ? parent.depth + 1 : 0) - step.depth;
  for (const moved of subtree) assertDepth(moved.depth + shift);

  const childrenOf = (id: number | null): Step[] => tree.filter((each) => each.parentId === id);
  const siblings = childrenOf(parent?.id ?? null).filter((each) => each !== step);
  const place = Math.min(position ?? siblings.length, siblings.length);
  const label = (each: Step | undefined): string | null => (each ? `#${each.id}` : null);
  const changed = write.logFields(
    plan,
    { parent: [label(currentParent), label(parent)], position: [childrenOf(step.parentId).indexOf(step), place] },
    partOf(step),
  );
  if (changed)
    await arrangeSteps(
      write.sql,
      parent?.id ?? null,
      siblings.toSpliced(place, 0, step).map((each) => each.id),
    );
}

type StepUpdateInput = StepReference & StepFieldsInput & { addChild?: Maybe<StepInput>; move?: Maybe<MoveInput> };

export async function updateStep(write: Write, input: StepUpdateInput): Promise<StepChanged> {
  const { plan, step } = await stepToWrite(write, input);
  const closedIssue = await setFields(write, plan, step, input);
  const addedStepId = input.addChild ? await addStep(write, plan, step, input.addChild) : undefined;
  if (input.move) await move(write, plan, input.stepId, input.move);
  return { plan: await finish(write, plan), stepId: step.id, addedStepId, closedIssue };
}

export async function editStep(
  write: Write,
  input: StepReference & ExactEdit & { target?: Maybe<EditTarget> },
): Promise<Edited & PlanChanged> {
  const { plan, step } = await stepToWrite(write, input);
  const field = input.target === 'title' ? 'title' : 'description';
  const { text, escapesRepaired } = editText(step[field], input, field);
  await setFields(write, plan, step, { [field]: text });
  return { plan: await finish(write, plan), escapesRepaired };
}

export async function deleteStep(write: Write, input: StepReference): Promise<PlanChanged> {
  const { plan, tree, step } = await stepToWrite(write, input);
  await deleteSteps(
    write.sql,
    subtreeOf(tree, step).map((each) => each.id),
  );
  write.log(plan, { action: 'deleted', part: partOf(step), from: step.title });
  return { plan: await finish(write, plan) };
}
