const captures = (text: string, pattern: RegExp): string[] =>
  Array.from(text.matchAll(pattern), (match) => match[1] ?? '');

/** The distinct `@name` tokens of a text, lowercased, in order. An email address is not one. */
export const mentionedNames = (text: string): string[] => [
  ...new Set(captures(text, /(?<![\w-])@([\w-]+)/g).map((name) => name.toLowerCase())),
];

/** The distinct ids of the `/api/attachments/<id>` references in a text, in order. */
export const referencedAttachments = (text: string): number[] => [
  ...new Set(captures(text, /\/api\/attachments\/(\d{1,9})(?!\d)/g).map(Number)),
];

export const attachmentPath = (id: number | string): string => `/api/attachments/${id}`;

export const escapeLabel = (label: string): string => label.replace(/[[\]\\]/g, '\\$&');

/** The Markdown that embeds an attachment. */
export const attachmentSnippet = (file: { filename: string; mediaType: string; path: string }): string =>
  `${file.mediaType.startsWith('image/') ? '!' : ''}[${escapeLabel(file.filename)}](${file.path})`;
