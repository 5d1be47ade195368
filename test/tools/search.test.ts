import { describe, expect, test } from 'vitest';
import { teamForFile, upload } from '../support/team.ts';

const { tracker, ada, bob, eve, root, project } = await teamForFile();

const NOTHING = 'No results found.';
const PARTIAL = 'No result contains every word; showing partial matches';

const hitsIn = (text) => Array.from(text.matchAll(/^- (?:\[\w+\] )?(comment #\d+|\S+)/gm), (match) => match[1]);

/** A new project, and searches within it. */
async function corpus() {
  const key = await project();
  const search = (query, args) => bob.call('search', { query, project: key, ...args });
  return { key, search, hits: async (query, args) => hitsIn(await search(query, args)) };
}

describe('the four kinds', async () => {
  const { key, search, hits } = await corpus();
  const issue = await ada.issue(key, 'Archive it', { description: 'Buffers the whole\narchive' });
  const file = await upload(ada, 'restore.log', 'archive opened', { entity: issue });
  const page = await ada.page(key, 'Runbook', { content: `Restore from the archives /api/attachments/${file}` });
  const comment = await ada.comment(issue, 'the archive is intact');
  const rows = {
    issue: `- [issue] ${issue} Archive it — Buffers the whole **archive**`,
    comment: `- comment #${comment} on ${issue} — the **archive** is intact`,
    page: `- [page] ${page} Runbook — Restore from the **archives** /api/attachments/${file}`,
    attachment: `- [attachment] restore.log (#${file}) on ${issue}: **archive** opened`,
  };

  test('titles come first and attachments last, once each', async () => {
    expect(await search('archive')).toBe(`4 results:\n${Object.values(rows).join('\n')}`);
  });

  test.each(Object.keys(rows))('result_type=%s', async (result_type) => {
    expect(await search('archive', { result_type })).toBe(`1 results:\n${rows[result_type]}`);
  });

  test('the count is of rows shown, and the hint comes only when more remain', async () => {
    expect(await search('archive', { limit: -5, offset: 1 })).toBe(
      `1 results:\n${rows.comment}\n\n... more results available — call again with offset=2`,
    );
    expect(await search('archive', { limit: 1, offset: 3 })).toBe(`1 results:\n${rows.attachment}`);
    expect(await search('archive', { offset: 1e12 })).toBe(NOTHING);
  });

  test('words match as prefixes, in any order, across title and body', async () => {
    expect(await hits('REST  runb')).toEqual([page]);
    expect(await hits('log')).toEqual(['restore.log']);
    expect(await search('rchive')).toBe(NOTHING);
  });
});

describe('words', async () => {
  const { key, search, hits } = await corpus();
  const [plain, accented, japanese, code] = await ada.issues(key, [
    { title: 'cafe or the rest' },
    { title: 'CAFÉ ⚠️Warning' },
    { title: '明日は東京都へ行きます' },
    { title: 'Code', description: "100% of snake_case in C:\\dir, isn't it" },
  ]);

  test.each([
    ['café', [plain, accented]],
    ['cafe', [plain, accented]],
    ['cafe OR', [plain]],
    ['the', [plain]],
    ['-rest !cafe*', [plain]],
    ['warning', [accented]],
    ['東京', [japanese]],
    ['す', [japanese]],
    ['京都へ行き', [japanese]],
    ['京東', []],
    ['"case" (snake) isn\'t\\', [code]],
    ['snake-oil', []],
    ['&|!:* ⚠️', []],
    ['', []],
  ])('%j', async (query, expected) => {
    const text = await search(query);
    expect([hitsIn(text).sort(), text.includes(PARTIAL)]).toEqual([expected, false]);
  });

  test.each([
    ['0% O', [code]],
    ['e_c', [code]],
    [':\\D', [code]],
    ['%', [code]],
    ['c_fe', []],
    ['afé', [accented]],
    ['cafe missing', []],
    ['code\n100', []],
  ])('literal %j', async (query, expected) => {
    expect(await hits(query, { mode: 'literal' })).toEqual(expected);
  });

  test('a query holds 4,096 bytes, or 256 in literal mode', async () => {
    const words = Array.from({ length: 1000 }, (_, place) => (place + 36 ** 2 * 26).toString(36)).join(' ');
    expect(await hits(`${words} warning`.padEnd(4096))).toEqual([accented]);
    expect(await search('a-'.repeat(2048))).toBe(NOTHING);
    expect(await search('é'.repeat(128), { mode: 'literal' })).toBe(NOTHING);
    expect(await bob.refused('search', { query: `${'é'.repeat(2048)}a` })).toContain('4096');
    expect(await bob.refused('search', { query: `${'é'.repeat(128)}a`, mode: 'literal' })).toContain('256');
  });
});

test('recent and literal results put the last updated first', async () => {
  const { key, hits } = await corpus();
  const first = await ada.issue(key, 'One', { description: 'lantern' });
  tracker.clock.advance(1000);
  const second = await ada.page(key, 'Lantern');
  tracker.clock.advance(1000);
  await ada.call('update_issue', { identifier: first, priority: 'high' });
  expect(await hits('lantern')).toEqual([second, first]);
  expect(await hits('lantern', { sort: 'recent' })).toEqual([first, second]);
  expect(await hits('antern', { mode: 'literal' })).toEqual([first, second]);
});

test.each([2, 4, 6, 9])('of %i words, a match that holds more always ranks higher', async (count) => {
  const { key, hits } = await corpus();
  const words = Array.from({ length: count }, (_, place) => `w${place}x`);
  // Oldest first, with ever fewer words, taken from either end.
  const held = words.slice(1).map((_, lost) => (lost % 2 ? words.slice(lost + 1) : words.slice(0, -lost - 1)));
  const issues = await ada.issues(
    key,
    held.map((some) => ({ title: 'Untitled', description: some.join(' ') })),
  );
  expect(await hits(words.join(' '))).toEqual(issues);
});

test('the snippet of a long page shows a match that is spelled with accents', async () => {
  const { key, search } = await corpus();
  await ada.page(key, 'Menu', {
    content: `${'filler '.repeat(20_000)}the Crème Bru\u0302lée is gone ${'filler '.repeat(500)}`,
  });
  expect(await search('creme')).toContain('the **Crème** ');
  expect(await search('brulee')).toContain(' **Bru\u0302lée** is gone');
});

test('partial matches rank by words held, and every page says that they are partial', async () => {
  const { key, search } = await corpus();
  const [two, one] = await ada.issues(key, [{ title: 'Pair', description: 'red green' }, { title: 'red red red' }]);
  expect(await search('red green blue', { limit: 1 })).toContain(
    `${PARTIAL} ranked by relevance.\n1 results:\n- [issue] ${two} Pair — **red** **green**\n`,
  );
  expect(await search('red green blue', { offset: 1 })).toContain(
    `${PARTIAL} ranked by relevance.\n1 results:\n- [issue] ${one}`,
  );
  expect(await search('red green blue', { sort: 'recent' })).toContain(
    `${PARTIAL} most recent first.\n2 results:\n- [issue] ${one}`,
  );
  expect(await search('red green', { offset: 1 })).toBe(NOTHING);
  expect(await search('teal blue')).toBe(NOTHING);
  await ada.comment(one, 'red green blue');
  expect(await search('red green blue')).not.toContain(PARTIAL);
  expect(await search('red green blue', { result_type: 'issue' })).toContain(PARTIAL);
});

test('hidden records influence nothing', async () => {
  const secret = await eve.project();
  const hidden = await eve.issue(secret, 'quartz zircon');
  const file = await upload(eve, 'quartz.txt', 'zircon', { entity: hidden });
  const workspace = await root.page(undefined, 'quartz zircon');
  await upload(bob, 'quartz-unlinked.txt', 'zircon');
  const { key } = await corpus();
  const visible = await ada.issue(key, 'quartz');
  expect(await bob.call('search', { query: 'quartz zircon' })).toBe(
    `${PARTIAL} ranked by relevance.\n1 results:\n- [issue] ${visible} quartz — **quartz**`,
  );
  expect(hitsIn(await root.call('search', { query: 'quartz zircon' })).sort()).toEqual([
    workspace,
    hidden,
    'quartz.txt',
  ]);
  for (const [client, scope] of [
    [bob, secret],
    [bob, 'NOPE'],
    [root, 'NOPE'],
  ])
    expect(await client.call('search', { query: 'quartz', project: scope })).toBe(NOTHING);
  await root.comment(visible, `/api/attachments/${file}`);
  expect(await bob.call('search', { query: 'zircon' })).toBe(
    `1 results:\n- [attachment] quartz.txt (#${file}) on ${visible}: **zircon**`,
  );
});

test('the index follows each edit and deletion', async () => {
  const { key, hits } = await corpus();
  const [issue, page] = [
    await ada.issue(key, 'alpha', { description: 'body' }),
    await ada.page(key, 'alpha', { content: 'body' }),
  ];
  const comment_id = await ada.comment(issue, 'alpha');
  await ada.call('update_issue', { identifier: issue, title: 'beta' });
  await ada.call('update_page', { identifier: page, title: 'beta' });
  await ada.call('edit_comment', { comment_id, content: 'beta' });
  expect([await hits('alpha'), (await hits('beta body')).sort()]).toEqual([[], [issue, page]]);
  await ada.call('delete_comment', { comment_id });
  await ada.comment(page, 'beta');
  await upload(ada, 'beta.txt', 'beta', { entity: page });
  await ada.call('delete', { resource_type: 'page', identifier: page });
  expect([await hits('beta'), await hits('beta', { mode: 'literal' })]).toEqual([[issue], [issue]]);
  await ada.issue(key, 'doomedword');
  await ada.call('delete', { resource_type: 'project', identifier: key });
  expect(await root.call('search', { query: 'doomedword' })).toBe(NOTHING);
});

test('paging reaches each of 260 matches once, titles first', async () => {
  const { key, hits } = await corpus();
  const titled = await ada.issues(
    key,
    Array.from({ length: 130 }, (_, place) => ({ title: `common ${'pad '.repeat(place % 5)}` })),
  );
  const others = await ada.issues(
    key,
    Array.from({ length: 130 }, (_, place) => ({ title: 'Other', description: 'common '.repeat(1 + (place % 4)) })),
  );
  expect(await hits('common')).toHaveLength(20);
  for (const [query, args] of [
    ['common', {}],
    ['common absent', {}],
    ['common', { sort: 'recent' }],
    ['common', { mode: 'literal' }],
  ]) {
    const paged = [];
    for (let offset = 0; offset < 260; offset += 70) paged.push(...(await hits(query, { ...args, limit: 70, offset })));
    expect(paged).toEqual(await hits(query, { ...args, limit: 9999 }));
    expect(paged.toSorted()).toEqual([...titled, ...others].sort());
    if (!args.sort && !args.mode) expect(paged.slice(0, 130).sort()).toEqual(titled.toSorted());
  }
});

test('a page with more distinct terms than one tsvector holds is found by all of them', async () => {
  const { key, search, hits } = await corpus();
  const words = Array.from({ length: 70_000 }, (_, place) => `term${String(place).padStart(12, '0')}`);
  const page = await ada.page(key, 'Glossary', { content: `${words.join('\n')} ${'x'.repeat(5000)}` });
  const [first, middle, last] = [0, 40_000, 69_999].map((place) => words[place]);
  expect(await search(middle)).toMatch(
    new RegExp(`^1 results:\\n.* — \\.\\.\\.term.* \\*\\*${middle}\\*\\* .*\\d\\.\\.\\.$`),
  );
  expect(await search(`${last} glossary ${first} ${middle}`)).toMatch(/^1 results:/);
  expect(await search(`${last} absent`)).toContain(PARTIAL);
  expect([await hits(last.slice(4), { mode: 'literal' }), await hits('x'.repeat(4000))]).toEqual([[page], [page]]);
});

test('a snippet is one line of about 32 words', async () => {
  const { key, search } = await corpus();
  await ada.issue(key, 'Long', { description: `${'one\n'.repeat(100)}needle\n${'two\n'.repeat(100)}` });
  const [, snippet] = (await search('needle')).split(' — ');
  expect(snippet).toMatch(/^\.\.\.(one )+\*\*needle\*\*( two)+\.\.\.$/);
  expect(snippet.split(' ')).toHaveLength(32);
});

test('a text file over 512 KiB is found by its name only', async () => {
  const { key, hits } = await corpus();
  const entity = await ada.issue(key, 'Logs');
  await upload(ada, 'small.log', 'inside'.padStart(512 * 1024), { entity });
  await upload(ada, 'large.log', 'inside'.padStart(512 * 1024 + 1), { entity });
  expect([await hits('inside'), await hits('large')]).toEqual([['small.log'], ['large.log']]);
});
