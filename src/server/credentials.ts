import { timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { Door } from '../db/activity.ts';
import type { Sql } from '../db/sql.ts';
import type { Caller } from '../graph/context.ts';
import { unauthenticated } from '../graph/errors.ts';
import { hashSecret, newSecret, operatorViewer, viewerWithKey } from '../graph/users/keys.ts';
import { CLIENT_HEADER } from '../local/protocol.ts';
import { isDirectLoopback } from './origins.ts';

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

  constructor(sql: Sql) {
    this.#sql = sql;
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
    const hash = secretHashOf(authorization);
    if (!hash) throw unauthenticated();
    const recheck: Caller['recheck'] = this.#isOperator(request, hash)
      ? operatorViewer
      : (sql) => viewerWithKey(sql, hash);
    const viewer = await recheck(this.#sql);
    if (!viewer) throw unauthenticated();
    return { viewer, door, recheck };
  }

  #isOperator(request: IncomingMessage, hash: Buffer | undefined): boolean {
    return hash !== undefined && timingSafeEqual(hash, this.#operatorHash) && isDirectLoopback(request);
  }
}
