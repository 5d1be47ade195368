import { abbreviate, countCharacters, sliceCharacters } from './characters.ts';
import { proseLines } from './fences.ts';

export interface Heading {
  level: number;
  text: string;
  anchor: string;
  /** Characters before the heading's first `#`. */
  start: number;
  /** Characters from there to the end of its section, subsections included. */
  length: number;
  /** That section's Markdown. */
  content: string;
  parent: Heading | undefined;
}

const MAX_SHOWN = 500;
const ATX = /^(\ufeff? {0,3})(#{1,6})[ \t](.*)$/s;
/** A mark stays only on a letter, where it is part of the spelling: those of emoji are invisible on their own. */
const NOT_IN_ANCHOR = /[^\p{L}\p{M}\p{N}_-]|[\p{Variation_Selector}\p{Me}]|(?<![\p{L}\p{M}])\p{M}/gu;

function withoutClosingHashes(text: string): string {
  let end = text.length;
  while (text[end - 1] === '#') end--;
  return end === 0 || /[ \t]/.test(text.charAt(end - 1)) ? text.slice(0, end).trimEnd() : text;
}

/** Hands out anchors, numbering repeats and stepping over any that a heading already spells. */
function anchorMaker(): (text: string) => string {
  const repeats = new Map<string, number>();
  return (text) => {
    const base = sliceCharacters(text, 0, MAX_SHOWN).toLowerCase().replaceAll(' ', '-').replace(NOT_IN_ANCHOR, '');
    let anchor = base;
    let count = repeats.get(base) ?? 0;
    while (repeats.has(anchor)) anchor = `${base}-${++count}`;
    repeats.set(anchor, 0).set(base, count);
    return anchor;
  };
}

export function outlineOf(markdown: string): Heading[] {
  const headings: Heading[] = [];
  const open: { heading: Heading; index: number }[] = [];
  const anchorFor = anchorMaker();
  let counted = 0;
  let position = 0;
  const moveTo = (index: number): void => {
    position += countCharacters(markdown.slice(counted, index));
    counted = index;
  };
  const closeFrom = (level: number): void => {
    for (let last = open.at(-1); last && last.heading.level >= level; last = open.at(-1)) {
      last.heading.length = position - last.heading.start;
      last.heading.content = markdown.slice(last.index, counted);
      open.pop();
    }
  };

  for (const line of proseLines(markdown)) {
    const [, indent = '', hashes, rest = ''] = ATX.exec(line.text) ?? [];
    if (!hashes) continue;
    moveTo(line.index + indent.length);
    const level = hashes.length;
    closeFrom(level);
    const text = withoutClosingHashes(rest.trim());
    const parent = open.at(-1)?.heading;
    const heading = { level, text, anchor: anchorFor(text), start: position, length: 0, content: '', parent };
    headings.push(heading);
    open.push({ heading, index: counted });
  }
  moveTo(markdown.length);
  closeFrom(1);
  return headings;
}

type Named = Pick<Heading, 'text' | 'anchor'>;

/** The headings that `query` selects: the one with that exact anchor, else all with that text in any case. */
export function findHeadings<T extends Named>(headings: readonly T[], query: string): T[] {
  const wanted = query.trim().replace(/^#+\s*/, '');
  const anchored = headings.find((heading) => heading.anchor === wanted);
  if (anchored) return [anchored];
  const withText = (lowered: string): T[] => headings.filter((each) => each.text.toLowerCase() === lowered);
  const matches = withText(wanted.toLowerCase());
  // A heading's own text can start with a hash, as in "## #12 Hotfix".
  return matches.length > 0
    ? matches
    : withText(
        query
          .trim()
          .replace(/^#+\s+/, '')
          .toLowerCase(),
      );
}

/** A heading's text as it is shown: a line of any length can be a heading. */
export const headingLabel = (text: string): string => abbreviate(text, MAX_SHOWN);

export const formatHeading = ({ level, text }: Pick<Heading, 'level' | 'text'>): string =>
  `${'#'.repeat(level)} ${headingLabel(text)}`;
