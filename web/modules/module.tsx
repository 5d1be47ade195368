import { Box, Pencil, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { navigate } from 'wouter/use-browser-location';
import { write } from '../api/write.ts';
import { graphql } from '../generated/index.ts';
import { FilterBar } from '../issues/filters.tsx';
import { NewIssueButton } from '../issues/first-issue.tsx';
import { ORDERS } from '../issues/orders.ts';
import { IssueTable } from '../issues/table.tsx';
import { useProject } from '../project/scope.tsx';
import { Menu } from '../ui/menu.tsx';
import { confirmThen } from '../ui/modal.tsx';
import { Screen } from '../ui/screen.tsx';
import { Empty, Failure } from '../ui/states.tsx';
import { MODULE_STATUS_NAMES, openModuleForm } from './editing.tsx';

const DeleteModule = graphql(`
  mutation DeleteModule($input: NamedDeleteInput!) {
    moduleDelete(input: $input) { identifier }
  }
`);

export default function ModuleScreen({ id }: { id: string }): ReactNode {
  const project = useProject();
  const module = project.modules.find((each) => each.id === id);
  const parent = { name: 'Modules', href: `/${project.identifier}/modules` };
  if (!module) {
    return (
      <Screen title="Module" parent={parent}>
        <Failure problem={{ code: 'not_found', message: 'This project has no such module.' }} />
      </Screen>
    );
  }

  const { name } = module;
  const remove = () => write(DeleteModule, { project: project.identifier, name }).then(() => navigate(parent.href));
  const newIssue = <NewIssueButton defaults={{ module: name }} />;
  const actions = project.canWrite && (
    <>
      {newIssue}
      <Menu
        label="Module actions"
        actions={[
          { name: 'Edit', icon: <Pencil />, run: () => openModuleForm(project.identifier, module) },
          {
            name: 'Delete',
            icon: <Trash2 />,
            danger: true,
            run: () =>
              confirmThen(
                `Delete the module “${name}”?`,
                'Its issues are kept, in no module.',
                'Delete module',
                remove,
              ),
          },
        ]}
      />
    </>
  );
  return (
    <Screen title={name} parent={parent} actions={actions} toolbar={<FilterBar without={['module']} />} width="fill">
      <p className="toolbar">
        <span className="chip">{MODULE_STATUS_NAMES[module.status]}</span>
        <span className="muted clip" title={module.description}>
          {module.description}
        </span>
      </p>
      <IssueTable
        within={{ module: name }}
        order={ORDERS.newest}
        whenEmpty={<Empty icon={<Box />} title="No issues in this module" action={newIssue} />}
      />
    </Screen>
  );
}
