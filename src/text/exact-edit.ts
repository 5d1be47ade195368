export interface ExactEdit {
  oldString: string;
  newString: string;
  replaceAll?: boolean | null | undefined;
}

export type EditOutcome =
  | { fault: 'empty' | 'unchanged' | 'missing' | 'oversized' }
  | { fault: 'ambiguous'; matches: number }
  | { fault?: undefined; text: string; repaired: boolean };

/** No edit grows a text past what one request could have sent whole. */
export const MAX_EDITED_BYTES = 16 * 1024 * 1024;

const ESCAPE = /\\[nt]/;

const repair = (text: string): string =>
  /[\n\t]/.test(text) ? text : text.replaceAll('\\n', '\n').replaceAll('\\t', '\t');

/** Counts overlapping matches too: `aa` in `aaa` could mean either place. */
function countMatches(text: string, part: string, apart: number): number {
  const first = text.indexOf(part);
  return apart === 1 && text.includes(part, first + 1) ? 2 : apart;
}

/**
 * Replaces literal text. With `repairEscapes`, a literal `\n` or `\t` from a client that escapes JSON twice
 * becomes the real character, unless the old string occurs as sent, which proves that the client does not.
 */
export function applyExactEdit(text: string, edit: ExactEdit, repairEscapes: boolean): EditOutcome {
  if (edit.oldString === '') return { fault: 'empty' };
  const asSent = !repairEscapes || (ESCAPE.test(edit.oldString) && text.includes(edit.oldString));
  const oldString = asSent ? edit.oldString : repair(edit.oldString);
  const newString = asSent ? edit.newString : repair(edit.newString);
  if (oldString === newString) return { fault: 'unchanged' };

  const pieces = text.split(oldString);
  const replaced = pieces.length - 1;
  if (replaced === 0) return { fault: 'missing' };
  const matches = countMatches(text, oldString, replaced);
  if (matches > 1 && !edit.replaceAll) return { fault: 'ambiguous', matches };
  const growth = replaced * (Buffer.byteLength(newString) - Buffer.byteLength(oldString));
  if (growth > 0 && Buffer.byteLength(text) + growth > MAX_EDITED_BYTES) return { fault: 'oversized' };
  return { text: pieces.join(newString), repaired: newString !== edit.newString };
}
