import { write } from '../api/write.ts';
import type { ModuleStatus } from '../generated/graphql.ts';
import { graphql } from '../generated/index.ts';
import type { Project } from '../project/scope.tsx';
import { type Fields, FormDialog, Input, Options, Select, TextArea } from '../ui/form.tsx';
import { openModal } from '../ui/modal.tsx';

const CreateModule = graphql(`
  mutation CreateModule($input: ModuleCreateInput!) {
    moduleCreate(input: $input) { module { id } }
  }
`);

const UpdateModule = graphql(`
  mutation UpdateModule($input: ModuleUpdateInput!) {
    moduleUpdate(input: $input) { module { id } }
  }
`);

export type Module = Project['modules'][number];

export const MODULE_STATUS_NAMES: Record<ModuleStatus, string> = {
  BACKLOG: 'Backlog',
  PLANNED: 'Planned',
  ACTIVE: 'Active',
  PAUSED: 'Paused',
  DONE: 'Done',
  CANCELLED: 'Cancelled',
};

/** Edits a module, or without one creates it. */
export function openModuleForm(project: string, module?: Module): void {
  function save(field: Fields): Promise<unknown> {
    const input = {
      project,
      name: field('name'),
      description: field('description'),
      emoji: field('emoji'),
      status: field('status') as ModuleStatus,
    };
    return module ? write(UpdateModule, { ...input, currentName: module.name }) : write(CreateModule, input);
  }
  openModal((close) => (
    <FormDialog
      title={module ? 'Edit module' : 'New module'}
      action={module ? 'Save' : 'Create module'}
      onClose={close}
      onSubmit={save}
    >
      <Input label="Name" name="name" defaultValue={module?.name} required />
      <TextArea label="Description" name="description" defaultValue={module?.description} />
      <div className="two-columns">
        <Select label="Status" name="status" defaultValue={module?.status ?? 'ACTIVE'}>
          <Options names={MODULE_STATUS_NAMES} />
        </Select>
        <Input label="Emoji" name="emoji" defaultValue={module?.emoji ?? ''} />
      </div>
    </FormDialog>
  ));
}
