import { Document, type Scalar, visit } from 'yaml';
import { formatTimestamp } from './dates.ts';

export interface ExportedDocument {
  frontmatter: Record<string, string | boolean | null | string[] | undefined>;
  title: string;
  body: string;
  comments: { author: string; createdAt: Date; body: string }[];
}

/** Dates and timestamps are written bare, as the values that they are. Every other string must read back as itself. */
const TIME_KEY = /_(date|at)$/;
/** Plain in YAML 1.2, but a boolean, a number, a date or a merge key to the YAML 1.1 parsers still in wide use. */
const MISREAD_BY_YAML_1_1 =
  /^(?:y|n|yes|no|on|off|=|<<|[-+]?[.\d][\w.:+-]*|[-+]?e[-+]?\d+|[-+]_[\w.]*|\d{4}-\d\d?-\d\d?[Tt ].*)$/i;
/** Not printable in YAML, or a line break or an error to some parsers. Only double quotes can spell them. */
const NEEDS_ESCAPE = /[\p{Cc}\u2028\u2029\ufeff\ufffe\uffff]/u;
/** Those of them that the library leaves raw even there. */
const LEFT_RAW = /[\u007f-\u009f\u2028\u2029\ufeff\ufffe\uffff]/g;

function frontmatterOf(fields: ExportedDocument['frontmatter']): string {
  const document = new Document(fields);
  visit(document, {
    Pair: (_, pair) => (TIME_KEY.test(String(pair.key)) ? visit.SKIP : undefined),
    Scalar(_, scalar: Scalar) {
      if (typeof scalar.value !== 'string') return;
      if (NEEDS_ESCAPE.test(scalar.value)) scalar.type = 'QUOTE_DOUBLE';
      else if (MISREAD_BY_YAML_1_1.test(scalar.value)) scalar.type = 'QUOTE_SINGLE';
    },
  });
  return document
    .toString({ lineWidth: 0, indentSeq: false, singleQuote: true, blockQuote: false, doubleQuotedAsJSON: true })
    .replace(LEFT_RAW, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

export function formatDocument({ frontmatter, title, body, comments }: ExportedDocument): string {
  const thread = comments.flatMap((comment) => [
    `### ${comment.author} (${formatTimestamp(comment.createdAt.toISOString())})`,
    comment.body,
  ]);
  const blocks = [
    `---\n${frontmatterOf(frontmatter)}---`,
    `# ${title}`,
    body,
    thread.length > 0 ? '## Comments' : '',
    ...thread,
  ];
  return blocks
    .filter(Boolean)
    .map((block) => (block.endsWith('\n') ? block : `${block}\n`))
    .join('\n');
}
