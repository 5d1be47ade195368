import { graphql } from '../generated/index.ts';
import * as p from '../parameters.ts';
import { lines, repairNote } from '../render/lines.ts';
import { echoedTree } from '../render/plans.ts';
import { defineTool, run } from '../tool.ts';

const EditPlanStep = graphql(`
  mutation EditPlanStep($input: PlanStepEditInput!) {
    planStepEdit(input: $input) { escapesRepaired plan { ...PlanTree } }
  }
`);

export const editPlanStep = defineTool({
  name: 'edit_plan_step',
  description: 'Replace one exact string in a step.',
  manual: 'Takes maintainer, and answers with the tree. See [exact-string edits](mcp.md#exact-string-edits).',
  effect: 'overwrites',
  input: { plan: p.name(), step_id: p.id(), ...p.exactEdit('description') },
  call: (args, { links }) =>
    run(EditPlanStep, { input: { plan: args.plan, stepId: args.step_id, ...p.editInput(args) } }, ({ planStepEdit }) =>
      lines(
        `Edited step #${args.step_id} in ${links.to(planStepEdit.plan)}`,
        echoedTree(planStepEdit.plan, links),
        repairNote(planStepEdit),
      ),
    ),
});
