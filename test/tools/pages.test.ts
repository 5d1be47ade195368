import { describe, expect, test } from 'vitest';
import { historyOf, NOW, readPage, seqOf, teamForFile } from '../support/team.ts';

const { tracker, ada, bob, eve, root, project } = await teamForFile();
const app = await project();
await ada.define(app, 'folder', 'Ops', 'R&D');
await ada.define(app, 'label', 'infra', 'oncall');

const SIZE_NOTE =
  'Note: this page is 30,001 chars, over the 30,000-char read budget. Split it, or move old history to an archive page.';

describe('create_page', () => {
  test('pages are numbered apart from issues, and start as drafts with no folder', async () => {
    const key = await project();
    await ada.issue(key, 'First');
    const content = 'C:\\new\r\n  kept  \n';
    expect(await ada.call('create_page', { project: key, title: ' Runbook ', content })).toBe(
      `Created ${key}-DOC-1: Runbook`,
    );
    expect(await bob.call('get_page', { identifier: ` ${key.toLowerCase()}-doc-1 ` })).toBe(
      `${key}-DOC-1 — Runbook\nStatus: draft | Folder: none\nCreated: ${NOW} | Updated: ${NOW}\n\n${content}`,
    );
  });

  test('concurrent creations take distinct numbers', async () => {
    const key = await project();
    const pages = await Promise.all([1, 2, 3, 4, 5].map(() => ada.page(key, 'Twin')));
    expect(pages.sort()).toEqual([1, 2, 3, 4, 5].map((number) => `${key}-DOC-${number}`));
  });

  test.each([
    [{ title: '  ' }, 'blank'],
    [{ title: 'a\nb' }, 'single line'],
    [{ folder: 'Attic' }, "folder 'Attic' not found in project"],
    [{ labels: ['infra', 'nope'] }, "label 'nope' not found in project"],
    [{ status: 'done' }, "invalid status 'done'. Use draft, active, complete, or archived."],
  ])('%j is refused, on update too, and changes nothing', async (fields, phrase) => {
    const identifier = await ada.page(app, 'Steady');
    const before = await historyOf(ada, app);
    expect(await ada.refused('create_page', { project: app, title: 'T', ...fields })).toContain(phrase);
    expect(await ada.refused('update_page', { identifier, content: 'new', ...fields })).toContain(phrase);
    expect(await historyOf(ada, app)).toEqual(before);
  });

  test('workspace pages exist only for administrators, and have no folder or labels', async () => {
    const missing = await ada.refused('get_page', { identifier: 'DOC-1' });
    expect(await ada.refused('create_page', { title: 'Mine' })).toContain('administrator');
    expect(await root.refused('create_page', { title: 'T', folder: 'Ops' })).toContain('needs a project');
    expect(await root.refused('create_page', { title: 'T', labels: ['infra'] })).toContain('need a project');
    expect(await root.call('create_page', { title: 'Handbook', labels: [] })).toBe('Created DOC-1: Handbook');
    expect(await root.call('update_page', { identifier: 'doc-1', pinned: true })).toBe('Updated DOC-1: Handbook');
    expect(missing).toContain('page DOC-1 not found');
    expect(await ada.refused('get_page', { identifier: 'DOC-1' })).toBe(missing);
    expect(await ada.refused('update_page', { identifier: 'DOC-1', title: 'X' })).toBe(missing);
  });
});

describe('update_page', () => {
  test('it changes only what is passed, and clears with "" and []', async () => {
    const identifier = await ada.page(app, 'Old', {
      content: 'Body',
      folder: 'ops',
      status: ' ACTIVE ',
      labels: ['OnCall', 'infra', 'INFRA'],
    });
    expect(await ada.call('update_page', { identifier, title: 'New', pinned: true, folder: null, labels: null })).toBe(
      `Updated ${identifier}: New`,
    );
    expect(await ada.call('get_page', { identifier })).toBe(
      `📌 ${identifier} — New\nStatus: active | Folder: Ops\nCreated: ${NOW} | Updated: ${NOW}\nLabels: infra, oncall\n\nBody`,
    );
    await ada.call('update_page', { identifier, folder: 'R&amp;D', labels: ['oncall'] });
    expect(await ada.call('get_page', { identifier })).toMatch(/Folder: R&D\n.*\nLabels: oncall\n/);
    await ada.call('update_page', {
      identifier,
      folder: '',
      labels: [],
      pinned: false,
      content: '',
      status: 'archived',
    });
    expect(await ada.call('get_page', { identifier })).toBe(
      `${identifier} — New\nStatus: archived | Folder: none\nCreated: ${NOW} | Updated: ${NOW}`,
    );
  });

  test('seq moves with each field, but not on a read or a value set to itself', async () => {
    const identifier = await ada.page(app, 'Old');
    for (const change of [
      { title: 'New' },
      { content: 'x' },
      { status: 'complete' },
      { folder: 'Ops' },
      { labels: ['infra'] },
      { pinned: true },
    ]) {
      const before = await seqOf(ada, identifier);
      await ada.call('update_page', { identifier, ...change });
      const after = await seqOf(ada, identifier);
      await ada.call('update_page', { identifier, ...change });
      await ada.call('get_page', { identifier });
      expect([after > before, await seqOf(ada, identifier)]).toEqual([true, after]);
    }
  });

  test.each(['label', 'folder'])('seq moves when its %s is deleted', async (resource_type) => {
    await ada.define(app, resource_type, 'gone');
    const identifier = await ada.page(app, 'T', resource_type === 'label' ? { labels: ['gone'] } : { folder: 'gone' });
    const before = await seqOf(ada, identifier);
    await ada.call('delete', { resource_type, identifier: 'gone', project: app });
    expect(await ada.call('get_page', { identifier })).not.toContain('gone');
    expect(await seqOf(ada, identifier)).toBeGreaterThan(before);
  });

  test('of writers racing with one expected_seq, one wins and the others learn the current one', async () => {
    const identifier = await ada.page(app, 'Contested');
    const expected_seq = await seqOf(ada, identifier);
    const results = await Promise.all(
      ['a', 'b', 'c'].map((content) => ada.raw('update_page', { identifier, content, expected_seq })),
    );
    const actual_seq = await seqOf(ada, identifier);
    const lost = results.filter((result) => result.isError);
    expect(lost).toHaveLength(2);
    for (const { content, _meta } of lost) {
      expect(content[0].text).toContain(`current seq ${actual_seq}`);
      expect(_meta.error).toEqual({ code: 'update_conflict', retryable: false, details: { actual_seq } });
    }
  });

  test('every receipt notes stored content over the budget, counted in code points', async () => {
    const created = await ada.call('create_page', { project: app, title: 'Big', content: `${'😀'.repeat(30_000)}a` });
    const [identifier] = created.match(/\w+-DOC-\d+/);
    expect(created).toBe(`Created ${identifier}: Big\n${SIZE_NOTE}`);
    expect(await ada.call('update_page', { identifier, title: 'Big' })).toBe(
      `Updated ${identifier}: Big\n${SIZE_NOTE}`,
    );
    const edit = (old_string, new_string) => ada.call('edit_page', { identifier, old_string, new_string });
    expect(await edit('a', 'b')).toBe(`Edited ${identifier}: Big\n${SIZE_NOTE}`);
    expect(await edit('b', '')).toBe(`Edited ${identifier}: Big`);
  });
});

