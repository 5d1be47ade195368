import { graphql } from '../generated/index.ts';
import * as p from '../parameters.ts';
import { ToolRefusal } from '../refusal.ts';
import { defineTool, run } from '../tool.ts';

const BY_IDENTIFIER = {
  issue: graphql(`
    mutation DeleteIssue($input: DeleteInput!) { deleted: issueDelete(input: $input) { identifier } }
  `),
  page: graphql(`
    mutation DeletePage($input: DeleteInput!) { deleted: pageDelete(input: $input) { identifier } }
  `),
  plan: graphql(`
    mutation DeletePlan($input: DeleteInput!) { deleted: planDelete(input: $input) { identifier } }
  `),
  project: graphql(`
    mutation DeleteProject($input: DeleteInput!) { deleted: projectDelete(input: $input) { identifier } }
  `),
};

const BY_NAME = {
  module: graphql(`
    mutation DeleteModule($input: NamedDeleteInput!) { deleted: moduleDelete(input: $input) { identifier } }
  `),
  label: graphql(`
    mutation DeleteLabel($input: NamedDeleteInput!) { deleted: labelDelete(input: $input) { identifier } }
  `),
  folder: graphql(`
    mutation DeleteFolder($input: NamedDeleteInput!) { deleted: folderDelete(input: $input) { identifier } }
  `),
};

export const deleteResource = defineTool({
  name: 'delete',
  description: 'Delete one resource. For a module, label or folder, give its name and project.',
  manual: `Takes maintainer; lead for a project, and an administrator for a workspace page. An issue, page, plan or project leaves every read at once and is erased after 30 days; its number is never reused. Deleting a module, label or folder only detaches what it held. Beside an identifier, \`project\` must match it.`,
  effect: 'overwrites',
  input: {
    resource_type: p.choice(p.words('issue', 'page', 'plan', 'project', 'module', 'label', 'folder')),
    identifier: p.name(),
    project: p.name().optional(),
  },
  call({ resource_type: type, identifier, project }) {
    if (type !== 'module' && type !== 'label' && type !== 'folder') {
      return run(
        BY_IDENTIFIER[type],
        { input: { identifier, project } },
        ({ deleted }) => `Deleted ${type} ${deleted.identifier}`,
      );
    }
    if (project === undefined) throw new ToolRefusal(`project required to delete a ${type}`, 'project_required');
    const quote = type === 'module' ? '' : "'";
    return run(
      BY_NAME[type],
      { input: { project, name: identifier } },
      ({ deleted }) => `Deleted ${type} ${quote}${deleted.identifier}${quote}`,
    );
  },
});
