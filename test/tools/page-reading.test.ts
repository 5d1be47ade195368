import { describe, expect, test } from 'vitest';
import { characters, grouped, readPage, seqOf, teamForFile } from '../support/team.ts';

const { ada, project } = await teamForFile();
const app = await project();

async function pageOf(content) {
  const identifier = await ada.page(app, 'Runbook', { content });
  return {
    identifier,
    seq: await seqOf(ada, identifier),
    read: (args) => readPage(ada, identifier, args),
    refused: (args) => ada.refused('get_page', { identifier, ...args }),
    async write(fields) {
      await ada.call('update_page', { identifier, ...fields });
      return seqOf(ada, identifier);
    },
  };
}

const rows = (count, word = 'line') =>
  Array.from({ length: count }, (_, row) => `${word} ${row} 😀 of the text\n`).join('');

const FOOTER =
  /\n\[Chars ([\d,]+) to ([\d,]+) of ([\d,]+) shown; ([\d,]+) remain\. Next: get_page\((.*)\)\.( Or read one section by heading\.)?\]$/;

/** Follows each `Next:` call as it is printed, checking the counts on the way. */
async function readOn(identifier, args, whole) {
  const slices = [];
  for (let next = { identifier, ...args }; next; ) {
    const text = await readPage(ada, next.identifier, next);
    const footer = text.match(FOOTER);
    const start = characters(slices.map((each) => each.text).join(''));
    const opening = text.match(/^(?:Start of the \w+|Chars .*):\n/m);
    const slice = text.slice(opening.index + opening[0].length, footer?.index);
    const end = start + characters(slice);
    expect(characters(slice)).toBeLessThanOrEqual(30_000);
    if (start > 0)
      expect(opening[0]).toContain(`Chars ${grouped(start)} to ${grouped(end)} of ${grouped(characters(whole))} `);
    if (footer)
      expect(footer.slice(1, 5)).toEqual([start, end, characters(whole), characters(whole) - end].map(grouped));
    next = footer && JSON.parse(`{${footer[5].replace(/(^|, )(\w+)=/g, '$1"$2":')}}`);
    slices.push({ text: slice, next, byHeading: Boolean(footer?.[6]) });
  }
  expect(slices.map((each) => each.text).join('') === whole).toBe(true);
  return slices;
}

describe('sections and outlines', async () => {
  const restore = '## Restore ##\n😀\n### Notes\n```\n# code\n```\n';
  const last = '## Notes\nlast\n';
  const content = `intro\n# C#\n${restore}${last}`;
  const page = await pageOf(content);

  test('an outline gives sizes, and anchors for repeated text only', async () => {
    expect(await page.read({ outline: true })).toBe(
      `Outline (seq ${page.seq}, 66 chars; sizes include subsections):\n# C# (60)\n  ## Restore (41)\n    ### Notes [notes] (25)\n  ## Notes [notes-1] (14)`,
    );
    expect(await page.read({ outline: true, section: 'restore' })).toBe(
      `Outline (seq ${page.seq}, 41 chars; sizes include subsections):\n## Restore (41)\n  ### Notes [notes] (25)`,
    );
    expect(await page.read({ outline: false })).toBe(`\n${content}`);
    expect(await (await pageOf('plain')).read({ outline: true })).toMatch(
      /5 chars; sizes include subsections\):\nNo headings\.$/,
    );
  });

  test.each(['restore', 'RESTORE', '## Restore'])('%s selects the section with its subsections', async (section) => {
    expect(await page.read({ section })).toBe(`Section: ## Restore (41 of 66 chars, seq ${page.seq})\n\n${restore}`);
  });

  test('an exact anchor wins, and repeated text lists the candidates', async () => {
    expect(await page.read({ section: 'notes' })).toMatch(/^Section: ### Notes /);
    expect(await page.read({ section: '#notes-1' })).toContain(`\n\n${last}`);
    expect(await page.refused({ section: 'Notes' })).toContain(
      '\n- ### Notes [notes] under "Restore" (25 chars)\n- ## Notes [notes-1] under "C#" (14 chars)',
    );
    for (const section of ['NOTES-1', 'code']) expect(await page.refused({ section })).toContain('outline=true');
  });

  test('an offset counts characters into the page or the section', async () => {
    expect(await page.read({ offset: 0, outline: false })).toBe(`Chars 0 to 66 of 66 (seq ${page.seq}):\n${content}`);
    expect(await page.read({ section: 'Restore', offset: 15 })).toBe(
      `Chars 15 to 41 of 41 of section "Restore" (seq ${page.seq}):\n${restore.split('😀')[1]}`,
    );
  });

  test.each([
    [{ offset: 66 }, 'past the end'],
    [{ offset: 1e15 }, 'past the end'],
    [{ offset: 41, section: 'Restore' }, 'past the end'],
    [{ offset: -1 }, 'negative'],
    [{ offset: 0, outline: true }, 'cannot be combined'],
    [{ since_seq: 0, offset: 0 }, 'cannot be combined'],
    [{ since_seq: 1, outline: true }, 'cannot be combined'],
    [{ since_seq: 1, section: 'Restore' }, 'cannot be combined'],
    [{ identifier: `${app}-DOC-999` }, `page ${app}-DOC-999 not found`],
  ])('%j is refused', async (args, phrase) => {
    expect(await page.refused(args)).toContain(phrase);
  });
});

