// A character is a Unicode code point everywhere in Waypost; JavaScript strings index UTF-16 units.

const SURROGATE = /[\ud800-\udfff]/;

const isLowSurrogate = (unit: number): boolean => unit >= 0xdc00 && unit <= 0xdfff;

export function countCharacters(text: string): number {
  if (!SURROGATE.test(text)) return text.length;
  let count = 0;
  for (let index = 0; index < text.length; index++) if (!isLowSurrogate(text.charCodeAt(index))) count++;
  return count;
}

/** The string index that lies `count` characters after index `from`, or the end of the text. */
function advance(text: string, from: number, count: number): number {
  let index = from;
  for (let left = count; left > 0 && index < text.length; left--) {
    index += isLowSurrogate(text.charCodeAt(index + 1)) ? 2 : 1;
  }
  return index;
}

export function sliceCharacters(text: string, start: number, count: number): string {
  const from = advance(text, 0, start);
  return text.slice(from, advance(text, from, count));
}

/** The first `limit` characters, followed by `…` when that is not all. */
export function abbreviate(text: string, limit: number): string {
  const kept = sliceCharacters(text, 0, limit);
  return kept.length < text.length ? `${kept}…` : text;
}

export const LINE_BREAK = /[\n\r\v\f\u0085\u2028\u2029]/;

export const oneLine = (text: string): string =>
  text
    .split(LINE_BREAK)
    .map((line) => line.trim())
    .filter(Boolean)
    .join(' ');

/** A caller's value as it is shown back in an error message. */
export const echo = (value: string): string => abbreviate(value.replaceAll('\n', '\\n'), 200);

/** `a`, `a or b`, `a, b, or c`. */
export const eitherOf = (choices: readonly string[]): string =>
  choices.length < 3 ? choices.join(' or ') : `${choices.slice(0, -1).join(', ')}, or ${choices.at(-1)}`;

export const withCommas = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ',');
