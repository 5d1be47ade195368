import type { PlanRow } from '../../db/plans.ts';
import { builder, type InputFields } from '../core/builder.ts';
import { editFields, editPayloadOf, targetField } from '../core/edit.ts';
import { DeleteInput, DeletePayload, defineMutation, payloadOf } from '../core/mutation.ts';
import { Plan, PlanStep } from '../core/types.ts';
import type { View } from '../view.ts';
import type { StepInput } from './new-steps.ts';
import { createPlan, deletePlan, type PlanChanged, updatePlan } from './rules.ts';
import { PlanStatusType } from './schema.ts';
import { deleteStep, editStep, type StepChanged, updateStep } from './step-rules.ts';
import { type Step, stepTree } from './tree.ts';

const PlanStepInput = builder.inputRef<StepInput>('PlanStepInput');
PlanStepInput.implement({
  description: 'A new step.',
  fields: (t) => ({
    title: t.string({ required: true, description: 'One line.' }),
    description: t.string({ description: 'More about it.' }),
    issue: t.string({ description: "An issue for it to mirror. Takes maintainer in that issue's project." }),
    done: t.boolean({ description: 'Start it ticked. That closes no issue.' }),
    steps: t.field({ type: [PlanStepInput], description: 'Its children.' }),
  }),
});

const stepOf = async (view: View, plan: PlanRow, id: number | undefined): Promise<Step | undefined> =>
  id === undefined ? undefined : (await stepTree(view, plan.id)).find((step) => step.id === id);

const PlanPayload = payloadOf<'plan', PlanRow, PlanChanged>('PlanPayload', 'plan', Plan);
const PlanStepPayload = payloadOf<'plan', PlanRow, StepChanged>('PlanStepPayload', 'plan', Plan);

for (const payload of [PlanPayload, PlanStepPayload as unknown as typeof PlanPayload]) {
  builder.objectField(payload, 'addedStep', (t) =>
    t.field({
      type: PlanStep,
      nullable: true,
      description: 'The step that `addStep` or `addChild` made.',
      resolve: ({ plan, addedStepId }, _, { view }) => stepOf(view, plan, addedStepId),
    }),
  );
}

builder.objectFields(PlanStepPayload, (t) => ({
  step: t.field({
    type: PlanStep,
    description: 'The step, as this write left it.',
    resolve: async ({ plan, stepId }, _, { view }) => (await stepOf(view, plan, stepId)) as Step,
  }),
  closedIssue: t.exposeBoolean('closedIssue', { description: 'Whether ticking the step moved its issue to done.' }),
}));

const anchorField = (t: InputFields) =>
  t.string({ description: "The issue that it is for. Takes maintainer in that issue's project." });

const stepReference = (t: InputFields) => ({
  plan: t.string({ required: true, description: 'The plan, such as `APP-PLAN-2`.' }),
  stepId: t.id({ required: true, description: 'One of its steps.' }),
});

defineMutation('planCreate', {
  description: 'Creates an active plan with its whole tree of steps. Takes maintainer.',
  input: builder.inputType('PlanCreateInput', {
    description: 'A new plan.',
    fields: (t) => ({
      project: t.string({ required: true, description: "The project's identifier." }),
      title: t.string({ required: true, description: 'One line.' }),
      anchor: anchorField(t),
      steps: t.field({ type: [PlanStepInput], description: 'Its top-level steps.' }),
    }),
  }),
  payload: PlanPayload,
  locks: (input) => ({ of: [input.project, input.anchor] }),
  change: createPlan,
});

defineMutation('planUpdate', {
  description: 'Changes a plan, or adds a top-level step. Takes maintainer. Its status never affects its anchor.',
  input: builder.inputType('PlanUpdateInput', {
    description: 'Changes to a plan.',
    fields: (t) => ({
      identifier: t.string({ required: true, description: 'The plan, such as `APP-PLAN-2`.' }),
      title: t.string({ description: 'One line.' }),
      status: t.field({ type: PlanStatusType, description: 'Where it stands. Reactivating it replays nothing.' }),
      anchor: anchorField(t),
      addStep: t.field({ type: PlanStepInput, description: 'A step to append at the top level.' }),
    }),
  }),
  payload: PlanPayload,
  locks: (input) => ({ of: [input.identifier, input.anchor, input.addStep?.issue] }),
  change: updatePlan,
});

defineMutation('planDelete', {
  description: 'Moves a plan to the trash, leaving its issues alone. Takes maintainer.',
  input: DeleteInput,
  payload: DeletePayload,
  locks: (input) => ({ of: [input.identifier] }),
  change: deletePlan,
});

const PlanStepMoveInput = builder.inputType('PlanStepMoveInput', {
  description: 'Where a step goes, with its subtree.',
  fields: (t) => ({
    parentId: t.id({ description: 'Its new parent. Absent keeps the current one; null is the top level.' }),
    position: t.int({
      description: 'Its zero-based place among its siblings after the move. Absent or too large is last.',
    }),
  }),
});

defineMutation('planStepUpdate', {
  description: 'Changes a step: first its own fields, then `addChild`, then `move`. Takes maintainer.',
  input: builder.inputType('PlanStepUpdateInput', {
    description: 'Changes to a step.',
    fields: (t) => ({
      ...stepReference(t),
      title: t.string({ description: 'One line.' }),
      description: t.string({ description: 'More about it.' }),
      issue: t.string({ description: "An issue for it to mirror. Takes maintainer in that issue's project." }),
      done: t.boolean({
        description: 'Ticking it moves its open issue to done, which takes maintainer there. Unticking never does.',
      }),
      addChild: t.field({ type: PlanStepInput, description: 'A step to append under it.' }),
      move: t.field({ type: PlanStepMoveInput, description: 'Where to move it.' }),
    }),
  }),
  payload: PlanStepPayload,
  locks: (input) => ({ of: [input.plan, input.issue, input.addChild?.issue] }),
  change: updateStep,
});

defineMutation('planStepEdit', {
  description: "Replaces an exact string in a step's description or title. Takes maintainer.",
  input: builder.inputType('PlanStepEditInput', {
    description: 'An exact-string edit of a step.',
    fields: (t) => ({ ...stepReference(t), ...editFields(t), target: targetField(t) }),
  }),
  payload: editPayloadOf('PlanStepEditPayload', 'plan', Plan),
  locks: (input) => ({ of: [input.plan] }),
  change: editStep,
});

defineMutation('planStepDelete', {
  description: 'Deletes a step and its subtree, leaving their issues alone. Takes maintainer.',
  input: builder.inputType('PlanStepDeleteInput', { description: 'Names a step.', fields: stepReference }),
  payload: PlanPayload,
  locks: (input) => ({ of: [input.plan] }),
  change: deleteStep,
});
