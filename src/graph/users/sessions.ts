import {
  admitAttempt,
  deleteSession,
  forgetAttempts,
  insertLoginLink,
  insertSession,
  passwordsByUser,
  savePassword,
  takeLoginLink,
  userBySessionHash,
} from '../../db/sessions.ts';
import type { Sql, Viewer } from '../../db/sql.ts';
import { type UserRow, usersByIds, usersByNames } from '../../db/users.ts';
import { countCharacters, sliceCharacters } from '../../text/characters.ts';
import { bareUsername } from '../../text/identifiers.ts';
import { type Maybe, withinLength } from '../core/input.ts';
import { busy, forbidden, invalid, Refusal } from '../errors.ts';
import type { Write } from '../write/write.ts';
import { hashSecret, newSecret, viewerOf } from './keys.ts';
import { hashPassword, verifyPassword } from './passwords.ts';
import { findPerson } from './people.ts';
import { assertAdministrator, assertPerson, userSubject } from './rules.ts';

const MINUTE_MS = 60_000;
export const SESSION_MS = 30 * 24 * 60 * MINUTE_MS;
const LINK_MS = 24 * 60 * MINUTE_MS;
/** Setting a password needs no old one, which may be forgotten, so it takes a sign-in this recent. */
const FRESH_MS = 30 * MINUTE_MS;
const PASSWORD_LENGTH = { min: 10, max: 1024 };
const BACKOFF = { freeAttempts: 5, firstSeconds: 15, maxSeconds: 900 };
const MAX_CHECKS_AT_ONCE = 16;

const after = (now: Date, ms: number): Date => new Date(now.getTime() + ms);

export interface LoginLink {
  token: string;
  expiresAt: Date;
}

export async function createLoginLink(write: Write, input: { user?: Maybe<string> }): Promise<LoginLink> {
  assertPerson(write.viewer);
  const user = await findPerson(write, input.user ?? 'me');
  if (user.id !== write.viewer.userId) assertAdministrator(write.viewer);
  const link = { token: newSecret(), expiresAt: after(write.now, LINK_MS) };
  await insertLoginLink(write.sql, { userId: user.id, secretHash: hashSecret(link.token), expiresAt: link.expiresAt });
  write.log(userSubject(user.id, user.username), { action: 'added', field: 'login_link' });
  return link;
}

export async function setPassword(write: Write, { password }: { password: string }): Promise<{ user: UserRow }> {
  const { session, userId } = write.viewer;
  if (!session) throw forbidden('a password is set in the web app, after signing in', { reason: 'key_scope' });
  if (after(session.signedInAt, FRESH_MS) < write.now)
    throw forbidden('sign out and in again, then set the password within 30 minutes');
  if (countCharacters(withinLength('password', password, PASSWORD_LENGTH.max)) < PASSWORD_LENGTH.min) {
    throw invalid(`A password needs at least ${PASSWORD_LENGTH.min} characters`);
  }
  const user = await write.get(usersByIds, userId);
  await savePassword(write.sql, userId, await hashPassword(password), session.id);
  write.log(userSubject(user.id, user.username), { action: 'updated', field: 'password' });
  return { user };
}

export async function viewerWithSession(sql: Sql, secretHash: Buffer, now: Date): Promise<Viewer | undefined> {
  const user = await userBySessionHash(sql, secretHash, now);
  const viewer = viewerOf(user);
  return user && viewer && { ...viewer, session: { id: user.sessionId, signedInAt: user.signedInAt } };
}

async function openSession(sql: Sql, userId: number | undefined, now: Date, refusal: string): Promise<string> {
  const secret = newSecret();
  const session = { secretHash: hashSecret(secret), expiresAt: after(now, SESSION_MS) };
  if (userId === undefined || !(await insertSession(sql, { ...session, userId }, now)))
    throw new Refusal('auth_required', refusal);
  return secret;
}

/** Returns the secret of a new session. */
export const signInWithLink = async (sql: Sql, token: string, now: Date): Promise<string> =>
  openSession(
    sql,
    await takeLoginLink(sql, hashSecret(token), now),
    now,
    'This sign-in link has been used or has expired. Ask for a new one.',
  );

let checking = 0;

/** Returns the secret of a new session. Every failure reads the same, whether or not the account exists. */
export async function signInWithPassword(sql: Sql, username: string, password: string, now: Date): Promise<string> {
  if (checking >= MAX_CHECKS_AT_ONCE) throw busy();
  checking++;
  try {
    const name = sliceCharacters(bareUsername(username), 0, 100).toLowerCase();
    if (!(await admitAttempt(sql, name, now, BACKOFF))) {
      throw new Refusal('rate_limited', 'Too many attempts for this username. Wait a while, or use a sign-in link.');
    }
    const [user] = await usersByNames(sql, [name]);
    const [stored] = await passwordsByUser({ sql }, user ? [user.id] : []);
    const isRight = await verifyPassword(password, stored?.hash);
    const secret = await openSession(
      sql,
      isRight ? user?.id : undefined,
      now,
      'That username and password do not match.',
    );
    await forgetAttempts(sql, name);
    return secret;
  } finally {
    checking--;
  }
}

export async function signOut(sql: Sql, secret: string): Promise<void> {
  await deleteSession(sql, hashSecret(secret));
}
