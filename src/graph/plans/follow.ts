import { followIssues, stepsToFollow } from '../../db/plan-steps.ts';
import { plansAnchoredTo, savePlans } from '../../db/plans.ts';
import type { Write } from '../write/write.ts';

export interface FollowedStep {
  planId: number;
  stepId: number;
}

/**
 * Carries issues that entered or left done into the active plans of any project: their steps are ticked or
 * unticked, and plans anchored to a finished issue are archived. The caller needs no role in those projects.
 */
export async function followStatus(write: Write, issueIds: number[], done: boolean): Promise<FollowedStep[]> {
  const [steps, anchored] = await Promise.all([
    stepsToFollow(write.sql, issueIds, done),
    done ? plansAnchoredTo(write.sql, issueIds) : [],
  ]);
  write.hold([...steps, ...anchored]);
  for (const { stepId, ...plan } of steps) write.logFields(plan, { done: [!done, done] }, { kind: 'step', id: stepId });
  for (const plan of anchored) write.logFields(plan, { status: ['active', 'archived'] });
  await Promise.all([
    steps.length > 0 &&
      followIssues(
        write.sql,
        steps.map((step) => step.stepId),
        done,
      ),
    steps.length > 0 &&
      savePlans(
        write.sql,
        steps.map((plan) => plan.id),
        {},
        write.now,
      ),
    anchored.length > 0 &&
      savePlans(
        write.sql,
        anchored.map((plan) => plan.id),
        { status: 'archived' },
        write.now,
      ),
  ]);
  return steps.map((step) => ({ planId: step.id, stepId: step.stepId }));
}
