import { echo } from '../../text/characters.ts';
import type { CreateLabelMutation, CreateModuleMutation, CreateProjectMutation } from '../generated/graphql.ts';
import { graphql } from '../generated/index.ts';
import * as p from '../parameters.ts';
import { refuseIf, ToolRefusal } from '../refusal.ts';
import type { Links } from '../render/links.ts';
import { type Arguments, type Call, defineTool, run } from '../tool.ts';

const CreateProject = graphql(`
  mutation CreateProject($input: ProjectCreateInput!) {
    saved: projectCreate(input: $input) { project { identifier name } }
  }
`);

const UpdateProject = graphql(`
  mutation UpdateProject($input: ProjectUpdateInput!) {
    saved: projectUpdate(input: $input) { project { identifier name } }
  }
`);

const CreateModule = graphql(`
  mutation CreateModule($input: ModuleCreateInput!) {
    saved: moduleCreate(input: $input) { module { id name project { identifier } } }
  }
`);

const UpdateModule = graphql(`
  mutation UpdateModule($input: ModuleUpdateInput!) {
    saved: moduleUpdate(input: $input) { module { id name project { identifier } } }
  }
`);

const CreateLabel = graphql(`
  mutation CreateLabel($input: LabelCreateInput!) {
    saved: labelCreate(input: $input) { label { name color } }
  }
`);

const UpdateLabel = graphql(`
  mutation UpdateLabel($input: LabelUpdateInput!) {
    saved: labelUpdate(input: $input) { label { name color } }
  }
`);

const CreateFolder = graphql(`
  mutation CreateFolder($input: FolderCreateInput!) {
    saved: folderCreate(input: $input) { folder { id name } }
  }
`);

const UpdateFolder = graphql(`
  mutation UpdateFolder($input: FolderUpdateInput!) {
    saved: folderUpdate(input: $input) { folder { id name } }
  }
`);

const TYPES = p.words('project', 'module', 'label', 'folder');
const ACTIONS = p.words('create', 'update');

const fields = {
  project: p.name().optional(),
  name: p.text().optional(),
  current_name: p.name().optional().describe('Module, label or folder to update'),
  identifier: p.text().optional().describe('Project key, 1-5 letters or digits'),
  description: p.text().optional(),
  emoji: p.text().optional(),
  status: p
    .choice(p.constants('backlog', 'planned', 'active', 'paused', 'done', 'cancelled'))
    .optional()
    .describe('Of a module'),
  color: p.text().optional().describe('#RRGGBB'),
};

type Fields = Arguments<typeof fields>;
type Field = keyof Fields;

/** The fields that one pair of type and action needs and takes. Any other is refused by name. */
function picker(args: Fields, purpose: string) {
  return <Needed extends Field, Taken extends Field>(needed: Needed[], taken: Taken[]) => {
    const allowed: Field[] = [...needed, ...taken];
    for (const field of needed) {
      if (args[field] !== undefined) continue;
      if (field === 'project') throw new ToolRefusal(`project required to ${purpose}`, 'project_required');
      throw new ToolRefusal(`${field} is required to ${purpose}`);
    }
    const stray = (Object.keys(fields) as Field[]).find(
      (field) => args[field] !== undefined && !allowed.includes(field),
    );
    refuseIf(stray, `${stray} does not apply when you ${purpose}. That takes ${allowed.join(', ')}.`);
    return args as Required<Pick<Fields, Needed>> & Pick<Fields, Taken>;
  };
}

const renamed = <Args extends { current_name: string }>({ current_name, ...rest }: Args) => ({
  ...rest,
  currentName: current_name,
});

type Handler = (isNew: boolean, pick: ReturnType<typeof picker>, verb: string, links: Links) => Call;

const HANDLERS: Record<(typeof TYPES)[string], Handler> = {
  project(isNew, pick, verb, links) {
    const render = ({ saved: { project } }: CreateProjectMutation): string =>
      `${verb} project ${links.to(project)} | ${project.name}`;
    return isNew
      ? run(CreateProject, { input: pick(['name', 'identifier'], ['description', 'emoji']) }, render)
      : run(UpdateProject, { input: pick(['project'], ['name', 'identifier', 'description', 'emoji']) }, render);
  },
  module(isNew, pick, verb, links) {
    const render = ({ saved: { module } }: CreateModuleMutation): string =>
      `${verb} module ${links.module(module.project, module)}`;
    return isNew
      ? run(CreateModule, { input: pick(['project', 'name'], ['description', 'emoji', 'status']) }, render)
      : run(
          UpdateModule,
          { input: renamed(pick(['project', 'current_name'], ['name', 'description', 'emoji', 'status'])) },
          render,
        );
  },
  label(isNew, pick, verb) {
    const render = ({ saved: { label } }: CreateLabelMutation): string =>
      `${verb} label: ${label.name} (${label.color})`;
    return isNew
      ? run(CreateLabel, { input: pick(['project', 'name'], ['color']) }, render)
      : run(UpdateLabel, { input: renamed(pick(['project', 'current_name'], ['name', 'color'])) }, render);
  },
  folder: (isNew, pick) =>
    isNew
      ? run(
          CreateFolder,
          { input: pick(['project', 'name'], []) },
          ({ saved: { folder } }) => `Created folder [${folder.id}]: ${folder.name}`,
        )
      : run(
          UpdateFolder,
          { input: renamed(pick(['project', 'current_name'], ['name'])) },
          ({ saved }) => `Updated folder: ${saved.folder.name}`,
        ),
};

export const manageResource = defineTool({
  name: 'manage_resource',
  description: 'Create or update a project, module, label or folder.',
  manual: `Anyone may create a project, and becomes its lead. Updating one takes lead; modules, labels and folders take maintainer. A new project needs \`name\` and \`identifier\`; everything else needs \`project\`, which the binding never supplies.

Changing a project's identifier renames everything in it, and the former one keeps resolving. Names are unique in a project in any letter case. \`description\` and \`emoji\` (an emoji, or \`lucide:Name\`) belong to projects and modules, and \`""\` clears them. \`color\` belongs to labels.`,
  effect: 'overwrites',
  input: {
    resource_type: p.text().meta({ enum: Object.keys(TYPES) }),
    action: p.text().meta({ enum: Object.keys(ACTIONS) }),
    ...fields,
  },
  call({ resource_type, action: named, ...args }, { links }) {
    const [type, action] = [p.meaningOf(TYPES, resource_type), p.meaningOf(ACTIONS, named)];
    if (!type || !action) {
      const fault = type ? `action '${echo(named)}'` : `resource_type '${echo(resource_type)}'`;
      throw new ToolRefusal(`invalid ${fault}. Use project, module, label, or folder, with create or update.`);
    }
    const isNew = action === 'create';
    return HANDLERS[type](isNew, picker(args, `${action} a ${type}`), isNew ? 'Created' : 'Updated', links);
  },
});
