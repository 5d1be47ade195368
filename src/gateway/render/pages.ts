import { withCommas } from '../../text/characters.ts';
import type { PageReceiptFragment } from '../generated/graphql.ts';
import { graphql } from '../generated/index.ts';
import { lines } from './lines.ts';
import type { Links } from './links.ts';

graphql(`
  fragment PageReceipt on Page {
    identifier
    title
    length
  }
`);

/** In characters. It keeps an answer under the size at which agent harnesses cut tool output. */
export const READ_BUDGET = 30_000;

export const overBudget = (length: number): string =>
  `${withCommas(length)} chars, over the ${withCommas(READ_BUDGET)}-char read budget.`;

export const pinnedLink = (page: { identifier: string; pinned: boolean }, links: Links): string =>
  (page.pinned ? '📌 ' : '') + links.to(page);

export const pageReceipt = (verb: string, page: PageReceiptFragment, links: Links): string =>
  lines(
    `${verb} ${links.to(page)}: ${page.title}`,
    page.length > READ_BUDGET &&
      `Note: this page is ${overBudget(page.length)} Split it, or move old history to an archive page.`,
  );
