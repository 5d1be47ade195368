// The ways that get_page shows a page within the read budget.
import { countCharacters, sliceCharacters, withCommas } from '../../text/characters.ts';
import { findHeadings, formatHeading, headingLabel } from '../../text/outline.ts';
import type { SectionFieldsFragment as Section } from '../generated/graphql.ts';
import { graphql } from '../generated/index.ts';
import { refuseIf } from '../refusal.ts';
import { fitting, formatCall, lines } from './lines.ts';
import { overBudget, READ_BUDGET } from './pages.ts';

graphql(`
  fragment SectionFields on PageSection {
    level
    text
    anchor
    start
    length
  }
`);

const OUTLINE_BUDGET = 10_000;
/** How far a cut moves back to reach the end of a line. */
const LINE_REACH = 2000;

/** A page, or one section of it. */
export interface Passage {
  page: { identifier: string; seq: number; length: number; content: string; outline: Section[] };
  section: Section | undefined;
}

const boundsOf = ({ page, section }: Passage): { start: number; length: number } =>
  section ?? { start: 0, length: page.length };

function headingsFrom(passage: Passage, offset: number): Section[] {
  const { start, length } = boundsOf(passage);
  return passage.page.outline.filter((heading) => heading.start >= start + offset && heading.start < start + length);
}

function outlineLines({ page }: Passage, headings: Section[]): string[] {
  const uses = new Map<string, number>();
  for (const { text } of page.outline) uses.set(text.toLowerCase(), (uses.get(text.toLowerCase()) ?? 0) + 1);
  const shallowest = headings.reduce((level, heading) => Math.min(level, heading.level), 6);
  return headings.map((heading) => {
    const anchor = uses.get(heading.text.toLowerCase()) === 1 ? '' : ` [${heading.anchor}]`;
    return `${'  '.repeat(heading.level - shallowest)}${formatHeading(heading)}${anchor} (${withCommas(heading.length)})`;
  });
}

/** An outline within a budget: without its deepest levels, and failing that without its end. */
function outlineWithin(passage: Passage, budget: number, title: string, advice: string): string {
  const all = headingsFrom(passage, 0);
  const omitted = (count: number): string => `(${withCommas(count)} more headings; ${advice})`;
  const room = budget - title.length - omitted(all.length).length - 1;
  let shown: string[] = [];
  for (const deepest of [...new Set(all.map((heading) => heading.level))].sort((a, b) => b - a)) {
    // Each line costs at least a character, so no more than this many can fit.
    const wanted = outlineLines(passage, all.filter((heading) => heading.level <= deepest).slice(0, room));
    shown = fitting(wanted, room, (line) => countCharacters(line) + 1);
    if (shown.length === wanted.length) break;
  }
  return lines(
    title,
    all.length === 0 && 'No headings.',
    shown,
    shown.length < all.length && omitted(all.length - shown.length),
  );
}

export function outlineView(passage: Passage): string {
  const title = `Outline (seq ${passage.page.seq}, ${withCommas(boundsOf(passage).length)} chars; sizes include subsections):`;
  return outlineWithin(passage, READ_BUDGET, title, 'outline one section, or read on by offset');
}

function abridgedOutline(passage: Passage): string {
  if (headingsFrom(passage, 0).length === 0) return '';
  const title = `Outline (seq ${passage.page.seq}; sizes include subsections):`;
  return outlineWithin(passage, OUTLINE_BUDGET, title, 'see outline=true');
}

/** The first `budget` characters of a text that has more, ending with a line if one ends near there. */
function cutAtLine(text: string, budget: number): string {
  const head = sliceCharacters(text, 0, budget);
  const lineEnd = head.lastIndexOf('\n') + 1;
  return lineEnd > 0 && countCharacters(head.slice(lineEnd)) < LINE_REACH ? head.slice(0, lineEnd) : head;
}

