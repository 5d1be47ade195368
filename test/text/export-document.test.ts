import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { formatDocument } from '../../src/text/export-document.ts';
import { anyText, holds, textFrom } from './arbitraries.ts';

const LOOKALIKES = [
  'yes',
  'No',
  'ON',
  'y',
  '~',
  'null',
  'true',
  '1e3',
  'e5',
  '0x1F',
  '0o7',
  '0b1',
  '017',
  '1_000',
  '1:30',
  '.',
  '-.',
  '.inf',
  '.NaN',
  '2026-10-05',
  '2026-1-5 1:02:03',
  '<<',
  '=',
  '---',
  '...',
];
const awkward = fc.oneof(
  anyText,
  fc.constantFrom(...LOOKALIKES),
  textFrom([...'01_.:e+-'], { maxLength: 4 }),
  textFrom([...'a :#-?[]{},&*!|>\'"%@`\\\t\n\u007f\u0085\u009f\u00a0\u2028\ufeff\uffff'], { maxLength: 4 }),
  fc.constant('long words '.repeat(30).trim()),
);

const frontmatterOf = (frontmatter) =>
  formatDocument({ frontmatter, title: 'T', body: '', comments: [] }).slice('---\n'.length, -'---\n\n# T\n'.length);

test.each(['1.1', '1.2'])('frontmatter reads back the same under YAML %s', (version) => {
  holds(awkward, fc.array(awkward), fc.boolean(), (title, labels, pinned) => {
    const fields = { title, labels, module: null, pinned };
    expect(parse(frontmatterOf(fields), { version })).toEqual(fields);
  });
});

test('each scalar is one line of the characters that every YAML parser accepts', () => {
  holds(awkward, (title) => {
    expect(frontmatterOf({ title })).toMatch(/^title: [ -~\u00a0-\u2027\u202a-\ufefe\uff00-\ufffd]+\n$/);
  });
});

test('times are bare, and an undefined field is left out', () => {
  const fields = {
    target_date: '2026-11-01',
    created_at: '2026-10-01 08:00:00',
    duplicates: undefined,
    title: '2026-11-01',
  };
  expect(frontmatterOf(fields)).toBe("target_date: 2026-11-01\ncreated_at: 2026-10-01 08:00:00\ntitle: '2026-11-01'\n");
});
