import { abbreviate, oneLine } from '../../text/characters.ts';
import type { PlanTreeFragment } from '../generated/graphql.ts';
import { graphql } from '../generated/index.ts';
import { joined, lines, word } from './lines.ts';
import type { Links } from './links.ts';

graphql(`
  fragment PlanSummary on Plan {
    identifier
    status
    title
    anchor { identifier }
    progress { done total }
  }

  fragment StepLine on PlanStep {
    id
    depth
    title
    description
    done
    reopenedByIssue
    issue { identifier status }
  }

  fragment PlanTree on Plan {
    ...PlanSummary
    steps { ...StepLine }
  }
`);

type Step = PlanTreeFragment['steps'][number];

const ECHOED_DESCRIPTION = 100;

export const progress = ({ progress }: Pick<PlanTreeFragment, 'progress'>): string =>
  `${progress.done}/${progress.total} done`;

function mirror({ issue, done, reopenedByIssue }: Step, links: Links): string | null {
  if (!issue) return null;
  if (done && issue.status === 'DONE') return `(via ${links.to(issue)})`;
  return reopenedByIssue ? `(reopened — ${links.to(issue)} reopened)` : `[${links.to(issue)}: ${word(issue.status)}]`;
}

function tree(plan: PlanTreeFragment, links: Links, describe: (description: string) => string[]): string {
  const [first] = plan.steps;
  return lines(
    joined(' — ', [
      `${links.to(plan)} [${word(plan.status)}] ${plan.title}`,
      plan.anchor && `anchor ${links.to(plan.anchor)}`,
      progress(plan),
    ]),
    plan.steps.flatMap((step) => {
      const indent = '  '.repeat(step.depth);
      const description = step.description.trim() === '' ? [] : describe(step.description);
      const head = joined(' ', [
        `${indent}- [${step.done ? 'x' : ' '}] #${step.id} ${step.title}`,
        mirror(step, links),
      ]);
      return [head, ...description.map((line) => `${indent}    ${line}`)];
    }),
    first && `To change step #${first.id}, pass the integer step_id: ${first.id}.`,
  );
}

export const wholeTree = (plan: PlanTreeFragment, links: Links): string =>
  tree(plan, links, (text) => text.trimEnd().split(/\r?\n/));

/** For writes, whose caller has just sent the descriptions. */
export const echoedTree = (plan: PlanTreeFragment, links: Links): string =>
  tree(plan, links, (text) => [abbreviate(oneLine(text), ECHOED_DESCRIPTION)]);
