import { parseTime } from '../text/dates.ts';
import { textFault } from '../text/storable.ts';
import type { Fragment, Sql } from './sql.ts';

/** Which rows of an ordered list to read: `first` of them, `offset` rows past the cursor `after`. */
export interface Window {
  first: number;
  offset: number;
  after?: string | undefined;
}

export interface Slice<Row> {
  rows: Row[];
  hasNext: boolean;
  cursorOf(row: Row): string;
}

type KeyValue = number | string;

/** One column of a sort. The last key of every sort is unique. */
export interface SortKey<Row> {
  /** SQL written in this folder, never a caller's text. */
  column: string;
  of(row: Row): KeyValue;
  accepts(value: unknown): boolean;
  descending?: boolean;
}

export class InvalidCursor extends Error {}

export const isInt = (value: unknown): boolean => Number.isInteger(value) && Math.abs(Number(value)) < 2 ** 31;

export const intKey = <Row>(column: string, of: (row: Row) => number): SortKey<Row> => ({ column, of, accepts: isInt });

export const realKey = <Row>(column: string, of: (row: Row) => number): SortKey<Row> => ({
  column,
  of,
  accepts: Number.isFinite,
});

export const textKey = <Row>(column: string, of: (row: Row) => string, choices?: readonly string[]): SortKey<Row> => ({
  column,
  of,
  accepts: (value) => typeof value === 'string' && (choices ? choices.includes(value) : !textFault(value)),
});

/** Every timestamp column holds milliseconds, so its ISO form is exact. */
export const timeKey = <Row>(column: string, of: (row: Row) => Date): SortKey<Row> => ({
  column,
  of: (row) => of(row).toISOString(),
  accepts: (value) => typeof value === 'string' && parseTime(value)?.toISOString() === value,
});

/** Turns a sort around. */
export const descending = <Row>(keys: SortKey<Row>[], turn = true): SortKey<Row>[] =>
  turn ? keys.map((key) => ({ ...key, descending: !key.descending })) : keys;

export const encodeCursor = (values: KeyValue[]): string => Buffer.from(JSON.stringify(values)).toString('base64url');

export function decodeCursor(cursor: string, checks: ((value: unknown) => boolean)[]): KeyValue[] {
  let values: unknown;
  try {
    values = JSON.parse(Buffer.from(cursor, 'base64url').toString());
  } catch {
    throw new InvalidCursor();
  }
  if (!Array.isArray(values) || values.length !== checks.length) throw new InvalidCursor();
  if (!checks.every((accepts, index) => accepts(values[index]))) throw new InvalidCursor();
  return values;
}

function beyond<Row>(sql: Sql, keys: SortKey<Row>[], values: KeyValue[]): Fragment {
  const [key] = keys;
  const [value] = values;
  if (key === undefined || value === undefined) return sql`false`;
  const column = sql.unsafe(key.column);
  const past = sql.unsafe(key.descending ? '<' : '>');
  // The first comparison is redundant, but lets an index start at the cursor.
  return sql`${column} ${past}= ${value} and (${column} ${past} ${value} or (${beyond(sql, keys.slice(1), values.slice(1))}))`;
}

export const orderBy = <Row>(sql: Sql, keys: SortKey<Row>[]): Fragment =>
  sql.unsafe(`order by ${keys.map((key) => (key.descending ? `${key.column} desc` : key.column)).join(', ')}`);

/** Continues a `where` clause with the window's condition, order and limit. One extra row tells whether more follow. */
export function inWindow<Row>(sql: Sql, keys: SortKey<Row>[], { first, offset, after }: Window): Fragment {
  const checks = keys.map((key) => key.accepts);
  return sql`
    ${after === undefined ? sql`` : sql`and ${beyond(sql, keys, decodeCursor(after, checks))}`}
    ${orderBy(sql, keys)} limit ${first + 1} offset ${offset}`;
}

export const sliceOf = <Row>(rows: readonly Row[], keys: SortKey<Row>[], first: number): Slice<Row> => ({
  rows: rows.slice(0, first),
  hasNext: rows.length > first,
  cursorOf: (row) => encodeCursor(keys.map((key) => key.of(row))),
});

/** The number of rows to skip, for a list that has no sort key to resume from and uses positions as cursors. */
export function startOf({ offset, after }: Window): number {
  const isPosition = (value: unknown): boolean => isInt(value) && Number(value) >= 0;
  return offset + (after === undefined ? 0 : Number(decodeCursor(after, [isPosition])[0]));
}

export const sliceAt = <Row>(rows: readonly Row[], start: number, first: number): Slice<Row> => ({
  rows: rows.slice(0, first),
  hasNext: rows.length > first,
  cursorOf: (row) => encodeCursor([start + rows.indexOf(row) + 1]),
});
