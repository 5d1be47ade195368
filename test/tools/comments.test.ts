import { describe, expect, test } from 'vitest';
import { connect } from '../support/client.ts';
import { historyOf, NOW, teamForFile } from '../support/team.ts';

const { tracker, ada, bob, eve, root, project } = await teamForFile();
const app = await project();
const agent = await tracker.agent('ada', 'claude');

const bodyIn = async (identifier) =>
  (await ada.call('list_comments', { identifier })).replace(/^.*?comment #\d+: /s, '');

describe('add_comment', () => {
  test.each(['issue', 'page'])('a viewer comments on any %s, and the text is stored as sent', async (kind) => {
    const identifier = await ada[kind](app, 'Topic');
    const content = ' C:\\new\n\tsecond line ';
    const receipt = await bob.call('add_comment', { identifier: identifier.toLowerCase(), content });
    const [id] = receipt.match(/\d+/);
    expect(receipt).toBe(`Comment #${id} added to ${identifier} by bob at ${NOW}`);
    expect(await ada.call('list_comments', { identifier })).toBe(
      `1 comment(s) on ${identifier}:\n[${NOW}] bob — comment #${id}: ${content}`,
    );
  });

  test('a body is not blank and holds 262,144 bytes, however it is written', async () => {
    const identifier = await ada.issue(app, 'Topic');
    const full = `${'é'.repeat(131_071)}ab`;
    const comment_id = await ada.comment(identifier, full);
    const tooLarge = 'too large (max 262144 bytes)';
    expect(await ada.refused('add_comment', { identifier, content: `${full}c` })).toContain(tooLarge);
    expect(await ada.refused('edit_comment', { comment_id, content: `${full}c` })).toContain(tooLarge);
    expect(await ada.refused('edit_comment', { comment_id, old_string: 'a', new_string: 'é' })).toContain(tooLarge);
    expect(await ada.refused('add_comment', { identifier, content: ' \n' })).toContain('blank');
    expect(await ada.refused('edit_comment', { comment_id, content: '' })).toContain('blank');
    expect(await ada.refused('edit_comment', { comment_id, old_string: full, new_string: ' ' })).toContain('blank');
    expect(await bodyIn(identifier)).toBe(full);
  });
});

describe('list_comments', async () => {
  const identifier = await ada.issue(app, 'Thread');
  const rows = [];
  for (const [client, name] of [
    [ada, 'ada (Ada King)'],
    [bob, 'bob'],
    [agent, 'claude-ada'],
    [bob, 'bob'],
  ])
    rows.push(`[${NOW}] ${name} — comment #${await client.comment(identifier, 'Hi')}: Hi`);
  await ada.call('update_issue', { identifier, status: 'done', evidence: 'All green' });
  rows.push(`[${NOW}] [verification] ada (Ada King) — comment #${Number(rows[3].match(/#(\d+)/)[1]) + 1}: All green`);
  const more = (count, offset) => `\n\n... ${count} more comment(s) — call again with offset=${offset}`;

  test.each([
    [{}, '5 comment(s) on ID:', [4, 3, 2, 1, 0], ''],
    [{ order: 'ASC', limit: 9999, offset: -3 }, '5 comment(s) on ID:', [0, 1, 2, 3, 4], ''],
    [{ limit: 2 }, 'Showing 2 most recent of 5 comment(s) on ID:', [4, 3], more(3, 2)],
    [{ limit: 0, order: 'asc' }, 'Showing 1 oldest of 5 comment(s) on ID:', [0], more(4, 1)],
    [{ limit: 2, offset: 2 }, 'Showing comments 3-4 of 5 on ID (newest first):', [2, 1], more(1, 4)],
    [{ offset: 3, order: 'asc' }, 'Showing comments 4-5 of 5 on ID (oldest first):', [3, 4], ''],
    [{ offset: 9 }, 'No comments in this range on ID (offset 9, 5 total).', [], ''],
    [{ author: ' @BOB ', limit: 1 }, 'Showing 1 most recent of 2 comment(s) on ID:', [3], more(1, 1)],
    [{ author: 'ada' }, '2 comment(s) on ID:', [4, 0], ''],
    [{ author: 'eve' }, 'No comments on ID.', [], ''],
  ])('%j', async (args, heading, places, end) => {
    expect(await bob.call('list_comments', { identifier, ...args })).toBe(
      [heading.replace('ID', identifier), ...places.map((place) => rows[place])].join('\n') + end,
    );
  });

  test('an unknown author or order is refused', async () => {
    expect(await ada.refused('list_comments', { identifier, author: 'zed' })).toContain("no user named 'zed'");
    expect(await ada.refused('list_comments', { identifier, order: 'up' })).toContain('asc or desc');
  });

  test('fifty come by default', async () => {
    const busy = await ada.issue(app, 'Busy');
    for (let count = 0; count < 51; count++) await ada.comment(busy, 'Hi');
    expect(await ada.call('list_comments', { identifier: busy })).toMatch(
      /^Showing 50 most recent of 51 .*offset=50$/s,
    );
  });

  test.each([
    ['plain text', '.', 9, [7, 2]],
    ['text that JSON doubles', '"', 5, [3, 2]],
    ['text that JSON makes six times longer', '\u0001', 2, [1, 1]],
  ])('2 MiB ends a page of %s, and the rest follows', async (_, unit, count, pages) => {
    const heavy = await ada.issue(app, 'Heavy');
    const ids = [];
    while (ids.length < count) ids.push(await ada.comment(heavy, unit.repeat(262_144)));
    const linked = await connect(tracker.url, ada.key, '');
    let offset = 0;
    for (const size of pages) {
      const result = await linked.raw('list_comments', { identifier: heavy, order: 'asc', offset });
      const { text } = result.content[0];
      expect(Buffer.byteLength(JSON.stringify(result))).toBeLessThanOrEqual(2 * 1024 * 1024);
      expect(text.match(/(?<=\[comment #)\d+/g).map(Number)).toEqual(ids.slice(offset, offset + size));
      offset += size;
      expect(text.endsWith(`(size budget reached) — call again with offset=${offset}`)).toBe(offset < count);
    }
  });
});

describe('edit_comment and delete_comment', () => {
  test('a comment is edited by string or whole, and only strings are repaired', async () => {
    const identifier = await ada.issue(app, 'Topic');
    const comment_id = await bob.comment(identifier, 'a a b');
    const edit = (args) => bob.call('edit_comment', { comment_id, ...args });
    const seq = async () => (await bob.data(`{ comment(id: ${comment_id}) { seq } }`)).comment.seq;
    const before = await seq();
    expect(await bob.refused('edit_comment', { comment_id, old_string: 'a', new_string: 'c' })).toContain(
      'matches 2 locations',
    );
    expect(await edit({ old_string: 'a', new_string: 'c', replace_all: true })).toBe(
      `Comment #${comment_id} edited at ${NOW}`,
    );
    expect(await seq()).toBeGreaterThan(before);
    expect(await edit({ old_string: ' b', new_string: '\\nd' })).toMatch(/\nNote: .*$/);
    expect(await bodyIn(identifier)).toBe('c c\nd');
    await edit({ content: 'C:\\new' });
    expect(await bodyIn(identifier)).toBe('C:\\new');
  });

  test.each([
    {},
    { old_string: 'a' },
    { new_string: 'b' },
    { replace_all: true },
    { content: 'c', old_string: 'a', new_string: 'b' },
    { content: 'c', new_string: '' },
    { content: 'c', replace_all: false },
  ])('%j is neither mode', async (args) => {
    const identifier = await ada.issue(app, 'Topic');
    await ada.refused('edit_comment', { comment_id: await ada.comment(identifier, 'a'), ...args });
    expect(await bodyIn(identifier)).toBe('a');
  });

  test('they take the author or an administrator: not a lead, an owner or an agent', async () => {
    const identifier = await ada.issue(app, 'Topic');
    for (const [author, other] of [
      [bob, ada],
      [agent, ada],
      [ada, agent],
    ]) {
      const comment_id = await author.comment(identifier, 'Mine');
      expect(await other.refused('edit_comment', { comment_id, content: 'Theirs' })).toContain('your own comments');
      expect(await other.refused('delete_comment', { comment_id })).toContain('your own comments');
      await root.call('edit_comment', { comment_id, content: 'Moderated' });
      expect(await (author === bob ? root : author).call('delete_comment', { comment_id })).toBe(
        `Comment #${comment_id} deleted from ${identifier}`,
      );
    }
    expect(await ada.call('list_comments', { identifier })).toBe(`No comments on ${identifier}.`);
  });

  test('a missing, deleted, trashed or hidden comment is not found', async () => {
    const [kept, trashed] = [await ada.issue(app, 'Kept'), await ada.issue(app, 'Trashed')];
    const [hidden, deleted, orphan] = [
      await ada.comment(kept, 'a'),
      await ada.comment(kept, 'b'),
      await ada.comment(trashed, 'c'),
    ];
    await ada.call('delete_comment', { comment_id: deleted });
    await ada.call('delete', { resource_type: 'issue', identifier: trashed });
    for (const [client, comment_id] of [
      [eve, hidden],
      [ada, deleted],
      [ada, orphan],
      [ada, -1],
      [ada, 2 ** 40],
    ]) {
      expect(await client.refused('delete_comment', { comment_id })).toBe(`Error: comment ${comment_id} not found`);
      expect(await client.refused('edit_comment', { comment_id, content: 'x' })).toBe(
        `Error: comment ${comment_id} not found`,
      );
    }
  });
});

describe('mentions', () => {
  const mentionsOn = async (identifier) =>
    (await historyOf(ada, identifier)).filter((entry) => entry.includes(' mentioned '));

  test('only people with a role are mentioned, once each, and an edit logs only newcomers', async () => {
    const identifier = await ada.page(app, 'Topic');
    const comment_id = await ada.comment(
      identifier,
      '(@BOB) @bob, @eve @root @me @claude-ada @nobody mail@ada.example x-@ada @ada_',
    );
    const entry = (name) => `comment #${comment_id} on ${identifier} mentioned @${name}`;
    expect(await mentionsOn(identifier)).toEqual([entry('bob')]);
    await ada.call('edit_comment', { comment_id, content: '@ada.' });
    await ada.call('edit_comment', { comment_id, old_string: '.', new_string: ' @bob' });
    expect(await mentionsOn(identifier)).toEqual([entry('bob'), entry('ada')]);
  });

  test('a comment holds 256 distinct names', async () => {
    const identifier = await ada.issue(app, 'Topic');
    const names = Array.from({ length: 255 }, (_, place) => `@u${place} @U${place}`).join(' ');
    await ada.comment(identifier, `${names} @bob`);
    expect(await ada.refused('add_comment', { identifier, content: `${names} @bob @ada` })).toContain('256');
    expect(await mentionsOn(identifier)).toHaveLength(1);
  });
});
