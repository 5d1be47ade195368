import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { outlineOf } from '../../src/text/outline.ts';
import { proseOf, ROOT, read } from './markdown.ts';

const manual = readdirSync(join(ROOT, 'docs'))
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);

function relativeLinksOf(page) {
  const prose = proseOf(read(page)).replace(/`[^`\n]*`/g, '');
  return Array.from(prose.matchAll(/\]\(([^)\s]+)\)/g), (match) => match[1]).filter((link) => !/^[a-z]+:/.test(link));
}

function resolves(page, link) {
  const [path, anchor] = link.split('#');
  const target = path ? join(dirname(page), path) : page;
  if (!existsSync(join(ROOT, target))) return false;
  // A page's anchors are made by the same rule as GitHub's.
  return anchor === undefined || outlineOf(read(target)).some((heading) => heading.anchor === anchor);
}

test.each(['README.md', 'CHANGELOG.md', ...manual])('every relative link in %s resolves', (page) => {
  expect(relativeLinksOf(page).filter((link) => !resolves(page, link))).toEqual([]);
});

test('a missing file or anchor would be noticed', () => {
  expect(resolves('README.md', 'docs/absent.md')).toBe(false);
  expect(resolves('README.md', 'docs/mcp.md#absent')).toBe(false);
});

test('the README leads to every page of the manual', () => {
  expect(relativeLinksOf('README.md')).toEqual(expect.arrayContaining(manual));
});
