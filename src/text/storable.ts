/** Objects and arrays nest no deeper than this, so that recursive validators keep their stack. */
const MAX_NESTING = 520;

export const TOO_DEEP = `The input is nested too deeply (max ${MAX_NESTING} levels of JSON)`;

export const nestsTooDeeply = (value: unknown, depth = 0): boolean =>
  typeof value === 'object' &&
  value !== null &&
  (depth > MAX_NESTING || Object.values(value).some((item) => nestsTooDeeply(item, depth + 1)));

export function textFault(text: string): string | undefined {
  if (text.includes('\0')) return 'contains a NUL character (U+0000), which cannot be stored';
  if (!text.isWellFormed()) return 'contains half of a surrogate pair, which is not valid Unicode';
  return undefined;
}

/** Names the first string in a JSON value that cannot be stored, and says why. */
export function inputFault(value: unknown, path = ''): string | undefined {
  if (typeof value === 'string') {
    const fault = textFault(value);
    return fault && `${path} ${fault}`;
  }
  if (typeof value !== 'object' || value === null) return undefined;
  const isList = Array.isArray(value);
  for (const [key, item] of Object.entries(value)) {
    const fault = inputFault(item, isList ? `${path}[${key}]` : path ? `${path}.${key}` : key);
    if (fault) return fault;
  }
  return undefined;
}
