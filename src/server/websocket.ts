import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { type ExecutionArgs, type GraphQLError, validate } from 'graphql';
import type { SubscribePayload } from 'graphql-ws';
import { useServer } from 'graphql-ws/use/ws';
import { WebSocketServer } from 'ws';
import type { Caller } from '../graph/context.ts';
import { presentRequestError, Refusal } from '../graph/errors.ts';
import { parseBounded } from '../graph/limits.ts';
import { schema } from '../graph/schema.ts';
import { MAX_REQUEST_BYTES } from './config.ts';
import { graphqlDoor } from './credentials.ts';
import { GRAPHQL_PATH } from './graphql-route.ts';
import type { Services } from './services.ts';

export interface WebSocketEndpoint {
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void;
  /** Tells clients to reconnect. */
  close(): Promise<void>;
}

/** graphql-ws on the GraphQL path. The key is checked on connecting, for each operation and for each event. */
export function webSocketEndpoint({ graph, credentials, origins, report }: Services): WebSocketEndpoint {
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_REQUEST_BYTES });

  const authenticate = (request: IncomingMessage, params: Record<string, unknown> | undefined): Promise<Caller> =>
    credentials.authenticate(request, graphqlDoor(request), params?.authorization ?? params?.Authorization);

  function prepare(
    caller: Caller,
    { query, operationName, variables }: SubscribePayload,
  ): ExecutionArgs | readonly GraphQLError[] {
    const document = parseBounded(query);
    const errors = validate(schema, document).map((error) => presentRequestError(error, report));
    return errors.length > 0
      ? errors
      : { schema, document, operationName, variableValues: variables, contextValue: caller };
  }

  const server = useServer(
    {
      onConnect: ({ extra, connectionParams }) =>
        authenticate(extra.request, connectionParams).then(
          () => true,
          (error) => (error instanceof Refusal ? false : Promise.reject(error)),
        ),
      onSubscribe: ({ extra, connectionParams }, _id, payload) =>
        authenticate(extra.request, connectionParams)
          .then((caller) => prepare(caller, payload))
          .catch((error) => [presentRequestError(error, report)]),
      execute: (args) => graph.execute(args.contextValue as Caller, args),
      subscribe: (args) => graph.subscribe(args.contextValue as Caller, args),
    },
    sockets,
  );

  return {
    upgrade(request, socket, head) {
      const status = origins.objectionTo(request)
        ? '403 Forbidden'
        : request.url?.split('?')[0] !== GRAPHQL_PATH && '404 Not Found';
      if (status)
        socket.on('error', () => {}).end(`HTTP/1.1 ${status}\r\nconnection: close\r\ncontent-length: 0\r\n\r\n`);
      else sockets.handleUpgrade(request, socket, head, (client) => sockets.emit('connection', client, request));
    },
    async close() {
      // A client that never answers the closing handshake must not hold up a stop.
      const impatient = setTimeout(() => {
        for (const client of sockets.clients) client.terminate();
      }, 1000);
      await server.dispose();
      clearTimeout(impatient);
    },
  };
}
