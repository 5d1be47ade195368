import { bodiesByIds } from '../../db/documents.ts';
import { currentSeq } from '../../db/ledgers.ts';
import { contentAt } from '../../db/page-versions.ts';
import type { PageRow } from '../../db/pages.ts';
import type { Reader } from '../../db/sql.ts';
import { echo, withCommas } from '../../text/characters.ts';
import { unifiedDiff } from '../../text/diff.ts';
import { findHeadings, formatHeading, type Heading, headingLabel, outlineOf } from '../../text/outline.ts';
import { bodyOf } from '../documents/text.ts';
import { invalid, notFound } from '../errors.ts';
import type { View } from '../view.ts';

const LISTED_CANDIDATES = 50;

async function outlinesByIds(reader: Reader, ids: number[]): Promise<{ id: number; sections: Heading[] }[]> {
  return (await bodiesByIds(reader, ids)).map(({ id, body }) => ({ id, sections: outlineOf(body) }));
}

export const sectionsOf = async (view: View, page: PageRow): Promise<Heading[]> =>
  (await view.get(outlinesByIds, page.id)).sections;

function describeCandidate(section: Heading): string {
  const under = section.parent ? ` under "${headingLabel(section.parent.text)}"` : '';
  return `- ${formatHeading(section)} [${section.anchor}]${under} (${withCommas(section.length)} chars)`;
}

export async function findSection(view: View, page: PageRow, heading: string): Promise<Heading> {
  const matches = findHeadings(await sectionsOf(view, page), heading);
  const [section] = matches;
  if (!section)
    throw notFound(`no heading in ${page.identifier} matches "${echo(heading)}". List them with outline=true.`);
  if (matches.length === 1) return section;
  const listed = matches.slice(0, LISTED_CANDIDATES);
  const lines = [
    `"${echo(heading)}" matches ${matches.length} headings. Pass one's anchor:`,
    ...listed.map(describeCandidate),
  ];
  if (matches.length > listed.length)
    lines.push(`... ${matches.length - listed.length} more; list them with outline=true`);
  throw invalid(lines.join('\n'), { anchors: listed.map((each) => each.anchor) });
}

/** Null when either seq has not been issued yet, or lies before the oldest version that is kept. */
export async function diffSince(view: View, page: PageRow, seq: number, until?: number): Promise<string | null> {
  const [issued, before, now] = await Promise.all([
    currentSeq(view.sql),
    contentAt(view.sql, page.id, seq),
    until === undefined ? bodyOf(view, page) : contentAt(view.sql, page.id, until),
  ]);
  return Math.max(seq, until ?? 0) > issued || before === undefined || now === undefined
    ? null
    : unifiedDiff(before, now);
}
