import { Boxes } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { modulePath } from '../../src/text/paths.ts';
import { about } from '../api/refresh.ts';
import { useData } from '../api/use-data.ts';
import { graphql } from '../generated/index.ts';
import { ProjectMark } from '../project/mark.tsx';
import { crumbOf, useProject } from '../project/scope.tsx';
import { Meter, NewButton } from '../ui/bits.tsx';
import { Screen } from '../ui/screen.tsx';
import { Empty } from '../ui/states.tsx';
import { MODULE_STATUS_NAMES, openModuleForm } from './editing.tsx';

const ModuleProgress = graphql(`
  query ModuleProgress($project: String!) {
    project(identifier: $project) {
      all: issueGroups(by: MODULE) { key count }
      closed: issueGroups(by: MODULE, filter: { open: false }) { key count }
    }
  }
`);

export default function ModuleList(): ReactNode {
  const project = useProject();
  const counts = useData(ModuleProgress, { project: project.identifier }, about('ISSUE', 'MODULE')).data?.project;
  const countOf = (which: 'all' | 'closed', id: string): number =>
    counts?.[which].find((group) => group.key === id)?.count ?? 0;
  const newModule = project.canWrite && (
    <NewButton primary onClick={() => openModuleForm(project.identifier)}>
      New module
    </NewButton>
  );
  return (
    <Screen title="Modules" parent={crumbOf(project)} actions={newModule} width="wide">
      {project.modules.length === 0 && (
        <Empty icon={<Boxes />} title="No modules yet" action={newModule}>
          A module is an area of work, such as Billing. An issue belongs to at most one.
        </Empty>
      )}
      <ul className="tiles">
        {project.modules.map(({ id, name, emoji, description, status }) => (
          <li key={id}>
            <div className="row">
              <ProjectMark project={{ identifier: name, emoji }} />
              <Link className="row-link clip" href={modulePath(project.identifier, id)}>
                {name}
              </Link>
              <span className={status === 'ACTIVE' ? 'chip accent push' : 'chip push'}>
                {MODULE_STATUS_NAMES[status]}
              </span>
            </div>
            <p className="muted">{description}</p>
            <Meter done={countOf('closed', id)} total={countOf('all', id)} />
          </li>
        ))}
      </ul>
    </Screen>
  );
}
