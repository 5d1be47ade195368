import { proseLines } from './fences.ts';

export interface Checklist {
  done: number;
  total: number;
}

const TASK = /^\ufeff?[ \t]*(?:[-*+]|\d{1,9}[.)])[ \t]+\[([ xX])\](?:\s|$)/;

export function countChecklist(markdown: string): Checklist {
  const checklist = { done: 0, total: 0 };
  for (const line of proseLines(markdown)) {
    const mark = TASK.exec(line.text)?.[1];
    if (mark === undefined) continue;
    checklist.total++;
    if (mark !== ' ') checklist.done++;
  }
  return checklist;
}
