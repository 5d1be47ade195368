import { lowerInPlace, type Run, runsOf } from './search-terms.ts';

export interface Snippet {
  /** One line of about 32 words, in pieces. */
  parts: { text: string; matched: boolean }[];
  cutBefore: boolean;
  cutAfter: boolean;
}

type Span = [start: number, end: number];
/** Finds the matches in a text, in order. */
export type Matcher = (text: string) => Iterable<Span>;

const WORDS = 32;
const WORDS_BEFORE = 8;
/** Bounds a snippet of text that has few spaces. */
const REACH_BEFORE = 80;
const REACH_AFTER = 240;
const LONGEST_MATCH = 256;

function* occurrences(text: string, part: string, shift: number): Generator<Span> {
  for (let at = text.indexOf(part); at >= 0; at = text.indexOf(part, at + part.length)) {
    yield [shift + at, shift + at + part.length];
  }
}

export const literalMatcher =
  (query: string): Matcher =>
  (text) =>
    occurrences(lowerInPlace(text), lowerInPlace(query), 0);

export function wordMatcher(query: string): Matcher {
  const wanted = [...runsOf(query)];
  // A query can hold a thousand words, so a run is looked up by its prefixes and not compared with each.
  const words = new Set(wanted.map((run) => run.folded));
  const lengths = [...new Set(wanted.map((run) => run.folded.length))];
  const phrases = [...new Set(wanted.filter((run) => run.unspaced).map((run) => run.folded))];

  function spansIn({ folded, unspaced, index, end }: Run): Span[] {
    if (!unspaced) return lengths.some((length) => words.has(folded.slice(0, length))) ? [[index, end]] : [];
    const spans = phrases.flatMap((phrase) => [...occurrences(folded, phrase, index)]);
    const foldingMovedCharacters = folded.length !== end - index;
    return spans.length > 0 && foldingMovedCharacters ? [[index, end]] : spans.sort((a, b) => a[0] - b[0]);
  }

  return function* (text) {
    for (const run of runsOf(text)) yield* spansIn(run);
  };
}

const wholeCharacter = (text: string, index: number): number =>
  /[\udc00-\udfff]/.test(text.charAt(index)) ? index + 1 : index;

function windowAround(text: string, [from, matchEnd]: Span): Span {
  const to = Math.min(matchEnd, from + LONGEST_MATCH);
  const earliest = wholeCharacter(text, Math.max(0, from - REACH_BEFORE));
  const starts = Array.from(text.slice(earliest, from).matchAll(/\s(?=\S|$)/g), (gap) => earliest + gap.index + 1);
  if (earliest === 0 || starts.length === 0) starts.unshift(earliest);
  const before = starts.slice(-WORDS_BEFORE - 1);
  const latest = wholeCharacter(text, Math.min(text.length, to + REACH_AFTER));
  const ends = Array.from(text.slice(to, latest).matchAll(/(?<=\S|^)\s/g), (gap) => to + gap.index);
  if (latest === text.length || ends.length < 2) ends.push(latest);
  return [before[0] ?? earliest, ends.slice(0, WORDS - before.length + 1).at(-1) ?? latest];
}

function excerpt(text: string, anchor: Span, matcher: Matcher): Snippet {
  const [start, end] = windowAround(text, anchor);
  const shown = text.slice(start, end);
  const parts: Snippet['parts'] = [];
  let position = 0;
  const take = (until: number, matched: boolean): void => {
    if (until <= position) return;
    // Matches that touch are one part, or their markers would run together.
    const before = parts.at(-1)?.matched === matched ? (parts.pop()?.text ?? '') : '';
    parts.push({ text: (before + shown.slice(position, until)).replace(/[\s\u0085]+/g, ' '), matched });
    position = until;
  };
  for (const [from, to] of matcher(shown)) {
    take(from, false);
    take(to, true);
  }
  take(shown.length, false);
  return { parts, cutBefore: start > 0, cutAfter: end < text.length };
}

/** An excerpt around the first match in the first text that has one, else the opening of the first text. */
export function snippetOf(candidates: readonly string[], matcher: Matcher): Snippet {
  const texts = candidates.map((text) => text.trim()).filter(Boolean);
  for (const text of texts) for (const span of matcher(text)) return excerpt(text, span, matcher);
  return excerpt(texts[0] ?? '', [0, 0], matcher);
}
