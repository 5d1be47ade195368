import { oneLine } from '../../text/characters.ts';
import { graphql } from '../generated/index.ts';
import * as p from '../parameters.ts';
import { labelList } from '../render/issues.ts';
import { formatCall, joined, lines, listing, word } from '../render/lines.ts';
import { pinnedLink } from '../render/pages.ts';
import { progress } from '../render/plans.ts';
import { noProjectsFor, projectRow } from '../render/projects.ts';
import { type Arguments, boundProject, type Call, defineTool, run, type Session } from '../tool.ts';

const ListProjects = graphql(`
  query ListProjects($filter: ProjectFilter!, $members: [String!]!) {
    now
    hasSolePerson
    viewer { isAdmin }
    projects(filter: $filter, first: 5000) {
      nodes { ...ProjectRow }
      pageInfo { hasNextPage }
    }
    people(usernames: $members) { username }
  }
`);

const ListModules = graphql(`
  query ListModules($project: String!) {
    project(identifier: $project) { identifier modules { id name status description } }
  }
`);

const ListLabels = graphql(`
  query ListLabels($project: String!) {
    project(identifier: $project) { labels { name color } }
  }
`);

const ListFolders = graphql(`
  query ListFolders($project: String!) {
    project(identifier: $project) { folders { id name } }
  }
`);

const ListIssueTitles = graphql(`
  query ListIssueTitles($project: String!, $first: Int!, $offset: Int) {
    issues(filter: { project: $project }, first: $first, offset: $offset) {
      nodes { identifier status title }
      pageInfo { hasNextPage }
    }
  }
`);

const ListPlans = graphql(`
  query ListPlans($project: String!, $status: PlanStatus, $first: Int, $offset: Int) {
    project(identifier: $project) {
      plans(status: $status, first: $first, offset: $offset) {
        nodes { ...PlanSummary }
        pageInfo { hasNextPage }
      }
    }
  }
`);

const ListPages = graphql(`
  query ListPages($filter: PageFilter!, $orderBy: PageOrderField, $direction: Direction, $first: Int!, $offset: Int) {
    pages(filter: $filter, orderBy: $orderBy, direction: $direction, first: $first, offset: $offset) {
      nodes { identifier pinned status title labels { name } folder { name } updatedAt }
      pageInfo { hasNextPage }
    }
  }
`);

const PAGE_ORDERS = {
  sort_order: 'SORT_ORDER',
  title: 'TITLE',
  status: 'STATUS',
  created: 'CREATED_AT',
  updated: 'UPDATED_AT',
} as const;
const LONG_LISTING = 100;

const filters = {
  folder: p.name().optional(),
  label: p.name().optional(),
  status: p.text().optional(),
  order_by: p.choice(PAGE_ORDERS).optional(),
  order: p.choice(p.DIRECTIONS).optional(),
  limit: p.limit(500),
  offset: p.offset(),
  members: p.strings(),
  roles: p.choiceList(p.ROLES, 'role').optional(),
  statuses: p.choiceList(p.STATUSES, 'status').optional().describe('Counts to show'),
  show_members: p.choiceList(p.ROLES, 'role').optional(),
};

interface Listing {
  takes: (keyof typeof filters)[];
  call(args: Arguments<typeof filters> & { project?: string | undefined }, session: Session): Call;
}

const whole = <Node>(noun: string, nodes: Node[], row: (node: Node) => string): string =>
  listing(noun, { nodes, pageInfo: { hasNextPage: false } }, 0, row);

const CREATE_PROJECT = formatCall('manage_resource', {
  resource_type: 'project',
  action: 'create',
  name: 'My app',
  identifier: 'APP',
});

