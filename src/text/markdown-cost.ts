// The web app's Markdown parser takes quadratic time over some shapes of text, and recurses over nesting.
// A few kilobytes of those would freeze the tab of everyone who opened them.

/** Each is about where formatting starts to take a second. */
const MOST = { length: 150_000, lines: 6000, markPairs: 4000 ** 2, addressScans: 4_000_000, cells: 50_000 };

const DEEPLY_NESTED = /^(?:[ \t]*(?:>|(?:[-+*]|\d{1,9}[.)])[ \t])){40}/m;
/** Emphasis and brackets do not reach across a blank line, or into the next bullet. */
const INLINE_BREAK = /\n(?=[ \t]*\n|[-+*] \S)/;

const occurrences = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;
const sum = (parts: string[], cost: (part: string) => number): number =>
  parts.reduce((total, part) => total + cost(part), 0);

/** A table fills every row out to the width of its widest. */
function cellsIn(block: string): number {
  const rows = block.split('\n');
  return rows.length * Math.max(...rows.map((row) => occurrences(row, /\|/g)));
}

/** An estimate, made in one pass, that errs towards yes. */
export function isSlowToFormat(markdown: string): boolean {
  if (markdown.length > MOST.length) return true;
  const text = markdown.replace(/\r\n?/g, '\n');
  if (occurrences(text, /\n/g) > MOST.lines || DEEPLY_NESTED.test(text)) return true;
  const blocks = text.split(INLINE_BREAK);
  return (
    sum(blocks, (block) => occurrences(block, /[*_~[\]<]/g) ** 2) > MOST.markPairs ||
    sum(blocks, cellsIn) > MOST.cells ||
    sum(text.split(/[ \t\n]/), (word) => word.length * occurrences(word, /www\.|:\/\//gi)) > MOST.addressScans
  );
}
