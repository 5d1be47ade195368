export interface Line {
  text: string;
  /** The string index at which the line starts. */
  index: number;
}

interface Fence {
  marks: string;
  column: number;
  /** Behind a list marker, or indented too far to stand on its own. */
  nested: boolean;
}

// A backtick run followed by another backtick on its line is inline code, not a fence.
const OPENING = /^(\ufeff?[ \t]*((?:[-*+]|\d{1,9}[.)])[ \t]+)?)(`{3,}(?!`)(?=[^`]*$)|~{3,})/;
const CLOSING = /^([ \t]*)(`{3,}|~{3,})[ \t]*$/;
/** Four more columns make a line indented code. */
const SLACK = 3;

const widthOf = (indent: string): number => indent.replace('\ufeff', '').replaceAll('\t', '    ').length;

function fenceOpenedBy(line: string): Fence | undefined {
  const [, indent = '', marker, marks] = OPENING.exec(line) ?? [];
  if (!marks) return undefined;
  const column = widthOf(indent);
  return { marks, column, nested: marker !== undefined || column > SLACK };
}

function closes(line: string, fence: Fence): boolean {
  const [, indent = '', marks] = CLOSING.exec(line) ?? [];
  return marks?.startsWith(fence.marks) === true && widthOf(indent) <= fence.column + SLACK;
}

/**
 * The lines of a Markdown text that lie outside fenced code blocks. An unclosed fence runs to the end,
 * or if it is nested, to the next line that is not indented.
 */
export function* proseLines(markdown: string): Generator<Line> {
  let fence: Fence | undefined;
  for (const { 0: text, index } of markdown.matchAll(/[^\r\n]+/g)) {
    if (fence && closes(text, fence)) fence = undefined;
    else if (!fence || (fence.nested && !/^[ \t]/.test(text))) {
      fence = fenceOpenedBy(text);
      if (!fence) yield { text, index };
    }
  }
}
