import type { InterfaceRef, ObjectRef } from '@pothos/core';
import type { Slice, Window } from '../../db/paging.ts';
import { invalid } from '../errors.ts';
import { type Args, builder, type Types } from './builder.ts';
import type { Maybe } from './input.ts';

const DEFAULT_FIRST = 50;
const MAX_FIRST = 500;
const MAX_BYTES = 8 * 1024 * 1024;

/** A window on a list. Its rows and its total are each read only when they are selected. */
export interface Connection<Row> {
  slice(): Promise<Slice<Row>>;
  hasPrevious: boolean;
}

export interface CountedConnection<Row> extends Connection<Row> {
  count(): Promise<number>;
}

export interface WindowArgs {
  first?: Maybe<number>;
  offset?: Maybe<number>;
  after?: Maybe<string>;
}

export const windowArgs = (arg: Args, max = MAX_FIRST) => ({
  first: arg.int({ defaultValue: DEFAULT_FIRST, description: `How many to return, from 0 to ${max}.` }),
  after: arg.string({
    description: 'Start after this cursor. Unlike `offset`, it holds its place while the list changes.',
  }),
  offset: arg.int({ description: 'How many to skip first.' }),
});

export function windowOf(args: WindowArgs, max = MAX_FIRST): Window {
  const window = { first: args.first ?? DEFAULT_FIRST, offset: args.offset ?? 0, after: args.after ?? undefined };
  if (window.first < 0 || window.first > max) throw invalid(`first must be from 0 to ${max}. Page on with \`after\`.`);
  if (window.offset < 0) throw invalid('offset cannot be negative');
  return window;
}

export const maxBytesArg = (arg: Args) =>
  arg.int({
    description: `End the window early, once its stored text reaches this many bytes: ${MAX_BYTES} at most and by default. The first item always comes.`,
  });

export const maxBytesOf = ({ maxBytes }: { maxBytes?: Maybe<number> }): number =>
  Math.max(0, Math.min(maxBytes ?? MAX_BYTES, MAX_BYTES));

export function openConnection<Row>(window: Window, read: (window: Window) => Promise<Slice<Row>>): Connection<Row> {
  let slice: Promise<Slice<Row>> | undefined;
  return {
    hasPrevious: window.offset > 0 || window.after !== undefined,
    slice() {
      slice ??= read(window);
      return slice;
    },
  };
}

export const connect = <Row>(
  window: Window,
  read: (window: Window) => Promise<Slice<Row>>,
  count: () => Promise<number>,
): CountedConnection<Row> => ({ ...openConnection(window, read), count });

const PageInfo = builder.objectRef<Slice<unknown> & { hasPrevious: boolean }>('PageInfo').implement({
  description: 'Where a window lies in its list. Lists page forwards; reverse the order to read from the other end.',
  fields: (t) => {
    const cursorAt = (index: number, description: string) =>
      t.string({
        nullable: true,
        description,
        resolve: ({ rows, cursorOf }) => (rows.length > 0 ? cursorOf(rows.at(index)) : null),
      });
    return {
      hasNextPage: t.exposeBoolean('hasNext', { description: 'Whether more follow this window.' }),
      hasPreviousPage: t.exposeBoolean('hasPrevious', { description: 'Whether `after` or `offset` skipped anything.' }),
      startCursor: cursorAt(0, 'The cursor of the first node.'),
      endCursor: cursorAt(-1, 'The cursor of the last node. Pass it as `after` for the next window.'),
    };
  },
});

type NodeRef<Row> = ObjectRef<Types, Row> | InterfaceRef<Types, Row>;

/** Defines `<Node>Connection` and its edge, without a total. */
export function openConnectionType<Row, Shape extends Connection<Row>>(node: NodeRef<Row>): ObjectRef<Types, Shape> {
  // The fields below work for any row; Pothos cannot see that through a type parameter.
  const type = node as unknown as ObjectRef<Types, object>;
  const Edge = builder.objectRef<{ node: object; cursor: string }>(`${node.name}Edge`).implement({
    description: `One ${node.name} with its place in a list.`,
    fields: (t) => ({
      node: t.expose('node', { type, description: 'The item.' }),
      cursor: t.exposeString('cursor', { description: 'Pass it as `after` to continue from here.' }),
    }),
  });
  const connection = builder.objectRef<Connection<object>>(`${node.name}Connection`).implement({
    description: `A window on a list of ${node.name} items.`,
    fields: (t) => ({
      nodes: t.field({ type: [type], description: 'The items.', resolve: async (list) => (await list.slice()).rows }),
      edges: t.field({
        type: [Edge],
        description: 'The items with their cursors.',
        async resolve(list) {
          const { rows, cursorOf } = await list.slice();
          return rows.map((row) => ({ node: row, cursor: cursorOf(row) }));
        },
      }),
      pageInfo: t.field({
        type: PageInfo,
        description: 'How to continue.',
        resolve: async (list) => ({ ...(await list.slice()), hasPrevious: list.hasPrevious }),
      }),
    }),
  });
  return connection as unknown as ObjectRef<Types, Shape>;
}

export function connectionType<Row>(node: NodeRef<Row>): ObjectRef<Types, CountedConnection<Row>> {
  const connection = openConnectionType<Row, CountedConnection<Row>>(node);
  builder.objectField(connection, 'totalCount', (t) =>
    t.int({ description: 'How many there are in the whole list.', resolve: (list) => list.count() }),
  );
  return connection;
}
