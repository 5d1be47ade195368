import { describe, expect, test } from 'vitest';
import { eventually, hasBrowser } from '../support/browser.ts';
import { button, fromMenu, hold, pick, region, stageForSuite, textbox } from '../support/stage.ts';

describe.skipIf(!hasBrowser)('writing while others write', () => {
  const stage = stageForSuite();
  const stored = (issue, selection) => stage.stored('issue', issue, selection);
  const update = (identifier, fields) => stage.agent.call('update_issue', { identifier, ...fields });

  test('a conflicting save keeps the text and shows both versions, each time', async () => {
    const { page, issue } = await stage.openIssue({ description: 'Original' });
    await button(page, 'Edit description').click();
    const editor = textbox(page, 'Description');
    await editor.fill('Mine');
    await update(issue, { description: 'Theirs' });
    await button(page, 'Save').click();
    const conflict = region(page, 'Conflict');
    expect(await conflict.locator('del, ins').first().innerText()).toBe('-Original');
    expect(await conflict.getByText('Theirs', { exact: true }).count()).toBe(1);
    expect(await editor.innerText()).toBe('Mine');

    await update(issue, { description: 'Theirs again' });
    await button(page, 'Replace theirs with mine').click();
    await conflict.getByText('Theirs again', { exact: true }).waitFor();
    expect(await stored(issue, 'description')).toEqual({ description: 'Theirs again' });
    await button(page, 'Replace theirs with mine').click();
    await region(page, 'Description').getByText('Mine').waitFor();
    expect(await stored(issue, 'description')).toEqual({ description: 'Mine' });
  });

  test('a change to another field is no conflict, and typing during a save is kept with its line endings', async () => {
    const { page, issue } = await stage.openIssue({ description: 'One 😀\r\nTwo' });
    await button(page, 'Edit description').click();
    await textbox(page, 'Description').press('End');
    await page.keyboard.type('!\nMore');
    const saves = await hold(page, 'UpdateIssue');
    await page.keyboard.press('Control+Enter');
    await saves.arrived;
    await update(issue, { priority: 'high' });
    await page.keyboard.type(' still');
    saves.release();
    await eventually(() => stored(issue, 'description priority')).toEqual({
      description: 'One 😀!\r\nMore\r\nTwo',
      priority: 'HIGH',
    });
    await page.getByRole('button', { name: 'Save' }).and(page.locator('[aria-busy=false]')).click();
    await button(page, 'Edit description').waitFor();
    expect(await stored(issue, 'description')).toEqual({ description: 'One 😀!\r\nMore still\r\nTwo' });
  });

  test('two tabs share a draft, and mixed line endings are left as they are', async () => {
    const { page, issue } = await stage.openIssue({ description: 'a\r\nb\nc\rd' });
    await button(page, 'Edit description').click();
    await textbox(page, 'Description').pressSequentially('1');
    const other = await page.context().newPage();
    await other.goto(page.url());
    await textbox(other, 'Description').press('Control+End');
    await other.keyboard.type('2');
    await eventually(() => textbox(page, 'Description').innerText()).toMatch(/d2$/);
    await button(page, 'Save').click();
    await button(other, 'Edit description').waitFor();
    expect(await stored(issue, 'description')).toEqual({ description: '1a\r\nb\nc\rd2' });
  });

  test('a title is not saved over one that arrived during the save', async () => {
    const { page, issue } = await stage.openIssue();
    const saves = await hold(page, 'UpdateIssue');
    await textbox(page, 'Title').fill('My title');
    await page.keyboard.press('Enter');
    await saves.arrived;
    await update(issue, { title: 'Their title' });
    saves.release();
    await page.getByText('the title became “Their title”').waitFor();
    expect(await textbox(page, 'Title').inputValue()).toBe('My title');
    expect(await stored(issue, 'title')).toEqual({ title: 'Their title' });
    await button(page, 'Save mine').click();
    await eventually(() => stored(issue, 'title')).toEqual({ title: 'My title' });
  });

  test("toggling a label or an assignee keeps an agent's change to the others", async () => {
    const { page, project, issue } = await stage.openIssue();
    await stage.agent.define(project, 'label', 'mine', 'old', 'theirs');
    await stage.tracker.user('bo');
    await stage.tracker.member(project, 'bo', 'maintainer');
    await update(issue, { labels: ['old'] });
    await page.getByRole('button', { name: /Labels ?: old/ }).waitFor();
    const saves = await hold(page, 'UpdateIssue');
    await pick(page, 'Labels', 'mine');
    await pick(page, 'Assignees', 'ada');
    await update(issue, { labels: ['theirs'], assignees: ['bo'] });
    saves.release();
    await eventually(() => stored(issue, 'labels { name } assignees { username }')).toEqual({
      labels: [{ name: 'mine' }, { name: 'theirs' }],
      assignees: [{ username: 'ada' }, { username: 'bo' }],
    });
  });

  test('a comment keeps what is typed while it is sent, and its edit can conflict', async () => {
    const { page, issue } = await stage.openIssue();
    const sending = await hold(page, 'AddComment');
    await textbox(page, 'Write a comment').fill('First');
    await page.keyboard.press('Control+Enter');
    await sending.arrived;
    await page.keyboard.type('Second');
    sending.release();
    await eventually(() => textbox(page, 'Write a comment').innerText()).toBe('Second');

    await fromMenu(page, 'Comment actions', 'Edit');
    await textbox(page, 'Edit the comment').fill('Mine');
    const [{ id }] = (await stored(issue, 'comments { nodes { id } }')).comments.nodes;
    await stage.ada.call('edit_comment', { comment_id: Number(id), content: 'Theirs' });
    await button(page, 'Save').click();
    await region(page, 'Conflict').getByText('Theirs', { exact: true }).waitFor();
    await button(page, 'Replace theirs with mine').click();
    await eventually(() => stored(issue, 'comments { nodes { body } }')).toEqual({
      comments: { nodes: [{ body: 'Mine' }] },
    });
  });

  test('a draft is shown when its issue is deleted, and signing out asks before discarding it', async () => {
    const { page, issue } = await stage.openIssue();
    await textbox(page, 'Write a comment').fill('Worth keeping');
    await stage.agent.data(`mutation { issueDelete(input: { identifier: "${issue}" }) { identifier } }`);
    expect(await region(page, 'What you had not saved').locator('pre').innerText()).toBe('Worth keeping');
    await page.goto('/settings');
    await button(page, 'Sign out').click();
    await button(page.getByRole('dialog'), 'Sign out').click();
    await page.getByLabel('Username').waitFor();
    expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain('Worth keeping');
  });

  test('drafts outlast navigation and a reload, and still know what they were written over', async () => {
    const { page, issue } = await stage.openIssue({ description: 'Original' });
    await button(page, 'Edit description').click();
    await textbox(page, 'Description').fill('Half a thought');
    await textbox(page, 'Write a comment').fill('Half a comment');
    await page.getByRole('link', { name: 'Plans' }).click();
    await update(issue, { description: 'Theirs' });
    await page.goBack();
    await textbox(page, 'Title').fill('Half a title');
    await page.reload();
    expect(await textbox(page, 'Description').innerText()).toBe('Half a thought');
    expect(await textbox(page, 'Write a comment').innerText()).toBe('Half a comment');
    expect(await textbox(page, 'Title').inputValue()).toBe('Half a title');
    await button(page, 'Save').click();
    await region(page, 'Conflict').waitFor();
    await button(page, 'Cancel').click();
    await button(page, 'Discard').click();
    await region(page, 'Description').getByText('Theirs').waitFor();
  });
});
