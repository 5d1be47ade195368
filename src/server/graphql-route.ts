import type { IncomingMessage } from 'node:http';
import type { ExecutionResult } from 'graphql';
import { createYoga, isAsyncIterable, type Plugin } from 'graphql-yoga';
import type { Caller } from '../graph/context.ts';
import { presentRequestError } from '../graph/errors.ts';
import { parseBounded } from '../graph/limits.ts';
import { persistedSource } from '../graph/manifest.ts';
import { schema } from '../graph/schema.ts';
import { MAX_REQUEST_BYTES } from './config.ts';
import { graphqlDoor } from './credentials.ts';
import type { Route, Services } from './services.ts';

export const GRAPHQL_PATH = '/graphql';

interface RequestContext {
  caller: Caller;
}

const WELCOME = `# Put your key in the Headers tab below. Make one with: waypost key create --user admin
{
  viewer { username }
  projects { nodes { identifier name issueCounts { workable } } }
}
`;

/** Yoga speaks HTTP; the graph parses, limits and executes. */
const throughGraph = ({ graph, report }: Services): Plugin<RequestContext, RequestContext> => ({
  onParams({ params, setParams }) {
    const { documentId, ...rest } = params as typeof params & { documentId?: unknown };
    if (documentId != null) setParams({ ...rest, query: persistedSource(String(documentId)) });
  },
  onParse: ({ setParseFn }) => setParseFn(parseBounded),
  onExecute: ({ args, setExecuteFn }) => setExecuteFn(() => graph.execute(args.contextValue.caller, args)),
  onSubscribe: ({ args, setSubscribeFn }) => setSubscribeFn(() => graph.subscribe(args.contextValue.caller, args)),
  onResultProcess({ result, setResult }) {
    if (isAsyncIterable(result) || Array.isArray(result)) return;
    const { errors } = result as ExecutionResult;
    if (errors) setResult({ ...result, errors: errors.map((error) => presentRequestError(error, report)) });
  },
});

const wantsGraphiql = ({ method, headers }: IncomingMessage): boolean =>
  method === 'GET' && /text\/html/.test(headers.accept ?? '');

/** The page holds no data, so it takes no key. It is several megabytes, so it loads on first use. */
async function graphiqlPage(): Promise<string> {
  const { renderGraphiQL } = await import('@graphql-yoga/render-graphiql');
  return renderGraphiQL({
    title: 'Waypost GraphiQL',
    endpoint: GRAPHQL_PATH,
    defaultQuery: WELCOME,
    defaultHeaders: JSON.stringify({ Authorization: 'Bearer ' }, undefined, 2),
    subscriptionsProtocol: 'SSE',
    favicon: 'data:,',
  });
}

export function graphqlRoute(services: Services): Route {
  const yoga = createYoga<RequestContext>({
    schema,
    graphqlEndpoint: GRAPHQL_PATH,
    plugins: [throughGraph(services)],
    maxRequestBodySize: MAX_REQUEST_BYTES,
    extraParamNames: ['documentId'],
    graphiql: false,
    landingPage: false,
    cors: false,
    multipart: false,
    logging: false,
    maskedErrors: false,
  });
  return async (request, response) => {
    if (wantsGraphiql(request)) {
      const page = await graphiqlPage();
      response.writeHead(200, { 'content-type': 'text/html; charset=utf-8', 'x-frame-options': 'DENY' }).end(page);
      return;
    }
    await yoga(request, response, { caller: await services.credentials.authenticate(request, graphqlDoor(request)) });
  };
}
