import { pathOf } from '../text/paths.ts';
import { type Connection, connect, request, type Settings } from './connection.ts';
import { DEMO_PROJECT, type DemoActor, demoContent } from './demo-content.ts';
import { graphql } from './generated/index.ts';
import { CreateKey, RevokeKey } from './key-operations.ts';

const CreateProject = graphql(`
  mutation DemoProject($input: ProjectCreateInput!) { projectCreate(input: $input) { project { identifier } } }
`);
const CreateLabel = graphql(`
  mutation DemoLabel($input: LabelCreateInput!) { labelCreate(input: $input) { __typename } }
`);
const CreateModule = graphql(`
  mutation DemoModule($input: ModuleCreateInput!) { moduleCreate(input: $input) { __typename } }
`);
const CreateFolder = graphql(`
  mutation DemoFolder($input: FolderCreateInput!) { folderCreate(input: $input) { __typename } }
`);
const CreateIssue = graphql(`
  mutation DemoIssue($input: IssueCreateInput!) { issueCreate(input: $input) { __typename } }
`);
const UpdateIssue = graphql(`
  mutation DemoUpdate($input: IssueUpdateInput!) { issueUpdate(input: $input) { __typename } }
`);
const CreateRelation = graphql(`
  mutation DemoRelation($input: RelationCreateInput!) { relationCreate(input: $input) { __typename } }
`);
const CreateWait = graphql(`
  mutation DemoWait($input: WaitCreateInput!) { waitCreate(input: $input) { __typename } }
`);
const CreateComment = graphql(`
  mutation DemoComment($input: CommentCreateInput!) { commentCreate(input: $input) { __typename } }
`);
const CreatePage = graphql(`
  mutation DemoPage($input: PageCreateInput!) { pageCreate(input: $input) { __typename } }
`);
const EditPage = graphql(`
  mutation DemoEdit($input: PageEditInput!) { pageEdit(input: $input) { __typename } }
`);
const CreatePlan = graphql(`
  mutation DemoPlan($input: PlanCreateInput!) { planCreate(input: $input) { __typename } }
`);
const Owner = graphql(`
  query DemoOwner { viewer { username isAgent } }
`);

/** In the order that it could have happened, so that the history reads sensibly. */
async function fill(
  as: Record<DemoActor, Connection>,
  content: ReturnType<typeof demoContent>,
  project: string,
): Promise<void> {
  for (const label of content.labels) await request(as.person, CreateLabel, { input: { project, ...label } });
  for (const module of content.modules) await request(as.person, CreateModule, { input: { project, ...module } });
  for (const name of content.folders) await request(as.person, CreateFolder, { input: { project, name } });
  for (const { by, ...page } of content.pages) await request(as[by], CreatePage, { input: { project, ...page } });
  for (const issue of content.issues) await request(as.planner, CreateIssue, { input: { project, ...issue } });
  for (const input of content.relations) await request(as.planner, CreateRelation, { input });
  await request(as.planner, CreatePlan, { input: { project, ...content.plan } });
  for (const input of content.waits) await request(as.planner, CreateWait, { input });
  for (const { by, ...input } of content.comments) await request(as[by], CreateComment, { input });
  await request(as.builder, EditPage, { input: content.pageEdit });
  for (const input of content.updates) await request(as.builder, UpdateIssue, { input });
}

/** Fills a new project through the API, as a person and two agents of theirs would. */
export async function demo(settings: Settings, options: { project: string }): Promise<void> {
  const person = await connect(settings);
  const { username, isAgent } = (await request(person, Owner, {})).viewer;
  if (isAgent)
    throw new Error("The demo makes agents, so it needs a person's key. Unset WAYPOST_KEY, or use your own.");
  const input = { ...DEMO_PROJECT, identifier: options.project };
  const { identifier } = (await request(person, CreateProject, { input })).projectCreate.project;

  const keyIds: string[] = [];
  async function agent(name: string): Promise<Connection> {
    const { secret, key } = (await request(person, CreateKey, { input: { agent: name, name: 'waypost demo' } }))
      .keyCreate;
    keyIds.push(key.id);
    return { ...person, key: secret };
  }
  try {
    await fill(
      { person, planner: await agent('planner'), builder: await agent('builder') },
      demoContent(identifier, username),
      identifier,
    );
  } finally {
    for (const id of keyIds) await request(person, RevokeKey, { input: { id } });
  }
  console.log(`Made the sample project ${identifier}: ${new URL(`${pathOf(identifier)}/board`, person.url)}`);
  console.log(`To sign in: waypost login-link --user ${username}`);
}
