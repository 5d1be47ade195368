import { timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { Door } from '../db/activity.ts';
import type { Sql } from '../db/sql.ts';
import type { Caller } from '../graph/context.ts';
import { unauthenticated } from '../graph/errors.ts';
import { hashSecret, newSecret, operatorViewer, viewerWithKey } from '../graph/users/keys.ts';
import { CLIENT_HEADER } from '../local/protocol.ts';
import { isDirectLoopback } from './origins.ts';
import type { Sessions } from './sessions.ts';

function secretHashOf(authorization: unknown): Buffer | undefined {
  const secret = typeof authorization === 'string' ? /^Bearer +(\S+) *$/i.exec(authorization)?.[1] : undefined;
  return secret === undefined ? undefined : hashSecret(secret);
}

export const graphqlDoor = (request: IncomingMessage): Door =>
  request.headers[CLIENT_HEADER] === 'cli' ? 'cli' : 'api';

/** Turns what a request presents into a caller. */
export class Credentials {
  /** Lives only in this process and in the data directory's record. */
  readonly operatorSecret = newSecret();
  readonly #operatorHash = hashSecret(this.operatorSecret);
  readonly #sql: Sql;
  readonly #sessions: Sessions;
  readonly #publicOrigin: string | undefined;

  constructor(sql: Sql, sessions: Sessions, publicOrigin: string | undefined) {
    this.#sql = sql;
    this.#sessions = sessions;
    this.#publicOrigin = publicOrigin;
  }

  isOperator(request: IncomingMessage): boolean {
    return this.#isOperator(request, secretHashOf(request.headers.authorization));
  }

  /** Throws `auth_required`. A WebSocket passes its `authorization` apart from the request. */
  async authenticate(
    request: IncomingMessage,
    door: Door,
    authorization: unknown = request.headers.authorization,
  ): Promise<Caller> {
    // A key that is sent is the credential, right or wrong. MCP takes nothing else.
    const sendsKey = typeof authorization === 'string' && /^Bearer +\S/i.test(authorization);
    const usesSession = door !== 'mcp' && !sendsKey;
    const recheck = usesSession
      ? this.#sessions.checkFor(request)
      : this.#keyCheck(request, secretHashOf(authorization));
    const viewer = await recheck?.(this.#sql);
    if (!recheck || !viewer) throw unauthenticated();
    return { viewer, door: usesSession ? 'web' : door, recheck, publicOrigin: this.#publicOrigin };
  }

  #keyCheck(request: IncomingMessage, hash: Buffer | undefined): Caller['recheck'] | undefined {
    return this.#isOperator(request, hash) ? operatorViewer : hash && ((sql) => viewerWithKey(sql, hash));
  }

  #isOperator(request: IncomingMessage, hash: Buffer | undefined): boolean {
    return hash !== undefined && timingSafeEqual(hash, this.#operatorHash) && isDirectLoopback(request);
  }
}
