import { Sprout } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useProject } from '../project/scope.tsx';
import { openNewIssue } from '../shell/commands.tsx';
import { NewButton } from '../ui/bits.tsx';
import { Empty } from '../ui/states.tsx';
import type { NewIssueDefaults } from './new-issue.tsx';

export function NewIssueButton({ defaults }: { defaults?: NewIssueDefaults }): ReactNode {
  const { canWrite, identifier } = useProject();
  return (
    canWrite && (
      <NewButton primary onClick={() => openNewIssue(identifier, defaults)}>
        New issue
      </NewButton>
    )
  );
}

export const NoIssues = (): ReactNode => (
  <Empty icon={<Sprout />} title="No issues yet" action={<NewIssueButton />}>
    File the first one, or <Link href="/settings/agents">connect an agent</Link> and watch its work arrive here.
  </Empty>
);
