import { type Catalog, type CatalogKind, folders, labels, type ModuleRow, modules } from '../../db/catalog.ts';
import { projectsByIds } from '../../db/projects.ts';
import { builder, enumOf, type InputFields } from '../core/builder.ts';
import { DeletePayload, defineMutation, payloadOf } from '../core/mutation.ts';
import { Folder, Label, Module, Project } from '../core/types.ts';
import { describedFields } from '../projects/mutations.ts';
import { createNamed, deleteNamed, updateNamed } from './rules.ts';

const ID = { description: 'Never changes.' };
const NAME = { description: 'Unique in its project, in any letter case.' };

const ModuleStatus = enumOf<ModuleRow['status']>(
  'ModuleStatus',
  'Where a module stands. It has no effect on its issues.',
  {
    backlog: 'Not planned yet.',
    planned: 'Planned.',
    active: 'Being worked on.',
    paused: 'On hold.',
    done: 'Finished.',
    cancelled: 'Dropped.',
  },
);

builder.objectType(Module, {
  description: 'An area of work. An issue belongs to at most one.',
  fields: (t) => ({
    id: t.exposeID('id', ID),
    name: t.exposeString('name', NAME),
    description: t.exposeString('description', { description: 'What it covers. May be empty.' }),
    emoji: t.exposeString('emoji', { nullable: true, description: 'An emoji, or an icon such as `lucide:Rocket`.' }),
    status: t.expose('status', { type: ModuleStatus, description: 'Where it stands.' }),
    project: t.field({
      type: Project,
      description: 'Its project.',
      resolve: (row, _, { view }) => view.get(projectsByIds, row.projectId),
    }),
  }),
});

builder.objectType(Label, {
  description: 'A tag for the issues and pages of one project.',
  fields: (t) => ({
    id: t.exposeID('id', ID),
    name: t.exposeString('name', NAME),
    color: t.exposeString('color', { description: '`#RGB` or `#RRGGBB`.' }),
  }),
});

builder.objectType(Folder, {
  description: 'A place for pages. A page is in at most one.',
  fields: (t) => ({ id: t.exposeID('id', ID), name: t.exposeString('name', NAME) }),
});

builder.objectFields(Project, (t) => ({
  modules: t.field({
    type: [Module],
    description: 'Its modules, by name.',
    resolve: ({ id }, _, { view }) => view.list(modules.byProject, id),
  }),
  labels: t.field({
    type: [Label],
    description: 'Its labels, by name.',
    resolve: ({ id }, _, { view }) => view.list(labels.byProject, id),
  }),
  folders: t.field({
    type: [Folder],
    description: 'Its folders, by name.',
    resolve: ({ id }, _, { view }) => view.list(folders.byProject, id),
  }),
}));

const projectField = (t: InputFields) => t.string({ required: true, description: "The project's identifier." });

const NamedDeleteInput = builder.inputType('NamedDeleteInput', {
  description: 'Names a module, label or folder.',
  fields: (t) => ({ project: projectField(t), name: t.string({ required: true, description: 'Its name.' }) }),
});

/** Defines the three mutations of one kind, given the fields that it has besides a name. */
function defineCatalog(catalog: Catalog<CatalogKind>, type: typeof Folder, fields: (t: InputFields) => object): void {
  const { kind } = catalog;
  const payload = payloadOf(`${type.name}Payload`, kind as string, type);
  const locks = (input: { project: string }) => ({ of: [input.project] });

  defineMutation(`${kind}Create`, {
    description: `Creates a ${kind}. Takes maintainer.`,
    input: builder.inputType(`${type.name}CreateInput`, {
      description: `A new ${kind}.`,
      fields: (t) => ({ project: projectField(t), name: t.string({ required: true, ...NAME }), ...fields(t) }),
    }),
    payload,
    locks,
    change: async (write, input) => ({ [kind]: await createNamed(write, catalog, input) }),
  });

  defineMutation(`${kind}Update`, {
    description: `Changes a ${kind}. Takes maintainer.`,
    input: builder.inputType(`${type.name}UpdateInput`, {
      description: `Changes to a ${kind}.`,
      fields: (t) => ({
        project: projectField(t),
        currentName: t.string({ required: true, description: `The ${kind} to change.` }),
        name: t.string({ description: 'A new name.' }),
        ...fields(t),
      }),
    }),
    payload,
    locks,
    change: async (write, input) => ({ [kind]: await updateNamed(write, catalog, input) }),
  });

  defineMutation(`${kind}Delete`, {
    description: `Deletes a ${kind}. What it held is only detached. Takes maintainer.`,
    input: NamedDeleteInput,
    payload: DeletePayload,
    locks,
    change: (write, input) => deleteNamed(write, catalog, input),
  });
}

defineCatalog(modules, Module as unknown as typeof Folder, (t) => ({
  ...describedFields(t),
  status: t.field({ type: ModuleStatus, description: 'Where it stands. A new one is active.' }),
}));
defineCatalog(labels, Label as unknown as typeof Folder, (t) => ({
  color: t.string({ description: '`#RGB` or `#RRGGBB`. A new one is grey.' }),
}));
defineCatalog(folders, Folder, () => ({}));
