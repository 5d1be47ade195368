import { afterAll, expect, test } from 'vitest';
import { createStorage } from '../support/storage.ts';
import { startTracker } from '../support/tracker.ts';

// On PostgreSQL, a locale that sorts by language and lowers I to a dotless one. The embedded engine does neither.
const storage = await createStorage({ options: "template template0 locale_provider icu icu_locale 'tr-TR'" });
const tracker = await startTracker({ storage });
afterAll(() => tracker.stop().finally(storage.remove));
const ada = await tracker.user('ada');
const project = await ada.project();

const SORTED = ['10', '9', '_z', 'a b', 'a-c', 'Ab', 'b', 'Index', 'item', 'Zebra', '日本'];
const shuffled = [7, 2, 10, 5, 0, 9, 3, 8, 1, 6, 4].map((place) => SORTED[place]);

test.each(['module', 'label', 'folder'])('%s names sort by code point, ignoring case', async (kind) => {
  await ada.define(project, kind, ...shuffled);
  const { list } = (await ada.data(`{ project(identifier: "${project}") { list: ${kind}s { name } } }`)).project;
  expect(list.map(({ name }) => name)).toEqual(SORTED);
});

test('so do page titles', async () => {
  for (const title of shuffled) await ada.page(project, title);
  const { pages } = await ada.data(
    `{ pages(filter: { project: "${project}" }, orderBy: TITLE, direction: ASC) { nodes { title } } }`,
  );
  expect(pages.nodes.map(({ title }) => title)).toEqual(SORTED);
});

test('case is ignored in the same way in any locale', async () => {
  await tracker.user('IVY');
  expect((await ada.data('{ user(username: "ivy") { username } }')).user.username).toBe('IVY');
  const issue = await ada.issue(project, 'INVOICE');
  for (const mode of ['fts', 'literal']) expect(await ada.call('search', { query: 'invoice', mode })).toContain(issue);
});
