import type { IssueRow } from '../../db/issues.ts';
import { drawStepIds, type StepRow, saveSteps } from '../../db/plan-steps.ts';
import { findIssues } from '../core/find.ts';
import { cleanTitle, type Maybe } from '../core/input.ts';
import { invalid } from '../errors.ts';
import type { Write } from '../write/write.ts';
import type { Step } from './tree.ts';

const MAX_STEPS = 10_000;
const MAX_DEPTH = 250;

export interface StepInput {
  title: string;
  description?: Maybe<string>;
  issue?: Maybe<string>;
  done?: Maybe<boolean>;
  steps?: Maybe<StepInput[]>;
}

export function assertDepth(depth: number): void {
  if (depth >= MAX_DEPTH) throw invalid(`steps are nested too deeply (max ${MAX_DEPTH} levels)`);
}

/** Issues for a plan to mirror or be anchored to. Ticking a step can close one, so each takes maintainer. */
export async function issuesToMirror(write: Write, identifiers: string[]): Promise<IssueRow[]> {
  const issues = await findIssues(write, identifiers);
  write.hold(issues);
  for (const issue of issues) write.require('maintainer', issue.projectId);
  return issues;
}

interface Draft {
  input: StepInput;
  parent: Draft | undefined;
  id: number;
}

function flatten(inputs: StepInput[], parent: Draft | undefined, depth: number, drafts: Draft[]): Draft[] {
  for (const input of inputs) {
    assertDepth(depth);
    const draft = { input, parent, id: 0 };
    drafts.push(draft);
    flatten(input.steps ?? [], draft, depth + 1, drafts);
  }
  return drafts;
}

/** Adds trees of steps after the last child of `parent`, or at the top level. Returns them in tree order. */
export async function appendSteps(
  write: Write,
  planId: number,
  existing: Step[],
  parent: Step | undefined,
  inputs: StepInput[],
): Promise<StepRow[]> {
  const drafts = flatten(inputs, undefined, parent ? parent.depth + 1 : 0, []);
  if (drafts.length === 0) return [];
  if (existing.length + drafts.length > MAX_STEPS) throw invalid(`too many steps (max ${MAX_STEPS} in a plan)`);
  const titles = drafts.map(({ input }) => cleanTitle(input.title, 'step title'));
  const named = [...new Set(drafts.flatMap(({ input }) => input.issue ?? []))];
  const issues = await issuesToMirror(write, named);
  const issueIds = new Map(named.map((identifier, place) => [identifier, issues[place]?.id]));

  const ids = await drawStepIds(write.sql, drafts.length);
  const firstPosition = existing.reduce((last, step) => Math.max(last, step.position), 0) + 1;
  const steps = drafts.map((draft, place): StepRow => {
    const { description, issue, done } = draft.input;
    draft.id = ids[place] as number;
    return {
      id: draft.id,
      planId,
      parentId: (draft.parent ?? parent)?.id ?? null,
      position: firstPosition + place,
      title: titles[place] as string,
      description: description ?? '',
      done: done ?? false,
      issueId: issue == null ? null : (issueIds.get(issue) ?? null),
      reopenedByIssue: false,
    };
  });
  await saveSteps(write.sql, steps);
  return steps;
}
