import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
import { type AnyVariables, Client, type CombinedError, fetchExchange, mapExchange, subscriptionExchange } from 'urql';
import { Signal } from './signal.ts';
import { socket } from './socket.ts';

export type Operation<Data, Variables> = DocumentTypeDecoration<Data, Variables>;

/** A root field is null only beside an error, and then there is no data to show. */
export type Found<Data> = { [Field in keyof Data]: Exclude<Data[Field], null> };

export interface Problem {
  /** One of the API's error codes, or `offline`. */
  code: string;
  message: string;
}

export const signedOut = new Signal(false);

export function problemOf({ graphQLErrors: [refusal] }: CombinedError): Problem {
  return refusal
    ? { code: String(refusal.extensions.code), message: refusal.message }
    : { code: 'offline', message: 'The server cannot be reached.' };
}

/** There is no cache: the server is near, and nothing shown is ever older than the last change. */
export const client = new Client({
  url: '/graphql',
  preferGetMethod: false,
  exchanges: [
    mapExchange({
      onError(error) {
        if (problemOf(error).code === 'auth_required') signedOut.set(true);
      },
    }),
    subscriptionExchange({
      forwardSubscription: ({ query = '', ...request }) => ({
        subscribe: (sink) => ({ unsubscribe: socket.subscribe({ ...request, query }, sink) }),
      }),
    }),
    fetchExchange,
  ],
});

export class RequestError extends Error implements Problem {
  readonly code: string;

  constructor({ code, message }: Problem) {
    super(message);
    this.code = code;
  }
}

export const asProblem = (error: unknown): Problem =>
  error instanceof RequestError ? error : { code: 'server_error', message: String(error) };

/** Runs a query or a mutation once. A refusal is thrown as a `RequestError`. */
export async function request<Data, Variables>(
  operation: Operation<Data, Variables>,
  variables: NoInfer<Variables>,
): Promise<Found<Data>> {
  const source = String(operation);
  const run = source.trimStart().startsWith('mutation') ? client.mutation : client.query;
  const { data, error } = await run<Found<Data>>(source, variables as AnyVariables);
  if (error) throw new RequestError(problemOf(error));
  return data as Found<Data>;
}
