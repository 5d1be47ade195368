import { describe, expect, test } from 'vitest';
import { NOW, teamForFile, upload } from '../support/team.ts';

const { tracker, ada, bob, eve, root, project } = await teamForFile();

const embed = (...ids) => ids.map((id) => `[file](/api/attachments/${id})`).join(' ');

/** The places of each file in a listing, by id. */
async function placesIn(scope, client = ada) {
  const rows = (await client.call('list_attachments', scope)).split('\n').slice(1);
  return Object.fromEntries(rows.map((row) => row.split(' | ')).map((cells) => [cells[0], cells.at(-1)]));
}

async function canRead(client, attachment_id) {
  const { isError, content } = await client.raw('get_attachment', { attachment_id });
  if (isError) expect(content[0].text).toBe(`Error: attachment ${attachment_id} not found`);
  return !isError;
}

const readersOf = (id) => Promise.all([ada, bob, eve, root].map((client) => canRead(client, id)));

test('a listing is oldest first, and files on comments are listed under the project only', async () => {
  const key = await project();
  const issue = await ada.issue(key, 'T');
  expect(await bob.call('list_attachments', { project: key })).toBe(`No attachments on ${key}.`);
  const comment_id = await ada.comment(issue, 'See this');
  expect(await ada.call('upload_attachment', { filename: 'a.log', content_base64: 'YQ==', entity: issue })).toMatch(
    /: a\.log \(text\/plain, 1 B\), linked\.\n/,
  );
  const second = await upload(bob, 'b.log', 'b', { comment_id });
  const page = await ada.page(key, 'T', { content: embed(second - 1) });
  const row = `${second - 1} | a.log | text/plain | 1 B | ada | ${NOW} | ${issue},${page}`;
  expect(await bob.call('list_attachments', { project: key })).toBe(
    `2 attachment(s) on ${key}:\n${row}\n${second} | b.log | text/plain | 1 B | bob | ${NOW} | ${issue}#c${comment_id}`,
  );
  for (const entity of [issue, page])
    expect(await bob.call('list_attachments', { entity })).toBe(`1 attachment(s) on ${entity}:\n${row}`);
  for (const scope of [{}, { entity: issue, project: key }])
    expect(await bob.refused('list_attachments', scope)).toContain('exactly one');
});

test('attaching takes one target, and maintainer for an issue or page', async () => {
  const entity = await ada.issue(await project(), 'T');
  const comment_id = await ada.comment(entity, 'Hi');
  const refused = (client, target) =>
    client.refused('upload_attachment', { filename: 'a', content_base64: 'YQ==', ...target });
  expect(await refused(ada, { entity, comment_id })).toContain('not both');
  expect(await refused(bob, { entity })).toContain("'maintainer'");
  expect(await refused(eve, { comment_id })).toBe(`Error: comment ${comment_id} not found`);
});

describe('linking by text', () => {
  test.each([
    [
      'an issue',
      (key, text) => ada.issue(key, 'T', { description: text }),
      (identifier, edit) => ada.call('edit_issue', { identifier, ...edit }),
    ],
    [
      'a page',
      (key, text) => ada.page(key, 'T', { content: text }),
      (identifier, edit) => ada.call('edit_page', { identifier, ...edit }),
    ],
    [
      'a comment',
      async (key, text) => ada.comment(await ada.issue(key, 'T'), text),
      (comment_id, edit) => ada.call('edit_comment', { comment_id, ...edit }),
    ],
  ])('the links of %s follow its references', async (_, create, edit) => {
    const key = await project();
    const [first, second] = [await upload(ada, 'a', 'same'), await upload(ada, 'b', 'same')];
    const holder = await create(key, embed(first, first, 999_999));
    expect([await readersOf(first), await readersOf(second)]).toEqual([
      [true, true, false, true],
      [true, false, false, true],
    ]);
    await edit(holder, { old_string: embed(first, first), new_string: embed(second) });
    expect(Object.keys(await placesIn({ project: key }))).toEqual([String(second)]);
    expect(await readersOf(first)).toEqual([true, false, false, true]);
  });

  test('a file attached directly survives unrelated edits', async () => {
    const key = await project();
    const identifier = await ada.page(key, 'T', { content: 'a' });
    const comment_id = await ada.comment(identifier, 'a');
    const ids = [await upload(ada, 'a', 'a', { entity: identifier }), await upload(ada, 'b', 'b', { comment_id })];
    await ada.call('edit_comment', { comment_id, content: embed(ids[0]) });
    await ada.call('edit_comment', { comment_id, content: 'b' });
    await ada.call('update_page', { identifier, content: 'b' });
    expect(await placesIn({ project: key })).toEqual({
      [ids[0]]: identifier,
      [ids[1]]: `${identifier}#c${comment_id}`,
    });
  });

  test('only the uploader or an administrator brings a file into a project', async () => {
    const [home, other] = [await project(), await eve.project()];
    await tracker.member(other, 'bob', 'maintainer');
    const issue = await ada.issue(home, 'T');
    const id = await upload(ada, 'a', 'a', { entity: issue });
    for (const writer of [eve, bob]) await writer.issue(other, 'T', { description: embed(id) });
    expect([await placesIn({ project: other }, eve), await canRead(eve, id)]).toEqual([{}, false]);
    const comment = await bob.comment(issue, embed(id));
    const page = await root.page(other, 'T', { content: embed(id) });
    expect(await placesIn({ project: home })).toEqual({ [id]: `${issue},${issue}#c${comment}` });
    expect([await placesIn({ project: other }, eve), await canRead(eve, id)]).toEqual([{ [id]: page }, true]);
  });

  test('links from deleted records do not count', async () => {
    const key = await project();
    const [kept, trashed] = [await ada.issue(key, 'T'), await ada.issue(key, 'T')];
    const comment_id = await ada.comment(kept, 'a');
    const ids = [];
    for (const target of [{ comment_id }, { entity: trashed }, { comment_id: await ada.comment(trashed, 'a') }])
      ids.push(await upload(ada, 'a', 'a', target));
    await ada.call('delete_comment', { comment_id });
    await ada.call('delete', { resource_type: 'issue', identifier: trashed });
    await bob.comment(kept, embed(...ids));
    expect(await placesIn({ project: key })).toEqual({});
    for (const id of ids) expect(await readersOf(id)).toEqual([true, false, false, true]);
  });

  test('a text holds 256 references', async () => {
    const key = await project();
    const ids = Array.from({ length: 257 }, (_, place) => 900_000 + place);
    const identifier = await ada.page(key, 'T', { content: embed(...ids.slice(1)) });
    const content = embed(...ids);
    for (const [tool, args] of [
      ['update_page', { identifier, content }],
      ['add_comment', { identifier, content }],
      ['create_issue', { project: key, title: 'T', description: content }],
    ])
      expect(await ada.refused(tool, args)).toContain('max 256');
  });
});
