import fc from 'fast-check';
import { expect, test } from 'vitest';
import { countChecklist } from '../../src/text/checklist.ts';
import { findHeadings, outlineOf } from '../../src/text/outline.ts';
import { holds, textFrom } from './arbitraries.ts';

// A document is generated from blocks that know what they are, so the expectation needs no second parser.
const indent = fc.nat(3).map((width) => ' '.repeat(width));

const heading = fc
  .tuple(
    indent,
    fc.integer({ min: 1, max: 6 }),
    fc.constantFrom('Notes', 'notes', 'Notes 1', 'C#', '😀 Go', '設計', '#1', '?'),
    fc.constantFrom('', ' ', ' ##'),
  )
  .map(([pad, level, text, end]) => ({ lines: [`${pad}${'#'.repeat(level)} ${text}${end}`], pad, level, text }));

const task = fc
  .tuple(
    fc.constantFrom('', '  ', '      ', '\t'),
    fc.constantFrom('-', '*', '+', '1.', '12)'),
    fc.constantFrom(' ', 'x', 'X'),
  )
  .map(([pad, marker, mark]) => ({ lines: [`${pad}${marker} [${mark}] task`], done: mark !== ' ' }));

const prose = fc
  .constantFrom(
    '',
    'text 😀',
    '#hashtag',
    '####### seven',
    '    # indented',
    '``` inline ```',
    '``',
    '- [y] no',
    '-[x] no',
    '[x] no',
    '- [x](url)',
  )
  .map((line) => ({ lines: [line] }));

const fenced = fc
  .tuple(
    fc.constantFrom('`', '~'),
    fc.integer({ min: 3, max: 5 }),
    fc.nat(2),
    fc.constantFrom('', 'md'),
    fc.constantFrom('', '- ', '    '),
  )
  .chain(([mark, length, extra, info, lead]) => {
    const marks = mark.repeat(length);
    const other = (mark === '`' ? '~' : '`').repeat(6);
    const inside = fc.constantFrom('# code', '- [x] code', '', marks.slice(1), `${marks} text`, `    ${marks}`, other);
    const pad = ' '.repeat(lead.length);
    return fc.array(inside).map((lines) => ({
      lines: [lead + marks + info, ...lines.map((line) => pad + line), pad + marks + mark.repeat(extra)],
    }));
  });

const documents = fc
  .tuple(
    fc.array(fc.oneof(heading, task, prose, fenced), { maxLength: 25, size: 'max' }),
    fc.constantFrom('\n', '\r\n'),
  )
  .map(([blocks, newline]) => {
    let text = '';
    const headings = [];
    for (const block of blocks) {
      if (block.level) headings.push({ level: block.level, text: block.text, start: [...text, ...block.pad].length });
      text += block.lines.join(newline) + newline;
    }
    return { text, headings, tasks: blocks.filter((block) => 'done' in block) };
  });

test('tasks count outside fences only', () => {
  holds(documents, ({ text, tasks }) => {
    expect(countChecklist(text)).toEqual({ total: tasks.length, done: tasks.filter((each) => each.done).length });
  });
});

test('a section runs to the next heading of its level or higher', () => {
  holds(documents, ({ text, headings }) => {
    const points = [...text];
    const sections = headings.map((each, place) => {
      const end = headings.slice(place + 1).find((next) => next.level <= each.level)?.start ?? points.length;
      const parent = headings.slice(0, place).findLast((earlier) => earlier.level < each.level);
      return { ...each, length: end - each.start, content: points.slice(each.start, end).join(''), parent };
    });
    expect(outlineOf(text)).toMatchObject(sections);
  });
});

test('every anchor selects its own heading and no other', () => {
  holds(
    fc.oneof(
      documents.map(({ text }) => text),
      textFrom(['\n# ', '\n## ', 'a', 'A', '-1', ' ', '#', '⚠️']),
    ),
    (text) => {
      const outline = outlineOf(text);
      for (const each of outline) expect(findHeadings(outline, each.anchor)).toEqual([each]);
    },
  );
});

test('anchors keep letters of any script, and nothing invisible', () => {
  const texts = ['Größe & Gewicht', 'हिन्दी', '⚠️ Notes', '1️⃣ First', 'a_b-c', 'A', 'a-1', 'A'];
  const anchors = outlineOf(texts.map((text) => `# ${text}`).join('\n')).map((each) => each.anchor);
  expect(anchors).toEqual(['größe--gewicht', 'हिन्दी', '-notes', '1-first', 'a_b-c', 'a', 'a-1', 'a-2']);
});

test.each([
  ['an unclosed fence runs to the end', '# A\n```\n# B', ['A']],
  ['a fence in a list item ends with the item', '- ```\n  code\n# A', ['A']],
  ['indented backticks hide nothing after them', 'text\n\n    ```\n\n# A', ['A']],
  ['a byte order mark does not hide a fence', '\ufeff```\n# A\n```\n# B', ['B']],
])('%s', (_, text, headings) => {
  expect(outlineOf(text).map((each) => each.text)).toEqual(headings);
});

test('enormous lines and endless repeats are parsed', () => {
  for (const unit of ['`', '~', ' ', '#', '- ']) {
    const text = `${unit.repeat(2_000_000)}漢\``;
    expect([outlineOf(text), countChecklist(text).total]).toEqual([[], 0]);
  }
  expect(outlineOf('# a\n'.repeat(50_000)).at(-1).anchor).toBe('a-49999');
});