const LISTINGS = {
  project: {
    takes: ['members', 'roles', 'statuses', 'show_members'],
    call({ project, members, roles, statuses, show_members: showMembers }, { links }) {
      const asked = members ?? (roles ? ['me'] : []);
      return run(
        ListProjects,
        { filter: { identifier: project, members, roles }, members: asked },
        ({ projects, people, viewer, ...instance }) => {
          if (projects.nodes.length === 0)
            return asked.length > 0
              ? noProjectsFor(asked, people)
              : `No projects yet. Create one with ${CREATE_PROJECT}.`;
          return lines(
            whole('projects', projects.nodes, (each) =>
              projectRow(each, { ...instance, ...viewer, statuses, showMembers }, links),
            ),
            projects.pageInfo.hasNextPage && '\n... more projects exist — narrow with project, members or roles',
          );
        },
      );
    },
  },
  module: {
    takes: [],
    call: (args, session) =>
      run(ListModules, { project: boundProject(args.project, session) }, ({ project }) =>
        whole('modules', project.modules, (module) =>
          joined(' — ', [
            `${session.links.module(project, module)} (${word(module.status)})`,
            oneLine(module.description),
          ]),
        ),
      ),
  },
  label: {
    takes: [],
    call: (args, session) =>
      run(ListLabels, { project: boundProject(args.project, session) }, ({ project }) =>
        whole('labels', project.labels, ({ name, color }) => `${name} (${color})`),
      ),
  },
  folder: {
    takes: [],
    call: (args, session) =>
      run(ListFolders, { project: boundProject(args.project, session) }, ({ project }) =>
        whole('folders', project.folders, ({ id, name }) => `[${id}] ${name}`),
      ),
  },
  page: {
    takes: ['folder', 'label', 'status', 'order_by', 'order', 'limit', 'offset'],
    call(
      { project, folder, label, status, order_by: orderBy, order: direction, limit: first = LONG_LISTING, offset },
      { links },
    ) {
      const filter = { project, folder, label, status: p.choose('status', status, p.PAGE_STATUSES) };
      return run(ListPages, { filter, orderBy, direction, first, offset }, ({ pages }) =>
        pages.nodes.length === 0
          ? 'No pages found.'
          : listing('pages', pages, offset, (page) =>
              joined(' ', [
                `${pinnedLink(page, links)} | ${word(page.status)} | ${page.title}`,
                labelList(page.labels),
                page.folder && `(folder: ${page.folder.name})`,
                `— updated ${page.updatedAt.slice(0, 10)}`,
              ]),
            ),
      );
    },
  },
  issue: {
    takes: ['limit', 'offset'],
    call: ({ project, limit: first = LONG_LISTING, offset }, session) =>
      run(ListIssueTitles, { project: boundProject(project, session), first, offset }, ({ issues }) =>
        listing(
          'issues (use list_issues for filtering)',
          issues,
          offset,
          (issue) => `${session.links.to(issue)} | ${word(issue.status)} | ${issue.title}`,
        ),
      ),
  },
  plan: {
    takes: ['status', 'limit', 'offset'],
    call({ limit: first, offset, ...args }, session) {
      const { links } = session;
      const status = p.choose('status', args.status, p.PLAN_STATUSES);
      return run(
        ListPlans,
        { project: boundProject(args.project, session), status, first, offset },
        ({ project: { plans } }) =>
          plans.nodes.length === 0
            ? 'No plans found.'
            : listing('plans', plans, offset, (plan) =>
                joined(' — ', [
                  `${links.to(plan)} | ${word(plan.status)} | ${plan.title} (${progress(plan)})`,
                  plan.anchor && `anchor ${links.to(plan.anchor)}`,
                ]),
              ),
      );
    },
  },
} satisfies Record<string, Listing>;

type ResourceType = keyof typeof LISTINGS;

function ignoredNote(type: ResourceType, args: Record<string, unknown>): string | false {
  const takes: string[] = LISTINGS[type].takes;
  const ignored = Object.keys(filters).filter((name) => args[name] !== undefined && !takes.includes(name));
  const advice = type === 'issue' ? '; use list_issues to filter' : '';
  return (
    ignored.length > 0 &&
    `Note: ${ignored.join(', ')} ${ignored.length > 1 ? 'are' : 'is'} ignored for ${type} listings${advice}.`
  );
}

export const listResources = defineTool({
  name: 'list_resources',
  description:
    'List resources; start with project. folder, label and order apply to pages, status to pages and plans, members (usernames or me) onward to projects.',
  manual: `Takes viewer. Projects come most recently active first, each with its workable issues, members, your role and its counts by status. \`show_members\` names those roles in full, and \`[]\` only counts them; \`statuses=[]\` drops the counts. With one active person, members are left out.

Projects and pages span all that you can see unless \`project\` narrows them; the other types need it or the binding. Issues and pages come 100 at a time, plans 50. A parameter that does not apply to the type filters nothing, and a last line says so.`,
  effect: 'reads',
  input: {
    resource_type: p.choice(p.words(...(Object.keys(LISTINGS) as ResourceType[]))),
    project: p.name().optional(),
    ...filters,
  },
  call({ resource_type: type, ...args }, session) {
    const call = LISTINGS[type].call(args, session);
    return { ...call, render: (data) => lines(String(call.render(data)), ignoredNote(type, args)) };
  },
});
