import type { PlanReceiptFragment, PlanStepInput, PlanTreeFragment, UpdateStepMutation } from '../generated/graphql.ts';
import { graphql } from '../generated/index.ts';
import * as p from '../parameters.ts';
import { refuseIf } from '../refusal.ts';
import { joined, word } from '../render/lines.ts';
import type { Links } from '../render/links.ts';
import { echoedTree, progress } from '../render/plans.ts';
import { type Arguments, type Call, defineTool, run } from '../tool.ts';

graphql(`
  fragment PlanReceipt on Plan {
    ...PlanSummary
    steps @include(if: $echoTree) { ...StepLine }
  }
`);

const UpdatePlan = graphql(`
  mutation UpdatePlan($input: PlanUpdateInput!, $echoTree: Boolean!) {
    planUpdate(input: $input) { plan { ...PlanReceipt } addedStep { id } }
  }
`);

const UpdateStep = graphql(`
  mutation UpdateStep($input: PlanStepUpdateInput!, $echoTree: Boolean!) {
    planStepUpdate(input: $input) {
      plan { ...PlanReceipt }
      step { id issue { identifier status } }
      addedStep { id }
      closedIssue
    }
  }
`);

const DeleteStep = graphql(`
  mutation DeleteStep($input: PlanStepDeleteInput!, $echoTree: Boolean!) {
    planStepDelete(input: $input) { plan { ...PlanReceipt } }
  }
`);

const planFields = {
  status: p.choice(p.PLAN_STATUSES).optional(),
  anchor_issue: p.name().optional(),
  clear_anchor: p.flag().optional(),
};

const stepFields = {
  done: p.flag().optional().describe("true also closes the step's issue"),
  attach_issue: p.name().optional(),
  detach_issue: p.flag().optional(),
  move_parent_step_id: p.id().optional(),
  move_to_root: p.flag().optional(),
  move_position: p.count().optional().describe('From 0'),
  delete: p.flag().optional(),
};

const input = {
  plan: p.name(),
  step_id: p.id().optional(),
  title: p.text().optional(),
  ...planFields,
  ...stepFields,
  add_child_title: p.text().optional(),
  add_child_description: p.text().optional(),
  add_child_issue: p.name().optional(),
  echo_tree: p.flag().optional(),
};

type Args = Arguments<typeof input>;
type Change = string | false | null | undefined;

function receipt(changes: Change[], plan: PlanReceiptFragment, links: Links): string {
  const state = plan.steps
    ? echoedTree(plan as PlanTreeFragment, links)
    : `${links.to(plan)} [${word(plan.status)}]: ${progress(plan)}`;
  return `${joined('; ', changes) || 'No changes specified'}\n${state}`;
}

function refuseFieldsOf(fields: object, args: Args, reason: string): void {
  const stray = Object.keys(fields).find((field) => args[field as keyof Args] !== undefined);
  refuseIf(stray, `${stray} ${reason}`);
}

function childOf({
  add_child_title: title,
  add_child_description: description,
  add_child_issue: issue,
}: Args): PlanStepInput | undefined {
  if (title !== undefined) return { title, description, issue };
  refuseIf(description !== undefined || issue, 'add_child_description and add_child_issue need add_child_title');
  return undefined;
}

function changePlan(args: Args, links: Links): Call {
  refuseFieldsOf(stepFields, args, 'applies to a step, so it needs step_id');
  refuseIf(args.anchor_issue && args.clear_anchor, 'anchor_issue cannot be combined with clear_anchor');
  const fields = { title: args.title, status: args.status, anchor: args.clear_anchor ? null : args.anchor_issue };
  const isUpdated = Object.values(fields).some((value) => value !== undefined);
  const variables = {
    input: { identifier: args.plan, ...fields, addStep: childOf(args) },
    echoTree: args.echo_tree ?? false,
  };
  return run(UpdatePlan, variables, ({ planUpdate: { plan, addedStep } }) =>
    receipt([isUpdated && 'Updated plan', addedStep && `Added top-level step #${addedStep.id}`], plan, links),
  );
}

function tickEffect({ step: { issue }, closedIssue }: UpdateStepMutation['planStepUpdate'], links: Links): string {
  if (issue && closedIssue) return ` → ${links.to(issue)} marked done`;
  if (issue?.status === 'DONE') return ` (linked ${links.to(issue)} already done)`;
  return issue?.status === 'CANCELLED' ? ` (linked ${links.to(issue)} is cancelled)` : '';
}

function changeStep(args: Args, stepId: string, links: Links): Call {
  refuseFieldsOf(planFields, args, 'applies to the plan, so it cannot go with step_id');
  refuseIf(args.attach_issue && args.detach_issue, 'attach_issue cannot be combined with detach_issue');
  refuseIf(args.move_parent_step_id && args.move_to_root, 'move_parent_step_id cannot be combined with move_to_root');
  refuseIf((args.move_position ?? 0) < 0, 'move_position cannot be negative: 0 is first');
  const parentId = args.move_to_root ? null : args.move_parent_step_id;
  const changes = {
    title: args.title,
    issue: args.detach_issue ? null : args.attach_issue,
    done: args.done,
    addChild: childOf(args),
    move:
      parentId === undefined && args.move_position === undefined
        ? undefined
        : { parentId, position: args.move_position },
  };
  const [target, echoTree, step] = [{ plan: args.plan, stepId }, args.echo_tree ?? false, `step #${stepId}`];

  if (args.delete) {
    refuseIf(
      Object.values(changes).some((change) => change !== undefined),
      'delete cannot be combined with any other change',
    );
    return run(DeleteStep, { input: target, echoTree }, ({ planStepDelete }) =>
      receipt([`Deleted ${step} (and its subtree)`], planStepDelete.plan, links),
    );
  }
  return run(UpdateStep, { input: { ...target, ...changes }, echoTree }, ({ planStepUpdate: result }) =>
    receipt(
      [
        changes.title !== undefined && `Renamed ${step}`,
        changes.issue && result.step.issue && `Attached ${links.to(result.step.issue)} to ${step}`,
        changes.issue === null && `Detached issue from ${step}`,
        changes.done !== undefined &&
          `Step #${stepId} ${changes.done ? `marked done${tickEffect(result, links)}` : 'reopened'}`,
        result.addedStep && `Added child step #${result.addedStep.id}`,
        changes.move && `Moved ${step}`,
      ],
      result.plan,
      links,
    ),
  );
}

export const updatePlanStep = defineTool({
  name: 'update_plan_step',
  description:
    'Change a step, or without step_id the plan: its title, status, anchor, or a new top-level step (add_child_title).',
  manual: `Takes maintainer. One call can rename, attach or detach an issue, tick, add a child and move, in that order; \`delete\` stands alone. A field that belongs to the other target is refused. A step moves with its subtree, and goes last without a position.

Ticking a step closes its open issue, which takes maintainer in that issue's project. Unticking never touches the issue. \`echo_tree\` answers with the whole tree.`,
  effect: 'overwrites',
  input,
  call: (args, { links }) =>
    args.step_id === undefined ? changePlan(args, links) : changeStep(args, args.step_id, links),
});
