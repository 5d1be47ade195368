/* eslint-disable */
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
/** Who a new key acts as. */
export type KeyCreateInput = {
  /** Make it for that person's agent `<agent>-<user>`, which is created if need be. */
  agent?: string | null | undefined;
  /** A note on what it is for. */
  name?: string | null | undefined;
  /** The person it is for. You, by default. */
  user?: string | null | undefined;
};

/** Names a key. */
export type KeyRevokeInput = {
  /** The key's id. */
  id: string;
};

/** Names a member. */
export type MemberRemoveInput = {
  /** The project's identifier. */
  project: string;
  /** A person's username. */
  user: string;
};

/** A person and their role. */
export type MemberSetInput = {
  /** The project's identifier. */
  project: string;
  /** The role. */
  role: Role;
  /** A person's username. */
  user: string;
};

/** What a member may do in a project. Each role includes those after it. */
export type Role =
  /** Also changes and deletes the project, and manages its members. */
  | 'LEAD'
  /** Also writes issues, pages, plans, modules, labels and folders. */
  | 'MAINTAINER'
  /** Reads and comments. */
  | 'VIEWER';

/** A new person. */
export type UserCreateInput = {
  /** A name to show beside the username. */
  displayName?: string | null | undefined;
  /** Make them an administrator. */
  isAdmin?: boolean | null | undefined;
  /** Up to 64 ASCII letters, digits, `_` and `-`. */
  username: string;
};

/** Changes to an account. */
export type UserUpdateInput = {
  /** False stops the account's keys and its agents; true lets them work again. */
  active?: boolean | null | undefined;
  /** A name to show beside the username. */
  displayName?: string | null | undefined;
  /** Whether they are an administrator. One must remain. */
  isAdmin?: boolean | null | undefined;
  /** The account to change, or `me`. */
  username: string;
};

export type AddUserMutationVariables = Exact<{
  input: UserCreateInput;
}>;


export type AddUserMutation = { userCreate: { user: { username: string, isAdmin: boolean } } };

export type SetActiveMutationVariables = Exact<{
  input: UserUpdateInput;
}>;


export type SetActiveMutation = { userUpdate: { user: { username: string } } };

export type UsersQueryVariables = Exact<{
  after?: string | null | undefined;
}>;


export type UsersQuery = { list: { nodes: Array<{ username: string, displayName: string, isAdmin: boolean, active: boolean, owner: { username: string } | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type KeysQueryVariables = Exact<{
  after?: string | null | undefined;
}>;


export type KeysQuery = { list: { nodes: Array<{ id: string, prefix: string, name: string | null, createdAt: string, user: { username: string } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type SetMemberMutationVariables = Exact<{
  input: MemberSetInput;
}>;


export type SetMemberMutation = { memberSet: { member: { user: { username: string } } } };

export type RemoveMemberMutationVariables = Exact<{
  input: MemberRemoveInput;
}>;


export type RemoveMemberMutation = { memberRemove: { identifier: string } };

export type MembersQueryVariables = Exact<{
  project: string;
}>;


export type MembersQuery = { project: { members: Array<{ role: Role, user: { username: string } }> } | null };

export type CreateKeyMutationVariables = Exact<{
  input: KeyCreateInput;
}>;


export type CreateKeyMutation = { keyCreate: { secret: string, key: { id: string } } };

export type RevokeKeyMutationVariables = Exact<{
  input: KeyRevokeInput;
}>;


export type RevokeKeyMutation = { keyRevoke: { key: { id: string, user: { username: string } } } };

export class TypedDocumentString<TResult, TVariables>
  extends String
  implements DocumentTypeDecoration<TResult, TVariables>
{
  __apiType?: NonNullable<DocumentTypeDecoration<TResult, TVariables>['__apiType']>;
  private value: string;
  public __meta__?: Record<string, any> | undefined;

  constructor(value: string, __meta__?: Record<string, any> | undefined) {
    super(value);
    this.value = value;
    this.__meta__ = __meta__;
  }

  override toString(): string & DocumentTypeDecoration<TResult, TVariables> {
    return this.value;
  }
}

export const AddUserDocument = new TypedDocumentString(`
    mutation AddUser($input: UserCreateInput!) {
  userCreate(input: $input) {
    user {
      username
      isAdmin
    }
  }
}
    `) as unknown as TypedDocumentString<AddUserMutation, AddUserMutationVariables>;
export const SetActiveDocument = new TypedDocumentString(`
    mutation SetActive($input: UserUpdateInput!) {
  userUpdate(input: $input) {
    user {
      username
    }
  }
}
    `) as unknown as TypedDocumentString<SetActiveMutation, SetActiveMutationVariables>;
export const UsersDocument = new TypedDocumentString(`
    query Users($after: String) {
  list: users(first: 500, after: $after) {
    nodes {
      username
      displayName
      isAdmin
      active
      owner {
        username
      }
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    `) as unknown as TypedDocumentString<UsersQuery, UsersQueryVariables>;
export const KeysDocument = new TypedDocumentString(`
    query Keys($after: String) {
  list: keys(first: 500, after: $after) {
    nodes {
      id
      prefix
      name
      createdAt
      user {
        username
      }
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    `) as unknown as TypedDocumentString<KeysQuery, KeysQueryVariables>;
export const SetMemberDocument = new TypedDocumentString(`
    mutation SetMember($input: MemberSetInput!) {
  memberSet(input: $input) {
    member {
      user {
        username
      }
    }
  }
}
    `) as unknown as TypedDocumentString<SetMemberMutation, SetMemberMutationVariables>;
export const RemoveMemberDocument = new TypedDocumentString(`
    mutation RemoveMember($input: MemberRemoveInput!) {
  memberRemove(input: $input) {
    identifier
  }
}
    `) as unknown as TypedDocumentString<RemoveMemberMutation, RemoveMemberMutationVariables>;
export const MembersDocument = new TypedDocumentString(`
    query Members($project: String!) {
  project(identifier: $project) {
    members {
      role
      user {
        username
      }
    }
  }
}
    `) as unknown as TypedDocumentString<MembersQuery, MembersQueryVariables>;
export const CreateKeyDocument = new TypedDocumentString(`
    mutation CreateKey($input: KeyCreateInput!) {
  keyCreate(input: $input) {
    secret
    key {
      id
    }
  }
}
    `) as unknown as TypedDocumentString<CreateKeyMutation, CreateKeyMutationVariables>;
export const RevokeKeyDocument = new TypedDocumentString(`
    mutation RevokeKey($input: KeyRevokeInput!) {
  keyRevoke(input: $input) {
    key {
      id
      user {
        username
      }
    }
  }
}
    `) as unknown as TypedDocumentString<RevokeKeyMutation, RevokeKeyMutationVariables>;
