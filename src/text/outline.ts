import { countCharacters } from './characters.ts';
import { proseLines } from './fences.ts';

export interface Heading {
  level: number;
  text: string;
  anchor: string;
  /** Characters before the heading's first `#`. */
  start: number;
  /** Characters from there to the end of its section, subsections included. */
  length: number;
  parent: Heading | undefined;
}

const ATX = /^(\ufeff? {0,3})(#{1,6})[ \t](.*)$/s;

function withoutClosingHashes(text: string): string {
  let end = text.length;
  while (text[end - 1] === '#') end--;
  return end === 0 || /[ \t]/.test(text.charAt(end - 1)) ? text.slice(0, end).trimEnd() : text;
}

/** Hands out anchors, numbering repeats and stepping over any that a heading already spells. */
function anchorMaker(): (text: string) => string {
  const repeats = new Map<string, number>();
  return (text) => {
    const base = text
      .toLowerCase()
      .replaceAll(' ', '-')
      .replace(/[^\p{L}\p{M}\p{N}_-]/gu, '');
    let anchor = base;
    let count = repeats.get(base) ?? 0;
    while (repeats.has(anchor)) anchor = `${base}-${++count}`;
    repeats.set(anchor, 0).set(base, count);
    return anchor;
  };
}

export function outlineOf(markdown: string): Heading[] {
  const headings: Heading[] = [];
  const open: Heading[] = [];
  const anchorFor = anchorMaker();
  let counted = 0;
  let position = 0;
  const moveTo = (index: number): void => {
    position += countCharacters(markdown.slice(counted, index));
    counted = index;
  };
  const closeFrom = (level: number): void => {
    for (let last = open.at(-1); last && last.level >= level; last = open.at(-1)) {
      last.length = position - last.start;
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
    const heading = { level, text, anchor: anchorFor(text), start: position, length: 0, parent: open.at(-1) };
    headings.push(heading);
    open.push(heading);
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
  const withText = (text: string): T[] => headings.filter((each) => each.text.toLowerCase() === text.toLowerCase());
  const matches = withText(wanted);
  // A heading's own text can start with a hash, as in "## #12 Hotfix".
  return matches.length > 0 ? matches : withText(query.trim().replace(/^#+\s+/, ''));
}

export const formatHeading = ({ level, text }: Pick<Heading, 'level' | 'text'>): string =>
  `${'#'.repeat(level)} ${text}`;
