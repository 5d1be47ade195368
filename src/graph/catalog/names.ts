import {
  type Catalog,
  type CatalogKind,
  type CatalogRows,
  type LabelRow,
  labels,
  visibleLabels,
} from '../../db/catalog.ts';
import { echo } from '../../text/characters.ts';
import { decodeEntities, nameKey, nearestNames } from '../../text/names.ts';
import { notFound } from '../errors.ts';
import type { View } from '../view.ts';
import type { Subject, Write } from '../write/write.ts';

const SUGGESTED = 3;

/** Matches as sent, then once more as if a client had escaped the name for HTML. */
function matchName<Row extends { name: string; nameKey: string }>(
  kind: CatalogKind,
  rows: Row[],
  name: string,
  where: string,
): [Row, ...Row[]] {
  for (const key of [nameKey(name), nameKey(decodeEntities(name))]) {
    const [first, ...rest] = rows.filter((row) => row.nameKey === key);
    if (first) return [first, ...rest];
  }
  const closest = nearestNames(name, [...new Set(rows.map((row) => row.name))], SUGGESTED);
  const hint = closest.length > 0 ? `. Closest: ${closest.join(', ')}` : '';
  throw notFound(`${kind} '${echo(name)}' not found in ${where}${hint}`, { closest });
}

export const findNamed = async <Kind extends CatalogKind>(
  view: View,
  catalog: Catalog<Kind>,
  projectId: number,
  name: string,
): Promise<CatalogRows[Kind]> =>
  matchName(catalog.kind, await view.list(catalog.byProject, projectId), name, 'project')[0];

/** The labels of this name in every project that the caller can see. */
export const findLabelsAnywhere = async (view: View, name: string): Promise<LabelRow[]> =>
  matchName('label', await visibleLabels(view), name, 'projects you can see');

/** The id for a name that may be absent (keep) or null (clear). */
export const idOfNamed = async <Kind extends CatalogKind>(
  view: View,
  catalog: Catalog<Kind>,
  projectId: number,
  name: string | null | undefined,
): Promise<number | null | undefined> => (name == null ? name : (await findNamed(view, catalog, projectId, name)).id);

export async function labelIdsOf(view: View, projectId: number, names: string[] | null): Promise<number[]> {
  const ids = new Set<number>();
  for (const name of new Set(names)) ids.add((await findNamed(view, labels, projectId, name)).id);
  return [...ids];
}

/** Sorted by name. */
export const labelsOf = async (view: View, ids: number[]): Promise<LabelRow[]> =>
  (await view.getEach(labels.byIds, ids)).sort((a, b) => (a.nameKey < b.nameKey ? -1 : 1));

export const nameOf = async <Kind extends CatalogKind>(
  view: View,
  catalog: Catalog<Kind>,
  id: number | null,
): Promise<string | null> => (await view.find(catalog.byIds, id))?.name ?? null;

/** Logs each label gained and lost, and says whether there were any. */
export async function logLabels(write: Write, subject: Subject, before: number[], after: number[]): Promise<boolean> {
  const [added, removed] = await Promise.all([
    labelsOf(
      write,
      after.filter((id) => !before.includes(id)),
    ),
    labelsOf(
      write,
      before.filter((id) => !after.includes(id)),
    ),
  ]);
  for (const { name } of added) write.log(subject, { action: 'added', field: 'label', to: name });
  for (const { name } of removed) write.log(subject, { action: 'removed', field: 'label', from: name });
  return added.length + removed.length > 0;
}
