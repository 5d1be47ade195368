import { graphql } from '../generated/index.ts';
import * as p from '../parameters.ts';
import { wholeTree } from '../render/plans.ts';
import { defineTool, run } from '../tool.ts';

const GetPlan = graphql(`
  query GetPlan($identifier: String!) {
    plan(identifier: $identifier) { ...PlanTree }
  }
`);

export const getPlan = defineTool({
  name: 'get_plan',
  description: 'Read the step tree of a plan, such as APP-PLAN-2.',
  manual: `Takes viewer. Each step shows its id, its tick, its whole description and its issue: \`(via APP-9)\` when that is done, \`(reopened — …)\` when it unticked the step, otherwise with its status.`,
  effect: 'reads',
  input: { plan: p.name() },
  call: (args, { links }) => run(GetPlan, { identifier: args.plan }, ({ plan }) => wholeTree(plan, links)),
});
