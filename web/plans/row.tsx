import { ListTree } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { pathOf } from '../../src/text/paths.ts';
import type { PlanRowFragment, PlanStatus } from '../generated/graphql.ts';
import { graphql } from '../generated/index.ts';
import { Meter } from '../ui/bits.tsx';

graphql(`
  fragment PlanRow on Plan {
    identifier
    title
    progress { done total }
    nextStep { title }
  }
`);

export const PLAN_STATUS_NAMES: Record<PlanStatus, string> = { ACTIVE: 'Active', DONE: 'Done', ARCHIVED: 'Archived' };

export const PlanRow = ({ plan }: { plan: PlanRowFragment }): ReactNode => (
  <li>
    <ListTree />
    <Link className="row-link clip" href={pathOf(plan.identifier)}>
      {plan.title}
    </Link>
    <span className="chips push">
      {plan.nextStep && <span className="muted clip">Next: {plan.nextStep.title}</span>}
    </span>
    <Meter {...plan.progress} />
  </li>
);