describe('edit_page', () => {
  test.each([
    ['inserts literally', 'a b', 'b', "$& $' $1", "a $& $' $1", false],
    ['deletes', 'a b', ' b', '', 'a', false],
    ['repairs both strings and nothing else', 'C:\\new a\nb', 'a\\nb', 'c\\td', 'C:\\new c\td', true],
    ['repairs the old string alone, silently', 'a\nb', 'a\\nb', 'c\n\\n', 'c\n\\n', false],
    ['repairs the new string alone', 'a', 'a', 'b\\nc', 'b\nc', true],
    ['repairs neither when the old string occurs as sent', 'C:\\new', '\\new', '\\temp', 'C:\\temp', false],
  ])('it %s', async (_, content, old_string, new_string, result, noted) => {
    const identifier = await ada.page(app, 'T', { content });
    const [receipt, ...notes] = (await ada.call('edit_page', { identifier, old_string, new_string })).split('\n');
    expect([receipt, notes]).toEqual([`Edited ${identifier}: T`, noted ? [expect.stringMatching(/^Note: /)] : []]);
    expect(await readPage(ada, identifier)).toBe(`\n${result}`);
  });

  test('it refuses what is empty, idle, missing or ambiguous', async () => {
    const identifier = await ada.page(app, 'Title', { content: 'x x x' });
    const refused = (old_string, new_string, field) =>
      ada.refused('edit_page', { identifier, old_string, new_string, field });
    expect(await refused('', 'y')).toContain('empty');
    expect(await refused('x', 'x')).toContain('must differ');
    expect(await refused('X', 'y')).toContain('old_string not found');
    expect(await refused('x', 'y')).toMatch(/matches 3 locations.*replace_all/);
    expect(await refused('Title', ' ', 'title')).toContain('blank');
    expect(await refused('x', 'y', 'description')).toContain('content or title');
    await ada.call('edit_page', { identifier, old_string: 'x', new_string: 'y', replace_all: true });
    expect(await readPage(ada, identifier)).toBe('\ny y y');
  });

  test('a title is never repaired', async () => {
    const identifier = await ada.page(app, 'Path');
    expect(await ada.call('edit_page', { identifier, field: 'title', old_string: 'Path', new_string: 'C:\\new' })).toBe(
      `Edited ${identifier}: C:\\new`,
    );
  });

  test('concurrent edits all land', async () => {
    const identifier = await ada.page(app, 'T', { content: 'abcde' });
    await Promise.all(
      [...'abcde'].map((old_string) =>
        ada.call('edit_page', { identifier, old_string, new_string: old_string.toUpperCase() }),
      ),
    );
    expect(await readPage(ada, identifier)).toBe('\nABCDE');
  });
});

test('writing takes maintainer, checked before anything that is stored', async () => {
  const key = await project();
  const identifier = await ada.page(key, 'T');
  const forbidden = "Error: Forbidden: requires at least 'maintainer' access to this project";
  expect(await bob.refused('create_page', { project: key, title: 'T', folder: 'Nope' })).toBe(forbidden);
  expect(await bob.refused('update_page', { identifier, expected_seq: 0 })).toBe(forbidden);
  expect(await bob.refused('edit_page', { identifier, old_string: 'nope', new_string: 'y' })).toBe(forbidden);
  await tracker.member(key, 'eve', 'maintainer');
  expect(await eve.call('update_page', { identifier, title: 'Hers' })).toBe(`Updated ${identifier}: Hers`);
});
