// Shorthands for the tests of issues, projects and plans.
import { rowsOf, textOf } from './client.ts';

export const forbidden = (role) => `Error: Forbidden: requires at least '${role}' access to this project`;

export const moreFrom = (offset) => `\n\n... more results available — call again with offset=${offset}`;

export const titled = (count, fields = {}) =>
  Array.from({ length: count }, (_, index) => ({ title: `No ${index + 1}`, ...fields }));

export const numberOf = (identifier) => Number(identifier.split('-').at(-1));

export const setActive = (tracker, username, active) =>
  tracker.operator.data('mutation ($input: UserUpdateInput!) { userUpdate(input: $input) { user { id } } }', {
    input: { username, active },
  });

/** Starts the calls together, and sorts their texts into answers and refusals. */
export async function race(calls) {
  const results = await Promise.all(calls.map(([caller, name, args]) => caller.raw(name, args)));
  return {
    won: results.filter((result) => !result.isError).map(textOf),
    lost: results.filter((result) => result.isError).map(textOf),
  };
}

/** Adds the shorthands to a connected client. */
export function working(client) {
  const { call } = client;
  const read = (identifier) => call('get_issue', { identifier });
  return Object.assign(client, {
    read,
    seq: async (identifier) => Number((await read(identifier)).match(/^Seq: (\d+)$/m)[1]),
    status: async (identifier) => (await read(identifier)).match(/^Status: (\w+)/m)[1],
    update: (identifier, fields) => call('update_issue', { identifier, ...fields }),
    link: (source, target, relation_type = 'blocks') => call('link_issues', { source, target, relation_type }),
    wait: (target, fields) => call('link_issues', { target, relation_type: 'blocks', ...fields }),
    remove: (resource_type, identifier, project) => call('delete', { resource_type, identifier, project }),
    list: (project, filters) => call('list_issues', { project, ...filters }),
    listed: async (project, filters) => rowsOf(await call('list_issues', { project, ...filters })),
    resources: (resource_type, args) => call('list_resources', { resource_type, ...args }),
    /** Creates a plan. Returns its identifier, and its step ids in tree order. */
    async plan(project, steps, fields = {}) {
      const text = await call('create_plan', { project, title: 'Launch', steps, ...fields });
      const ids = Array.from(text.matchAll(/^ *- \[.\] #(\d+)/gm), (match) => Number(match[1]));
      return { plan: text.match(/[A-Z0-9]+-PLAN-\d+/)[0], ids };
    },
    step: (plan, step_id, fields) => call('update_plan_step', { plan, step_id, ...fields }),
    heading: async (plan) => (await call('get_plan', { plan })).split('\n')[0],
    /** A plan's step lines, without their ids. */
    steps: async (plan) =>
      (await call('get_plan', { plan }))
        .split('\n')
        .slice(1, -1)
        .map((line) => line.replace(/ #\d+/, '')),
  });
}

/** Adds people and connects as each. */
export async function people(tracker, ...usernames) {
  const clients = [];
  for (const username of usernames) clients.push(working(await tracker.user(username)));
  return clients;
}
