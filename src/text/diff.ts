import { structuredPatch } from 'diff';

const CONTEXT = 2;
/** Finding the shortest diff is quadratic in the number of edits; past this many, one hunk replaces the lot. */
const MAX_EDITS = 1000;
/** Where lines repeat, each edit can also cost a pass over all of them, so a long text is allowed fewer. */
const MAX_STEPS = 50_000_000;

interface Hunk {
  oldStart: number;
  oldLines: number;
  newStart: number;
  newLines: number;
  lines: string[];
}

const linesOf = (text: string): string[] => text.match(/[^\n]*\n|[^\n]+/g) ?? [];

const marked = (mark: string, lines: string[]): string[] =>
  lines.flatMap((line) =>
    line.endsWith('\n') ? mark + line.slice(0, -1) : [mark + line, '\\ No newline at end of file'],
  );

function replacementHunk(before: string[], after: string[]): Hunk {
  const shortest = Math.min(before.length, after.length);
  let head = 0;
  while (head < shortest && before[head] === after[head]) head++;
  let tail = 0;
  while (tail < shortest - head && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const lead = before.slice(Math.max(0, head - CONTEXT), head);
  const trail = before.slice(before.length - tail, before.length - tail + CONTEXT);
  const removed = before.slice(head, before.length - tail);
  const added = after.slice(head, after.length - tail);
  const start = head - lead.length + 1;
  return {
    oldStart: start,
    oldLines: lead.length + removed.length + trail.length,
    newStart: start,
    newLines: lead.length + added.length + trail.length,
    lines: [marked(' ', lead), marked('-', removed), marked('+', added), marked(' ', trail)].flat(),
  };
}

const range = (start: number, count: number): string => `${count === 0 ? start - 1 : start},${count}`;

/** Unified hunks with two lines of context and no file header. Empty when the texts are equal. */
export function unifiedDiff(before: string, after: string): string {
  if (before === after) return '';
  const [oldLines, newLines] = [linesOf(before), linesOf(after)];
  const maxEditLength = Math.min(MAX_EDITS, Math.ceil(MAX_STEPS / (oldLines.length + newLines.length)));
  const patch = structuredPatch('', '', before, after, '', '', { context: CONTEXT, maxEditLength });
  const hunks: Hunk[] = patch?.hunks ?? [replacementHunk(oldLines, newLines)];
  return hunks
    .map((hunk) => {
      const header = `@@ -${range(hunk.oldStart, hunk.oldLines)} +${range(hunk.newStart, hunk.newLines)} @@`;
      return `${header}\n${hunk.lines.join('\n')}`;
    })
    .join('\n');
}