/** What selects the section again: its text where that is safe and unambiguous, else its anchor. */
function sectionArgument({ page, section }: Passage): string | undefined {
  if (!section) return undefined;
  const [match, ...others] = findHeadings(page.outline, section.text);
  const isSafe = headingLabel(section.text) === section.text && !/["\\]/.test(section.text);
  return isSafe && match?.start === section.start && others.length === 0 ? section.text : section.anchor;
}

/** A verbatim slice, followed by the call that continues it unless it reaches the end. */
function sliceFrom(passage: Passage, offset: number, budget: number): { end: number; text: string } {
  const { start, length } = boundsOf(passage);
  const rest = sliceCharacters(passage.page.content, start + offset, Math.min(length - offset, budget));
  if (offset + budget >= length) return { end: length, text: rest };
  const slice = cutAtLine(rest, budget);
  const end = offset + countCharacters(slice);
  const next = formatCall('get_page', {
    identifier: passage.page.identifier,
    section: sectionArgument(passage),
    offset: end,
  });
  const byHeading = headingsFrom(passage, end).length > 0 ? ' Or read one section by heading.' : '';
  const shown = `Chars ${withCommas(offset)} to ${withCommas(end)} of ${withCommas(length)} shown`;
  return { end, text: `${slice}\n[${shown}; ${withCommas(length - end)} remain. Next: ${next}.${byHeading}]` };
}

export function plainView(passage: Passage): string | undefined {
  const { page, section } = passage;
  const { length } = boundsOf(passage);
  if (length > READ_BUDGET) {
    const noun = section ? 'section' : 'page';
    const outline = abridgedOutline(passage);
    const opening = sliceFrom(passage, 0, READ_BUDGET - countCharacters(outline)).text;
    return lines(
      `This ${noun} is ${overBudget(length)}`,
      '',
      outline !== '' && `${outline}\n`,
      `Start of the ${noun}:`,
      opening,
    );
  }
  const { text } = sliceFrom(passage, 0, READ_BUDGET);
  if (!section) return text === '' ? undefined : `\n${text}`;
  return `Section: ${formatHeading(section)} (${withCommas(length)} of ${withCommas(page.length)} chars, seq ${page.seq})\n\n${text}`;
}

export function offsetView(passage: Passage, offset: number): string {
  const { page, section } = passage;
  const { length } = boundsOf(passage);
  refuseIf(
    offset >= length,
    `offset ${offset} is past the end of the ${section ? 'section' : 'page'} (${withCommas(length)} chars)`,
  );
  const { end, text } = sliceFrom(passage, offset, READ_BUDGET);
  const within = section ? ` of section "${headingLabel(section.text)}"` : '';
  return `Chars ${withCommas(offset)} to ${withCommas(end)} of ${withCommas(length)}${within} (seq ${page.seq}):\n${text}`;
}

export function diffView(passage: Passage, sinceSeq: number, diff: string | null): string {
  if (diff === null) return lines(`Note: seq ${sinceSeq} is outside this page's recorded history.`, plainView(passage));
  const span = `since seq ${sinceSeq} (now seq ${passage.page.seq})`;
  if (diff === '') return `Content unchanged ${span}.`;
  const length = countCharacters(diff);
  const shown = length > READ_BUDGET ? cutAtLine(diff, READ_BUDGET) : diff;
  // A context line that is itself a fence must not close ours.
  const longest = Array.from(shown.matchAll(/^ {1,3}(`{3,})/gm)).reduce(
    (most, [, run = '']) => Math.max(most, run.length),
    2,
  );
  const fence = '`'.repeat(longest + 1);
  return lines(
    `Content changes ${span}:`,
    `${fence}diff`,
    shown.replace(/\n$/, ''),
    fence,
    length > READ_BUDGET &&
      `[Diff truncated at ${withCommas(countCharacters(shown))} of ${withCommas(length)} chars. Read by section instead.]`,
  );
}
