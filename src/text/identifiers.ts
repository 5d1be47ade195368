export type NumberedKind = 'issue' | 'page' | 'plan';

/** What an identifier names. Workspace pages have the project `DOC`, which no real project can take. */
export type Reference = { kind: 'project'; project: string } | { kind: NumberedKind; project: string; number: number };

export const WORKSPACE_KEY = 'DOC';

const SHAPE = /^([A-Z][A-Z0-9]{0,4})(?:-(DOC-|PLAN-)?(\d{1,9}))?$/;

/** Only ASCII is raised: `ß` must not turn into the valid `SS`. */
export const normalizeIdentifier = (text: string): string =>
  text.trim().replace(/[a-z]+/g, (letters) => letters.toUpperCase());

export function parseIdentifier(text: string): Reference | undefined {
  const [, project, infix, digits] = SHAPE.exec(normalizeIdentifier(text)) ?? [];
  if (project === undefined) return undefined;
  if (project === WORKSPACE_KEY) {
    return digits && !infix ? { kind: 'page', project, number: Number(digits) } : undefined;
  }
  if (digits === undefined) return { kind: 'project', project };
  return { kind: infix === 'DOC-' ? 'page' : infix ? 'plan' : 'issue', project, number: Number(digits) };
}

export function formatIdentifier(kind: NumberedKind, project: string, number: number): string {
  const infix = kind === 'plan' ? 'PLAN-' : kind === 'page' && project !== WORKSPACE_KEY ? 'DOC-' : '';
  return `${project}-${infix}${number}`;
}

/** A username without the padding and the `@` that people type around it. */
export const bareUsername = (text: string): string => text.trim().replace(/^@/, '');

export const isMe = (text: string): boolean => bareUsername(text).toLowerCase() === 'me';