describe('the read budget', () => {
  test('30,000 astral characters come whole, and one more is cut between characters', async () => {
    const content = '😀'.repeat(30_000);
    expect(await (await pageOf(content)).read()).toBe(`\n${content}`);
    const page = await pageOf(`${content}😀`);
    expect(await page.read()).toBe(
      `This page is 30,001 chars, over the 30,000-char read budget.\n\nStart of the page:\n${content}\n[Chars 0 to 30,000 of 30,001 shown; 1 remain. Next: get_page(identifier="${page.identifier}", offset=30000).]`,
    );
  });

  test('slices end with a line, join up, and suggest sections only while a heading is unread', async () => {
    const [first, second] = [`## Notes\n${rows(1800)}`, `## Notes\n${rows(2400)}`];
    const content = `# Runbook\n${first}${second}`;
    const page = await pageOf(content);
    const [whole, one, two] = [content, first, second].map((text) => grouped(characters(text)));
    const outline = `Outline (seq ${page.seq}; sizes include subsections):\n# Runbook (${whole})\n  ## Notes [notes] (${one})\n  ## Notes [notes-1] (${two})`;
    expect((await page.read()).split('# Runbook\n')[0]).toBe(
      `This page is ${whole} chars, over the 30,000-char read budget.\n\n${outline}\n\nStart of the page:\n`,
    );
    const slices = await readOn(page.identifier, {}, content);
    expect(characters(outline + slices[0].text)).toBeLessThanOrEqual(30_000);
    expect(slices.map((each) => [each.text.at(-1), each.byHeading])).toEqual([
      ['\n', true],
      ['\n', false],
      ['\n', false],
      ['\n', false],
    ]);
  });

  test.each([
    [28_001, 28_001],
    [27_999, 30_000],
  ])('with a line ending at %i, the cut falls at %i', async (lineEnd, cut) => {
    const page = await pageOf(`${'a'.repeat(lineEnd - 1)}\n${'b'.repeat(5000)}`);
    expect(await page.read()).toContain(`offset=${cut})`);
  });

  test.each([
    ['its text', '## Amendment log', 'amendment-log', 'Amendment log'],
    ['its anchor when the text repeats', '## Before', 'before-1', 'before-1'],
    ['its anchor when the text is the anchor of another', '## after', 'after-1', 'after-1'],
    ['its anchor when the text has a quote', '## Say "hi"', 'say-hi', 'say-hi'],
    ['its anchor when the text has a backslash', '## C:\\new', 'cnew', 'cnew'],
  ])('a long section is continued by %s', async (_, heading, anchor, named) => {
    const section = `${heading}\n${rows(1500)}`;
    const page = await pageOf(`## Before\n## After!\n${section}## End\n`);
    expect(await page.read({ section: anchor })).toMatch(
      /^This section is [\d,]+ chars, over .*\n\nStart of the section:\n/s,
    );
    const [{ next, byHeading }] = await readOn(page.identifier, { section: anchor }, section);
    expect([next.section, byHeading]).toEqual([named, false]);
  });

  test('a long outline loses its deepest level first, then its end', async () => {
    const chapters = (count) =>
      Array.from({ length: count }, (_, place) => `# Chapter ${place}\n## Part ${place}\n${'x'.repeat(60)}\n`).join('');
    const outlineIn = async (page) => (await page.read()).split('\n\n')[1];
    const [modest, vast] = [await pageOf(chapters(400)), await pageOf(chapters(3000))];
    expect((await outlineIn(modest)).match(/^ *#+ \w+/gm)).toEqual(Array(400).fill('# Chapter'));
    expect((await modest.read({ outline: true })).split('\n')).toHaveLength(801);
    for (const [outline, budget] of [
      [await outlineIn(vast), 10_000],
      [await vast.read({ outline: true }), 30_000],
    ]) {
      expect(characters(outline)).toBeLessThanOrEqual(budget);
      expect(outline).toContain(`\n(${grouped(6000 - outline.match(/^# /gm).length)} more headings; `);
    }
  });

  test('a heading longer than the budget does not swell the answer', async () => {
    const content = `# ${'long '.repeat(14_000)}\n`;
    const page = await pageOf(content);
    const [, anchor] = (await page.read({ section: content })).match(/section="(.*)"/);
    for (const args of [{ outline: true }, { section: anchor }, { section: anchor, offset: 1 }])
      expect(characters(await page.read(args))).toBeLessThan(32_000);
    await readOn(page.identifier, { section: anchor }, content);
  });
});

describe('since_seq', () => {
  const outside = (seq) => `Note: seq ${seq} is outside this page's recorded history.`;

  test('it compares with the version that was current at any seq of the instance', async () => {
    const page = await pageOf('0\n');
    await page.write({ content: '1\n2\n3\n4\n5\n6\n7\n' });
    const between = await seqOf(ada, await ada.issue(app, 'Elsewhere'));
    const edited = await page.write({ content: '1\n2\n3\nfour\n5\n6\n7\n' });
    const now = await page.write({ title: 'Renamed' });
    expect(await page.read({ since_seq: between })).toBe(
      `Content changes since seq ${between} (now seq ${now}):\n\`\`\`diff\n@@ -2,5 +2,5 @@\n 2\n 3\n-4\n+four\n 5\n 6\n\`\`\``,
    );
    expect(await page.read({ since_seq: edited, outline: false })).toBe(
      `Content unchanged since seq ${edited} (now seq ${now}).`,
    );
    const undone = await page.write({ content: '0\n' });
    expect(await page.read({ since_seq: page.seq })).toBe(
      `Content unchanged since seq ${page.seq} (now seq ${undone}).`,
    );
  });

  test('a seq before the page or not yet issued gives a plain read', async () => {
    const page = await pageOf('Body');
    for (const since_seq of [-1, 0, page.seq - 1, page.seq + 1, 2 ** 40])
      expect(await page.read({ since_seq })).toBe(`${outside(since_seq)}\n\nBody`);
  });

  test('a fence in the page does not close the diff', async () => {
    const page = await pageOf('```\na\n```\n');
    await page.write({ content: '```\nb\n```\n' });
    expect(await page.read({ since_seq: page.seq })).toMatch(/\n````diff\n.*\n````$/s);
  });

  test('a long diff is truncated', async () => {
    const page = await pageOf(rows(1000));
    await page.write({ content: rows(1000, 'row') });
    const [, diff, shown] = (await page.read({ since_seq: page.seq })).match(
      /```diff\n(.*)```\n\[Diff truncated at ([\d,]+) of 4\d,\d{3} chars\. Read by section instead\.\]$/s,
    );
    expect(shown).toBe(grouped(characters(diff)));
    expect(characters(diff)).toBeLessThanOrEqual(30_000);
  });

  test('fifty versions are kept, and only content makes one', async () => {
    const page = await pageOf('v1');
    for (let version = 2; version <= 50; version++) await page.write({ content: `v${version}` });
    await page.write({ title: 'Renamed', status: 'active' });
    expect(await page.read({ since_seq: page.seq })).toContain('-v1\n');
    await page.write({ content: 'v51' });
    expect(await page.read({ since_seq: page.seq })).toContain(outside(page.seq));
    expect(await page.read({ since_seq: page.seq + 1 })).toContain('-v2\n');
  });

  test('versions are kept within 2,000,000 characters, but the newest always is', async () => {
    const page = await pageOf('.'.repeat(1_000_000));
    const second = await page.write({ content: ','.repeat(1_000_000) });
    expect(await page.read({ since_seq: page.seq })).toMatch(/^Content changes/);
    await page.write({ content: '!' });
    expect(await page.read({ since_seq: page.seq })).toContain(outside(page.seq));
    expect(await page.read({ since_seq: second })).toMatch(/^Content changes/);
    const huge = await page.write({ content: ';'.repeat(2_000_001) });
    expect(await page.read({ since_seq: huge })).toMatch(/^Content unchanged/);
    expect(await page.read({ since_seq: huge - 1 })).toContain(`${outside(huge - 1)}\nThis page is 2,000,001 chars`);
  });
});
