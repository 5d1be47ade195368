import type { IssueRow } from '../../db/issues.ts';
import { type RelationType, relatedIssues } from '../../db/relations.ts';
import type { View } from '../view.ts';

export type Relations = Record<'blocks' | 'blockedBy' | 'relatesTo' | 'duplicates' | 'duplicatedBy', IssueRow[]>;

/** The visible issues at the other end of an issue's relations. */
export async function relationsOf(view: View, issue: IssueRow): Promise<Relations> {
  const related = await view.list(relatedIssues, issue.id);
  const side = (type: RelationType, outward?: boolean): IssueRow[] =>
    related.filter((other) => other.type === type && (outward ?? other.outward) === other.outward);
  return {
    blocks: side('blocks', true),
    blockedBy: side('blocks', false),
    relatesTo: side('relates_to'),
    duplicates: side('duplicate', true),
    duplicatedBy: side('duplicate', false),
  };
}
