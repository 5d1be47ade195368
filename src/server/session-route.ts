import type { IncomingMessage } from 'node:http';
import { json } from 'node:stream/consumers';
import { z } from 'zod';
import { forbidden, invalid, Refusal } from '../graph/errors.ts';
import { inputFault } from '../text/storable.ts';
import { refuseMethod, sendError } from './respond.ts';
import type { Route, Services } from './services.ts';

const MAX_BODY_BYTES = 16 * 1024;

const Proof = z.union([z.object({ token: z.string() }), z.object({ username: z.string(), password: z.string() })]);
export type Proof = z.infer<typeof Proof>;

async function proofIn(request: IncomingMessage): Promise<Proof> {
  if (!(Number(request.headers['content-length']) <= MAX_BODY_BYTES))
    throw invalid(`Send a Content-Length of at most ${MAX_BODY_BYTES}.`);
  const proof = Proof.safeParse(await json(request).catch(() => undefined)).data;
  if (!proof) throw invalid('Send JSON with a token, or with a username and a password.');
  const fault = inputFault(proof);
  if (fault) throw invalid(fault);
  return proof;
}

/** Signing in and out. It is apart from GraphQL because it is the one thing done without a credential, and sets a cookie. */
export const sessionRoute =
  ({ sessions }: Services): Route =>
  async (request, response) => {
    if (request.method !== 'POST' && request.method !== 'DELETE') return refuseMethod(response, 'POST, DELETE');
    // The router has checked it, if it is there.
    if (!request.headers.origin) throw forbidden('signing in and out takes an Origin header, as a browser sends');
    try {
      const cookie =
        request.method === 'POST'
          ? await sessions.open(request, await proofIn(request))
          : await sessions.close(request);
      response.writeHead(204, { 'set-cookie': cookie, 'cache-control': 'no-store' }).end();
    } catch (error) {
      if (!(error instanceof Refusal && error.code === 'rate_limited')) throw error;
      // Anyone can bring this about, and the usual 503 would tell a proxy that the server is down.
      sendError(response, error.code, error.message, 429);
    }
  };
