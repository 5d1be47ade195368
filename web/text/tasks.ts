/** A click on a task: the text that was on screen, and the string index of the task's mark in it. */
export interface Tick {
  seen: string;
  index: number;
}

/** Where the lines that differ from the task's only by their mark have that mark. */
function marksLike({ seen, index }: Tick, text: string): number[] {
  const before = /[^\r\n]*$/.exec(seen.slice(seen.lastIndexOf('\n', index) + 1, index))?.[0] ?? '';
  const after = /^[^\r\n]*/.exec(seen.slice(index + 1))?.[0] ?? '';
  const lines = [' ', 'x', 'X'].map((mark) => before + mark + after);
  return [...text.matchAll(/[^\r\n]+/g)].flatMap((line) => (lines.includes(line[0]) ? line.index + before.length : []));
}

const unmarked = (text: string): string => text.replace(/\[[xX]\]/g, '[ ]');

/** Repeats a click on a text that may have changed since. Undefined if the task can no longer be told for sure. */
export function withTick(text: string, tick: Tick): string | undefined {
  const { seen, index } = tick;
  const [at, rival] =
    unmarked(text) === unmarked(seen) ? [index] : marksLike(tick, seen).length === 1 ? marksLike(tick, text) : [];
  if (at === undefined || rival !== undefined) return undefined;
  return `${text.slice(0, at)}${seen[index] === ' ' ? 'x' : ' '}${text.slice(at + 1)}`;
}
