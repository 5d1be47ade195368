import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { isSlowToFormat } from '../../src/text/markdown-cost.ts';

const DOCS = new URL('../../docs/', import.meta.url);

test('ordinary long texts are formatted', () => {
  const manual = readdirSync(DOCS).filter((name) => name.endsWith('.md'));
  const texts = [
    ...manual.map((name) => readFileSync(new URL(name, DOCS), 'utf8')),
    '- [ ] Do **this** to `some_name`\n'.repeat(2000),
    '| a | https://example.com/ | c |\n'.repeat(2000),
  ];
  expect(texts.filter(isSlowToFormat)).toEqual([]);
});

test.each([
  ['length', 'word '.repeat(40_000)],
  ['lines', '- a\r'.repeat(10_000)],
  ['quotes', `${'> '.repeat(50)}a`],
  ['lists', `${'1. - '.repeat(25)}a`],
  ['emphasis', '*a_ '.repeat(3000)],
  ['brackets over many lines', 'a]]]]]\n'.repeat(1000)],
  ['many paragraphs, each nearly too much', `${'*a_ '.repeat(1500)}\n\n`.repeat(10)],
  ['addresses', 'www.a-'.repeat(2000)],
  ['cells', `${'|a'.repeat(500)}\n${'|-'.repeat(500)}\n${'a\n'.repeat(500)}`],
])('%s can make a text too slow', (_, text) => {
  expect(isSlowToFormat(text)).toBe(true);
});
