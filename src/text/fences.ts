export interface Line {
  text: string;
  /** The string index at which the line starts. */
  index: number;
}

// A backtick run followed by another backtick on its line is inline code, not a fence.
const OPENING = /^[ \t]*(?:(?:[-*+]|\d{1,9}[.)])[ \t]+)?(`{3,}(?!`)(?=[^`]*$)|~{3,})/;
const CLOSING = /^[ \t]*(`{3,}|~{3,})[ \t]*$/;

/** The lines of a Markdown text that lie outside fenced code blocks. An unclosed fence runs to the end. */
export function* proseLines(markdown: string): Generator<Line> {
  let fence: string | undefined;
  for (const { 0: text, index } of markdown.matchAll(/[^\r\n]+/g)) {
    if (fence) {
      if (CLOSING.exec(text)?.[1]?.startsWith(fence)) fence = undefined;
      continue;
    }
    fence = OPENING.exec(text)?.[1];
    if (!fence) yield { text, index };
  }
}
