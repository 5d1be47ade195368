import { type ReactNode, useState } from 'react';
import { usePaged } from '../api/use-data.ts';
import { write } from '../api/write.ts';
import type { KeysQuery } from '../generated/graphql.ts';
import { graphql } from '../generated/index.ts';
import { Snippet, Time, Who } from '../ui/bits.tsx';
import { Form, Input } from '../ui/form.tsx';
import { confirmThen } from '../ui/modal.tsx';
import { Section } from '../ui/screen.tsx';
import { Loaded, More } from '../ui/states.tsx';
import { ConnectAgent, CreateKey } from './connect-agent.tsx';

const KeysDocument = graphql(`
  query Keys($after: String) {
    keys(first: 200, after: $after) {
      nodes { id name prefix createdAt user { username isAgent } }
      pageInfo { hasNextPage endCursor }
    }
  }
`);

const RevokeKey = graphql(`
  mutation RevokeKey($input: KeyRevokeInput!) {
    keyRevoke(input: $input) { key { id } }
  }
`);

function KeyRows({ keys, whenNone }: { keys: KeysQuery['keys']['nodes']; whenNone: string }): ReactNode {
  if (keys.length === 0) return <p className="muted">{whenNone}</p>;
  return (
    <ul className="rows">
      {keys.map(({ id, name, prefix, createdAt, user }) => (
        <li key={id}>
          <Who user={user} />
          <span className="muted clip">{name}</span>
          <span className="chips push">
            <code>{prefix}…</code>
            <Time at={createdAt} />
          </span>
          <button
            type="button"
            className="button"
            aria-label={`Revoke ${prefix} of ${user.username}`}
            onClick={() =>
              confirmThen(
                `Revoke this key of ${user.username}?`,
                'Whatever uses it stops working at once.',
                'Revoke key',
                () => write(RevokeKey, { id }),
              )
            }
          >
            Revoke
          </button>
        </li>
      ))}
    </ul>
  );
}

export function Keys(): ReactNode {
  const paged = usePaged(KeysDocument, {}, (data) => data.keys);
  const [secret, setSecret] = useState<string>();
  const create = async (name: string): Promise<void> => setSecret((await write(CreateKey, { name })).keyCreate.secret);
  return (
    <>
      <Section title="Connect an agent">
        <ConnectAgent />
      </Section>
      <Loaded from={paged}>
        {(keys) => (
          <>
            <Section title="Connected agents">
              <KeyRows keys={keys.filter((key) => key.user.isAgent)} whenNone="No agent has a key." />
            </Section>
            <Section title="Personal keys">
              <KeyRows
                keys={keys.filter((key) => !key.user.isAgent)}
                whenNone="A personal key lets a script use the GraphQL API as you."
              />
              <Form className="form inline" action="Create a key" repeats onSubmit={(field) => create(field('name'))}>
                <Input label="What is it for?" name="name" required />
              </Form>
              {secret && <p role="status">Copy it now: it is shown only this once.</p>}
              {secret && <Snippet label="the key" text={secret} />}
            </Section>
          </>
        )}
      </Loaded>
      <More load={paged.loadMore} />
    </>
  );
}
