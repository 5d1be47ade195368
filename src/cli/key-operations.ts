import { graphql } from './generated/index.ts';

export const CreateKey = graphql(`
  mutation CreateKey($input: KeyCreateInput!) {
    keyCreate(input: $input) { secret key { id } }
  }
`);

export const RevokeKey = graphql(`
  mutation RevokeKey($input: KeyRevokeInput!) {
    keyRevoke(input: $input) { key { id user { username } } }
  }
`);
