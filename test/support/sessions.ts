// What a browser does over HTTP, without one.
import { createClient } from 'graphql-ws';
import { onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { send } from './http.ts';

export const CREATE_LINK =
  'mutation ($user: String) { loginLinkCreate(input: { user: $user }) { path url expiresAt } }';
export const SET_PASSWORD =
  'mutation ($password: String!) { passwordSet(input: { password: $password }) { user { id } } }';

export const tokenFor = async (operator, user) =>
  (await operator.data(CREATE_LINK, { user })).loginLinkCreate.path.split('#')[1];

export const postProof = (url, proof, headers = {}) =>
  send(url, '/api/session', { body: JSON.stringify(proof), headers: { origin: url, ...headers } });

/** The session that a successful sign-in answered with. */
export function sessionFrom(url, response) {
  if (response.status !== 204) throw new Error(`Not signed in: ${response.text}`);
  const [cookie] = response.headers['set-cookie'][0].split(';');
  const session = {
    cookie,
    graphql: async (query, variables) =>
      (
        await send(url, '/graphql', { body: JSON.stringify({ query, variables }), headers: { cookie, origin: url } })
      ).json(),
    /** Null once the session has ended. */
    username: async () => (await session.graphql('{ viewer { username } }')).data?.viewer.username ?? null,
    signOut: (headers = { origin: url }) =>
      send(url, '/api/session', { method: 'DELETE', headers: { cookie, ...headers } }),
    /** The results of an operation over a WebSocket, as an async iterator. */
    overSocket(query, headers = { origin: url }, connectionParams = {}) {
      const client = createClient({
        url: `${url.replace('http', 'ws')}/graphql`,
        retryAttempts: 0,
        connectionParams,
        webSocketImpl: class extends WebSocket {
          constructor(address, protocol) {
            super(address, protocol, { headers: { cookie, ...headers } });
          }
        },
      });
      onTestFinished(() => client.terminate());
      return client.iterate({ query });
    },
  };
  return session;
}

export const signIn = async ({ url, operator }, user) =>
  sessionFrom(url, await postProof(url, { token: await tokenFor(operator, user) }));
