import { intKey, inWindow, type Slice, sliceOf, type Window } from './paging.ts';
import { type Fragment, only, type Reader, type Sql } from './sql.ts';

export interface UserRow {
  id: number;
  username: string;
  displayName: string | null;
  /** For an agent, its owner's. */
  isAdmin: boolean;
  /** An agent is active while both it and its owner are. */
  active: boolean;
  /** Of this account itself. */
  deactivatedAt: Date | null;
  ownerId: number | null;
  createdAt: Date;
}

export const selectUsers = (sql: Sql): Fragment => sql`
  select u.id, u.username, u.display_name, u.owner_id, u.created_at, u.deactivated_at,
    coalesce(owner.is_admin, u.is_admin) as is_admin,
    u.deactivated_at is null and owner.deactivated_at is null as active
  from users u left join users owner on owner.id = u.owner_id`;

export const usersByIds = ({ sql }: Reader, ids: number[]): PromiseLike<UserRow[]> => sql`
  ${selectUsers(sql)} where u.id = any(${ids}::int[])`;

export const usersByNames = (sql: Sql, lowercased: string[]): PromiseLike<UserRow[]> => sql`
  ${selectUsers(sql)} where lower(u.username) = any(${lowercased}::text[])`;

const BY_ID = [intKey<UserRow>('u.id', (user) => user.id)];

export const listUsers = async (sql: Sql, window: Window): Promise<Slice<UserRow>> =>
  sliceOf(await sql<UserRow[]>`${selectUsers(sql)} where true ${inWindow(sql, BY_ID, window)}`, BY_ID, window.first);

export const countUsers = async (sql: Sql): Promise<number> =>
  (await only(sql<{ count: number }[]>`select count(*) from users`)).count;

/** The oldest active administrator, for whom the operator acts. */
export async function firstAdministrator(sql: Sql): Promise<UserRow | undefined> {
  const [user] = await sql<UserRow[]>`
    ${selectUsers(sql)} where u.is_admin and u.deactivated_at is null order by u.id limit 1`;
  return user;
}

/** The id of the only active person, or null when there are several. */
export const solePersonId = (sql: Sql): Fragment => sql`(
  select min(id) from (select id from users where owner_id is null and deactivated_at is null limit 2) people
  having count(*) = 1)`;

export const hasSolePerson = async (sql: Sql): Promise<boolean> =>
  (await only(sql<{ sole: boolean }[]>`select ${solePersonId(sql)} is not null as sole`)).sole;

export type NewUser = Pick<UserRow, 'username' | 'displayName' | 'isAdmin' | 'ownerId' | 'createdAt'>;

export const insertUser = async (sql: Sql, user: NewUser): Promise<number> =>
  (await only(sql<{ id: number }[]>`insert into users ${sql(user)} returning id`)).id;

export const saveUser = (
  sql: Sql,
  id: number,
  fields: Pick<UserRow, 'displayName' | 'isAdmin' | 'deactivatedAt'>,
): PromiseLike<unknown> => sql`update users set ${sql(fields)} where id = ${id}`;
