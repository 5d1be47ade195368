import { type Connection, connect, request, type Settings } from './connection.ts';
import { graphql } from './generated/index.ts';

const CreateLoginLink = graphql(`
  mutation CreateLoginLink($input: LoginLinkCreateInput!) {
    loginLinkCreate(input: $input) { url path }
  }
`);

const HasAnyoneSignedIn = graphql(`
  query HasAnyoneSignedIn {
    hasAnyoneSignedIn
  }
`);

async function loginLink(connection: Connection, user: string, origin = connection.url): Promise<string> {
  const { url, path } = (await request(connection, CreateLoginLink, { input: { user } })).loginLinkCreate;
  return url ?? new URL(path, origin).href;
}

export async function printLoginLink(settings: Settings, user: string): Promise<void> {
  console.log(await loginLink(await connect(settings), user));
}

/** A link for the caller, for as long as nobody has ever signed in. */
export async function firstLoginLink(connection: Connection, origin: string): Promise<string | undefined> {
  return (await request(connection, HasAnyoneSignedIn, {})).hasAnyoneSignedIn
    ? undefined
    : loginLink(connection, 'me', origin);
}
