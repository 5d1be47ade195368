import { createHash, randomBytes } from 'node:crypto';
import { insertKey, type KeyRow, revokeKey, userByKeyHash } from '../../db/keys.ts';
import { type Sql, type Viewer, WORKSPACE } from '../../db/sql.ts';
import { firstAdministrator, type UserRow } from '../../db/users.ts';
import { echo } from '../../text/characters.ts';
import { cleanName, type Maybe, parseId } from '../core/input.ts';
import { conflict, notFound } from '../errors.ts';
import type { Subject, Write } from '../write/write.ts';
import { findPerson, userNamed } from './people.ts';
import { addAccount, assertAdministrator, assertPerson, assertRecentSignIn, cleanUsername } from './rules.ts';

const SHOWN_PREFIX = 10;

export const newSecret = (): string => `wp_${randomBytes(32).toString('base64url')}`;

/** A secret is 256 random bits, so a fast hash is as safe as a slow one. */
export const hashSecret = (secret: string): Buffer => createHash('sha256').update(secret).digest();

export const viewerOf = (user: UserRow | undefined): Viewer | undefined =>
  user?.active ? { userId: user.id, personId: user.ownerId ?? user.id, isAdmin: user.isAdmin } : undefined;

export const viewerWithKey = async (sql: Sql, secretHash: Buffer): Promise<Viewer | undefined> =>
  viewerOf(await userByKeyHash(sql, secretHash));

export const operatorViewer = async (sql: Sql): Promise<Viewer | undefined> => viewerOf(await firstAdministrator(sql));

/** Whose keys a caller manages: their own and their agents', or for an administrator everyone's. */
export function keyHolder(viewer: Viewer): number | undefined {
  assertPerson(viewer);
  return viewer.isAdmin ? undefined : viewer.personId;
}

const subjectOf = (key: KeyRow): Subject => ({ kind: 'key', id: key.id, projectId: WORKSPACE, name: key.prefix });

async function agentOf(write: Write, owner: UserRow, agent: string): Promise<UserRow> {
  const username = cleanUsername('agent name', `${cleanUsername('agent name', agent)}-${owner.username}`);
  const existing = await userNamed(write, username);
  if (!existing) return addAccount(write, { username, displayName: null, isAdmin: false, ownerId: owner.id });
  if (existing.ownerId !== owner.id) throw conflict(`the name '${username}' already belongs to someone else`);
  if (!existing.active) throw conflict(`the agent '${existing.username}' is deactivated`);
  return existing;
}

interface KeyInput {
  user?: Maybe<string>;
  agent?: Maybe<string>;
  name?: Maybe<string>;
}

export async function createKey(write: Write, input: KeyInput): Promise<{ key: KeyRow; secret: string }> {
  assertPerson(write.viewer);
  const owner = await findPerson(write, input.user ?? 'me');
  if (owner.id !== write.viewer.userId) assertAdministrator(write.viewer);
  else if (input.agent == null) assertRecentSignIn(write, 'make a personal key');
  const holder = input.agent == null ? owner : await agentOf(write, owner, input.agent);
  const secret = newSecret();
  const key = await insertKey(write.sql, {
    userId: holder.id,
    name: input.name == null ? null : cleanName(input.name),
    prefix: secret.slice(0, SHOWN_PREFIX),
    secretHash: hashSecret(secret),
    createdAt: write.now,
  });
  write.log(subjectOf(key), { action: 'created', to: holder.username });
  return { key, secret };
}

export async function revoke(write: Write, { id }: { id: string }): Promise<{ key: KeyRow }> {
  const key = await revokeKey(write.sql, parseId(id), keyHolder(write.viewer), write.now);
  if (!key) throw notFound(`key ${echo(id)} not found`);
  write.log(subjectOf(key), { action: 'deleted' });
  return { key };
}
