import { readFileSync } from 'node:fs';
import { echo } from '../text/characters.ts';
import { notFound } from './errors.ts';

const file = new URL('../../schema/persisted-operations.json', import.meta.url);

/** The source of each persisted operation, by its `documentId`. */
export const manifest: ReadonlyMap<string, string> = new Map(Object.entries(JSON.parse(readFileSync(file, 'utf8'))));

export function persistedSource(documentId: string): string {
  const source = manifest.get(documentId);
  if (!source)
    throw notFound(`persisted operation ${echo(documentId)} not found. See schema/persisted-operations.json.`);
  return source;
}
