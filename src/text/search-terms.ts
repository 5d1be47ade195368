import { countCharacters, sliceCharacters } from './characters.ts';

/** Scripts written without spaces between words. */
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}ー\uff70\uff9e\uff9f`;
/** A run is matched in pieces, which bounds the regular expression's stack and the cost of normalising. */
const PIECE = new RegExp(
  `((?:(?=[\\p{L}\\p{N}\\p{M}])[${UNSPACED}\u3099\u309a]\\p{Variation_Selector}?){1,1000})` +
    `|[\\p{L}\\p{N}](?:(?![${UNSPACED}])[\\p{L}\\p{N}\\p{M}]){0,999}`,
  'gu',
);
const ASCII_PIECE = /[A-Za-z0-9]{1,1000}/g;
const NOT_ASCII = /[\u0080-\uffff]/;
/** Accents, the optional vowel points of Hebrew and Arabic, and what only styles a character as an emoji. */
const DROPPED_MARK = /[\u0300-\u036f]|(?=\p{M})[\u0591-\u05c7\u064b-\u0652]|[\p{Variation_Selector}\p{Me}]/gu;
/** Unspaced text is indexed as the few characters that start at each position. */
const GRAM = 3;
/** Well inside PostgreSQL's 2 KB for a lexeme. */
const MAX_TERM = 200;
const UNDECOMPOSED: Record<string, string> = { ø: 'o', ł: 'l', đ: 'd', ħ: 'h', æ: 'ae', œ: 'oe', ς: 'σ' };

/** Drops case and accents. Marks that spell a different sound, as in Japanese or Hindi, are kept. */
export function fold(text: string): string {
  if (!NOT_ASCII.test(text)) return text.toLowerCase();
  return text
    .normalize('NFKD')
    .toLowerCase()
    .toUpperCase()
    .toLowerCase()
    .replace(DROPPED_MARK, '')
    .replace(/[øłđħæœς]/g, (letter) => UNDECOMPOSED[letter] ?? letter)
    .normalize('NFC');
}

let accented: Map<string, string> | undefined;

/** A folded letter, followed by the Latin, Greek and Cyrillic letters that fold to it. */
export function spellingsOf(letter: string): string {
  if (!accented) {
    accented = new Map();
    for (let code = 0xc0; code < 0x2000; code++) {
      const spelling = String.fromCharCode(code);
      const folded = fold(spelling);
      if (folded !== spelling) accented.set(folded, (accented.get(folded) ?? '') + spelling);
    }
  }
  return letter + (accented.get(letter) ?? '');
}

/** Drops case only, and keeps every character at its position. */
export const lowerInPlace = (text: string): string => text.replaceAll('İ', 'i').toLowerCase().replaceAll('ς', 'σ');

export interface Run {
  folded: string;
  unspaced: boolean;
  index: number;
  end: number;
}

/** The runs of letters and digits in a text. */
export function* runsOf(text: string): Generator<Run> {
  let run: Run | undefined;
  for (const { 0: piece, 1: unspaced, index } of text.matchAll(NOT_ASCII.test(text) ? PIECE : ASCII_PIECE)) {
    const end = index + piece.length;
    if (unspaced && run?.unspaced && run.end === index) {
      run.folded += fold(piece);
      run.end = end;
      continue;
    }
    if (run?.folded) yield run;
    run = { folded: fold(piece), unspaced: Boolean(unspaced), index, end };
  }
  if (run?.folded) yield run;
}

function termsOfRun({ folded, unspaced }: Run): string[] {
  if (!unspaced) return [folded.length > MAX_TERM ? sliceCharacters(folded, 0, MAX_TERM) : folded];
  return [...folded].map((_, index, all) => all.slice(index, index + GRAM).join(''));
}

/** Every term that a text is found by, with how often it occurs. */
export function indexTerms(text: string): Map<string, number> {
  const counts = new Map<string, number>();
  for (const run of runsOf(text)) for (const term of termsOfRun(run)) counts.set(term, (counts.get(term) ?? 0) + 1);
  return counts;
}

/** A word of a query, as the terms that must all be present. */
export type Word = string[];

function termsOfWord(word: string): Word {
  // The short grams at the end of an unspaced run add nothing to the full ones before them.
  return [...runsOf(word)].flatMap((run) =>
    termsOfRun(run).slice(0, Math.max(1, countCharacters(run.folded) - GRAM + 1)),
  );
}

function distinctWords(texts: string[]): Word[] {
  const words = texts.map(termsOfWord).filter((terms) => terms.length > 0);
  return [...new Map(words.map((terms) => [terms.join(' '), terms])).values()];
}

export const queryWords = (query: string): Word[] => distinctWords(query.split(/\s+/));

const FILLER = new Set(
  'add and are but can fix for from has have into new not that the this use was when with'.split(' '),
);

/** The words of a title that say what it is about. */
export const significantWords = (title: string): Word[] =>
  distinctWords(
    (title.match(/[\p{L}\p{N}\p{M}]+/gu) ?? []).filter(
      (word) => countCharacters(word) >= 3 && !FILLER.has(word.toLowerCase()),
    ),
  );
