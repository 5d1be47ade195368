import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export const ROOT = join(import.meta.dirname, '../..');

const FENCE = /^```(.*)\n([\s\S]*?)^```$/gm;

export const read = (path) => readFileSync(join(ROOT, path), 'utf8');

/** The fenced blocks of a page, each with its info string and the line that it opens on. */
export const blocksOf = (markdown) =>
  Array.from(markdown.matchAll(FENCE), ({ 1: info, 2: text, index }) => ({
    info,
    text,
    line: markdown.slice(0, index).split('\n').length,
  }));

export const proseOf = (markdown) => markdown.replace(FENCE, '');
