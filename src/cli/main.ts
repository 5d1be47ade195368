import { Command, InvalidArgumentError, Option } from 'commander';
import { DEFAULT_PORT } from '../local/protocol.ts';
import { VERSION } from '../local/version.ts';
import type { Settings } from './connection.ts';

// Each command imports its code when it runs, so that `waypost mcp` starts without loading the server.
const admin = () => import('./admin.ts');

function parsePort(text: string): number {
  if (!/^\d{1,5}$/.test(text) || Number(text) > 65_535) throw new InvalidArgumentError('Use a number from 0 to 65535.');
  return Number(text);
}

const program = new Command('waypost')
  .description('A self-hosted issue tracker for coding agents and the people who direct them.')
  .version(VERSION)
  .addOption(
    new Option('--data <directory>', "where the server keeps its data (default: your user's data directory)").env(
      'WAYPOST_DATA',
    ),
  )
  .addOption(
    new Option('--url <url>', 'a server to use instead of the local one; needs WAYPOST_KEY').env('WAYPOST_URL'),
  )
  .configureHelp({ showGlobalOptions: true })
  .showHelpAfterError('Add --help to see how it is used.')
  .addHelpText(
    'after',
    `
Get started:
  waypost serve                        run the tracker on http://127.0.0.1:${DEFAULT_PORT}
  waypost mcp                          the command to give an MCP client
  waypost key create --user admin      a key for /mcp or /graphql

Environment:
  DATABASE_URL   use this PostgreSQL instead of the embedded database
  WAYPOST_KEY    act with this key instead of as the local administrator`,
  );

function settings(): Settings {
  const { data, url } = program.opts<{ data?: string; url?: string }>();
  return {
    data,
    url: url || undefined,
    key: process.env.WAYPOST_KEY?.trim() || undefined,
    databaseUrl: process.env.DATABASE_URL || undefined,
  };
}

program
  .command('serve')
  .description('run the tracker: the web app, MCP at /mcp, GraphQL at /graphql')
  .option('--port <port>', 'the port to listen on; 0 takes any free one', parsePort, DEFAULT_PORT)
  .option('--host <address>', 'the address to listen on', '127.0.0.1')
  .addOption(
    new Option('--public-url <url>', 'the origin that others reach it by, for links and behind a proxy').env(
      'WAYPOST_PUBLIC_URL',
    ),
  )
  .addOption(new Option('--background').hideHelp())
  .addHelpText(
    'after',
    '\nIt uses the embedded database in the data directory, or PostgreSQL 15+ when DATABASE_URL is set.',
  )
  .action(async (options) => (await import('./serve.ts')).serve(settings(), options));

program
  .command('mcp')
  .description('speak MCP on standard input and output, starting a local server if none is running')
  .option('--project <identifier>', 'the project that tools default to (default: from the nearest .waypost.json)')
  .addHelpText('after', '\nWithout WAYPOST_KEY it acts as the agent <client>-admin, named after the MCP client.')
  .action(async (options) => (await import('./mcp.ts')).relayMcp(settings(), options));

program
  .command('stop')
  .description('stop the local server')
  .action(async () => (await import('./local-server.ts')).stop(settings()));

program
  .command('login-link')
  .description('print a link that signs a person in to the web app, once')
  .requiredOption('--user <name>', 'the person to sign in')
  .action(async ({ user }) => (await import('./login-link.ts')).printLoginLink(settings(), user));

program
  .command('demo')
  .description('fill a sample project, to look around')
  .option('--project <identifier>', 'its identifier', 'DEMO')
  .action(async (options) => (await import('./demo.ts')).demo(settings(), options));

const user = program.command('user').description('manage people');
user
  .command('add <name>')
  .description('add a person')
  .option('--admin', 'make them an administrator')
  .option('--display-name <text>', 'a name to show beside the username')
  .action(async (name, options) => (await admin()).addUser(settings(), name, options));
user
  .command('list')
  .description('list people and agents')
  .action(async () => (await admin()).listUsers(settings()));
user
  .command('deactivate <name>')
  .description("stop an account's keys and agents from working; its history stays")
  .action(async (name) => (await admin()).setActive(settings(), name, false));
user
  .command('reactivate <name>')
  .description('let a deactivated account work again')
  .action(async (name) => (await admin()).setActive(settings(), name, true));

const key = program.command('key').description('manage the keys that MCP and GraphQL clients sign in with');
key
  .command('create')
  .description('print a new key; it is shown only this once')
  .requiredOption('--user <name>', 'the person it is for')
  .option('--agent <agent>', "make it for that person's agent, named AGENT-NAME")
  .option('--name <text>', 'a note on what it is for')
  .action(async (options) => (await admin()).createKey(settings(), options));
key
  .command('list')
  .description('list keys that have not been revoked')
  .action(async () => (await admin()).listKeys(settings()));
key
  .command('revoke <id>')
  .description('stop a key from working, by the id that `key list` shows')
  .action(async (id) => (await admin()).revokeKey(settings(), id));

const member = program.command('member').description('manage who has which role in a project');
member
  .command('add <project> <name>')
  .description('give a person a role, whether or not they had one')
  .addOption(
    new Option('--role <role>', 'viewers read and comment, maintainers write, leads manage')
      .choices(['lead', 'maintainer', 'viewer'])
      .makeOptionMandatory(),
  )
  .action(async (project, name, { role }) => (await admin()).setMember(settings(), project, name, role));
member
  .command('list <project>')
  .description("list a project's members")
  .action(async (project) => (await admin()).listMembers(settings(), project));
member
  .command('remove <project> <name>')
  .description("take away a person's role")
  .action(async (project, name) => (await admin()).removeMember(settings(), project, name));

// A reader that has had enough, such as `head`, is no failure.
process.stdout.on('error', () => process.exit());
// Nor is the loss of its log's reader a reason for a server to die.
process.stderr.on('error', () => {});

try {
  await program.parseAsync();
} catch (error) {
  process.stderr.write(`waypost: ${(error as Error).message}\n`, () => process.exit(1));
}
