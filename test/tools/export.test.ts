import { describe, expect, test } from 'vitest';
import { connect } from '../support/client.ts';
import { NOW, teamForFile } from '../support/team.ts';

const { tracker, ada, bob, root, project } = await teamForFile();
const linked = await connect(tracker.url, bob.key, '');

const exported = (identifier, args) => bob.call('export', { identifier, ...args });
const documentsIn = (text) => text.match(/(?<=^identifier: ).*/gm);
const TIMES = `created_at: ${NOW}\nupdated_at: ${NOW}`;

test('an issue is frontmatter, title, description and comments, with no generated links', async () => {
  const key = await project();
  await ada.define(key, 'label', 'infra');
  const issue = await ada.issue(key, 'Export: stream it', {
    description: 'The description.',
    status: 'active',
    priority: 'medium',
    labels: ['infra'],
    target_date: '2031-11-01',
  });
  const other = await ada.issue(key, 'Other');
  await ada.call('link_issues', { source: issue, target: other, relation_type: 'blocks' });
  await ada.comment(issue, 'First');
  await bob.comment(issue, 'Second\n');
  expect(await linked.call('export', { identifier: issue })).toBe(`---
identifier: ${issue}
title: 'Export: stream it'
project: ${key}
status: active
priority: medium
module: null
labels:
- infra
blocks:
- ${other}
blocked_by: []
relates_to: []
start_date: null
target_date: 2031-11-01
${TIMES}
---

# Export: stream it

The description.

## Comments

### Ada King (${NOW})

First

### bob (${NOW})

Second
`);
});

test('duplicates and assignees appear when set, and hidden relations do not', async () => {
  const [key, secret] = [await project(), await ada.project()];
  await ada.define(key, 'module', 'no');
  const [copy, original] = [
    await ada.issue(key, '1.10', { module: 'no', assignees: ['bob'] }),
    await ada.issue(key, 'Original'),
  ];
  await ada.call('link_issues', { source: copy, target: original, relation_type: 'duplicate' });
  await ada.call('link_issues', { source: await ada.issue(secret, 'Secret'), target: copy, relation_type: 'blocks' });
  const text = await exported(copy);
  expect(text).toContain("title: '1.10'\n");
  expect(text).toContain(
    `module: 'no'\nlabels: []\nassignees:\n- bob\nblocks: []\nblocked_by: []\nrelates_to: []\nduplicates:\n- ${original}\nstart_date`,
  );
  expect(await exported(original)).toContain(`relates_to: []\nduplicated_by:\n- ${copy}\nstart_date`);
  expect(await ada.call('export', { identifier: copy })).toContain(`blocked_by:\n- ${secret}-1\n`);
});

test('a page has its own fields and comments, and a workspace page no project', async () => {
  const key = await project();
  await ada.define(key, 'folder', 'Ops');
  const page = await ada.page(key, 'Runbook', { content: '## Restore\n', folder: 'Ops' });
  await bob.comment(page, 'Works');
  expect(await exported(page)).toBe(
    `---\nidentifier: ${page}\ntitle: Runbook\nproject: ${key}\nstatus: draft\nfolder: Ops\nlabels: []\npinned: false\n${TIMES}\n---\n\n# Runbook\n\n## Restore\n\n## Comments\n\n### bob (${NOW})\n\nWorks\n`,
  );
  expect(await root.call('export', { identifier: await root.page(undefined, 'Handbook') })).toContain(
    '\nproject: null\n',
  );
});

describe('a project', async () => {
  const key = await project();
  const pages = [await ada.page(key, 'B'), await ada.page(key, 'A')];
  const [first, deleted, third] = await ada.issues(key, Array(3).fill({ title: 'T' }));
  await ada.call('delete', { resource_type: 'issue', identifier: deleted });
  const totals = `Project ${key} export: 2 issue(s) and 2 page(s), 4 document(s).`;

  test('lists live issues, then pages, each by number', async () => {
    const documents = await Promise.all([first, third, ...pages].map((identifier) => exported(identifier)));
    expect(await exported(key)).toBe(`${totals} Documents 1-4 follow.\n\n${documents.join('\n')}`);
    expect(await exported(key, { limit: 2, offset: 1 })).toBe(
      `${totals} Documents 2-3 follow.\n\n${documents[1]}\n${documents[2]}\n... 1 more document(s); call export with identifier="${key}" and offset=3`,
    );
    expect(documentsIn(await exported(key, { offset: 3 }))).toEqual([pages[1]]);
    expect(await exported(key, { offset: 9 })).toBe(`${totals} Nothing at offset=9.`);
  });

  test('alone takes limit and offset', async () => {
    for (const args of [
      { identifier: first, limit: 1 },
      { identifier: pages[0], offset: 0 },
    ])
      expect(await bob.refused('export', args)).toContain('only to a project');
  });

  test('gives nothing when empty, 20 by default and 100 at most', async () => {
    const busy = await project();
    expect(await exported(busy)).toBe(`Project ${busy} export: 0 issue(s) and 0 page(s), 0 document(s).`);
    const issues = await ada.issues(busy, Array(101).fill({ title: 'T' }));
    expect(documentsIn(await exported(busy))).toEqual(issues.slice(0, 20));
    expect(documentsIn(await exported(busy, { limit: 999 }))).toEqual(issues.slice(0, 100));
  });

  test('stops at 256 KiB of documents to the byte, but always gives one', async () => {
    const heavy = await project();
    const [one, two] = [await ada.issue(heavy, 'T'), await ada.page(heavy, 'T', { content: '.' })];
    await ada.comment(one, 'é'.repeat(100_000));
    const huge = await ada.page(heavy, 'T', { content: '.'.repeat(300_000) });
    const room = 256 * 1024 - Buffer.byteLength((await exported(one)) + (await exported(two))) + 1;
    const read = async (offset) => {
      const text = await linked.call('export', { identifier: heavy, offset });
      return [documentsIn(text), text.split('\n').at(-1)];
    };
    const stop = (next) =>
      `... ${3 - next} more document(s) (size budget reached); call export with identifier="${heavy}" and offset=${next}`;
    await ada.call('update_page', { identifier: two, content: '.'.repeat(room) });
    expect(await read(0)).toEqual([[one, two], stop(2)]);
    await ada.call('update_page', { identifier: two, content: '.'.repeat(room + 1) });
    expect(await read(0)).toEqual([[one], stop(1)]);
    expect(await read(2)).toEqual([[huge], '']);
  });
});
