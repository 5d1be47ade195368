import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { expect } from 'vitest';

export const textOf = (result) =>
  result.content
    .filter((part) => part.type === 'text')
    .map((part) => part.text)
    .join('\n');

/** The identifiers that open the rows of a listing, in order. */
export const rowsOf = (text) =>
  Array.from(text.matchAll(/^\s*(?:- )?(?:📌 )?([A-Z][A-Z0-9]*(?:-DOC|-PLAN)?-\d+) \|/gm), (match) => match[1]);

let projects = 0;

/** Tool calls through a connected SDK client. */
export function toolsOver(mcp) {
  const tools = {
    mcp,
    /** The whole result. */
    raw: (name, args = {}) => mcp.callTool({ name, arguments: args }),
    /** The text of a call that must succeed. */
    async call(name, args) {
      const result = await tools.raw(name, args);
      if (result.isError) throw new Error(`${name} was refused: ${textOf(result)}`);
      return textOf(result);
    },
    /** The text of a call that must be refused, and not by a failure of the server. */
    async refused(name, args) {
      const result = await tools.raw(name, args);
      expect(textOf(result)).toMatch(/^Error: /);
      expect(result.isError).toBe(true);
      expect(result._meta.error.code).not.toBe('server_error');
      return textOf(result);
    },
    /** The message of a call that must not fit the tool's schema. */
    async invalid(name, args) {
      const error = await tools.raw(name, args).catch((thrown) => thrown);
      expect(error).toMatchObject({ code: -32602 });
      return error.message.replace('MCP error -32602: ', '');
    },
    /** Creates a project that this caller leads, and returns its identifier. */
    async project(name = 'Test project') {
      const identifier = `P${++projects}`;
      await tools.call('manage_resource', { resource_type: 'project', action: 'create', name, identifier });
      return identifier;
    },
    /** Creates modules, labels or folders. */
    async define(project, resource_type, ...names) {
      for (const name of names) await tools.call('manage_resource', { resource_type, action: 'create', project, name });
    },
    issue: async (project, title, fields = {}) =>
      (await tools.call('create_issue', { project, title, ...fields })).match(/[A-Z0-9]+-\d+/)[0],
    /** Files any number of issues and returns their identifiers. */
    async issues(project, items) {
      const identifiers = [];
      for (let start = 0; start < items.length; start += 50) {
        const text = await tools.call('create_issue', { project, issues: items.slice(start, start + 50) });
        identifiers.push(...Array.from(text.matchAll(/^- \[?([A-Z0-9]+-\d+)/gm), (match) => match[1]));
      }
      return identifiers;
    },
    page: async (project, title, fields = {}) =>
      (await tools.call('create_page', { project, title, ...fields })).match(/(?:[A-Z0-9]+-)?DOC-\d+/)[0],
    /** Adds a comment and returns its id. */
    comment: async (identifier, content) =>
      Number((await tools.call('add_comment', { identifier, content })).match(/#(\d+)/)[1]),
  };
  return tools;
}

/** GraphQL and plain HTTP with a key. */
export function apiOver(url, key) {
  const api = {
    key,
    fetch: (path, init = {}) =>
      fetch(new URL(path, url), { ...init, headers: { authorization: `Bearer ${key}`, ...init.headers } }),
    /** The whole response. */
    async graphql(query, variables) {
      const init = {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({ query, variables }),
      };
      return (await api.fetch('/graphql', init)).json();
    },
    /** The data of an operation that must succeed. */
    async data(query, variables) {
      const { data, errors } = await api.graphql(query, variables);
      if (errors) throw new Error(`The operation was refused: ${JSON.stringify(errors)}`);
      return data;
    },
  };
  return api;
}

/** A real MCP client over HTTP, with GraphQL beside it. By default it prints plain identifiers, as stdio does. */
export async function connect(url, key, search = '?links=off') {
  const mcp = new Client({ name: 'test', version: '1' });
  const requestInit = { headers: { authorization: `Bearer ${key}` } };
  await mcp.connect(new StreamableHTTPClientTransport(new URL(`/mcp${search}`, url), { requestInit }));
  return Object.assign(toolsOver(mcp), apiOver(url, key));
}
