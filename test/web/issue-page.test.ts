import { describe, expect, test } from 'vitest';
import { eventually, hasBrowser } from '../support/browser.ts';
import {
  button,
  confirm,
  fromMenu,
  giveFile,
  hold,
  isFocused,
  pick,
  region,
  stageForSuite,
  textbox,
} from '../support/stage.ts';

describe.skipIf(!hasBrowser)('the issue page', () => {
  const stage = stageForSuite();
  const stored = (issue, selection) => stage.stored('issue', issue, selection);

  test('every field can be edited, and the issue deleted', async () => {
    const { page, project, issue } = await stage.openIssue();
    await textbox(page, 'Title').fill('Mend the gate 🚪');
    await page.keyboard.press('Enter');
    await stage.agent.define(project, 'module', 'Garden');
    await stage.agent.define(project, 'label', 'bug', 'outdoor');
    await page.keyboard.press('s');
    await page.getByPlaceholder('Status…').fill('act');
    await page.keyboard.press('Enter');
    await pick(page, 'Priority', 'High');
    await pick(page, 'Assignees', 'Any person', 'ada');
    await pick(page, 'Module', 'Garden');
    await pick(page, 'Labels', 'bug', 'outdoor');
    await page.getByLabel('Start date').pressSequentially('03042031');
    await page.getByLabel('Target date').fill('2031-05-06');
    await button(page, 'Edit description').click();
    await textbox(page, 'Description').fill('It **squeaks**.');
    await page.keyboard.press('Control+Enter');
    await eventually(() => isFocused(button(page, 'Edit description'))).toBe(true);
    await eventually(() =>
      stored(
        issue,
        'title description status priority startDate targetDate module { name } labels { name } assignees { username }',
      ),
    ).toEqual({
      title: 'Mend the gate 🚪',
      description: 'It **squeaks**.',
      status: 'ACTIVE',
      priority: 'HIGH',
      startDate: '2031-03-04',
      targetDate: '2031-05-06',
      module: { name: 'Garden' },
      labels: [{ name: 'bug' }, { name: 'outdoor' }],
      assignees: [{ username: 'ada' }],
    });

    await pick(page, 'Assignees', 'Any agent');
    await pick(page, 'Module', 'No module');
    await page.getByLabel('Target date').fill('');
    await eventually(() => stored(issue, 'needsPerson targetDate module { name }')).toEqual({
      needsPerson: false,
      targetDate: null,
      module: null,
    });
    await page.getByRole('tab', { name: 'Activity' }).click();
    await page.getByText('ada moved this issue from backlog to active').waitFor();

    await fromMenu(page, 'Issue actions', 'Delete');
    await confirm(page, 'Cancel');
    await eventually(() => isFocused(button(page, 'Issue actions'))).toBe(true);
    await fromMenu(page, 'Issue actions', 'Delete');
    await confirm(page, 'Delete issue');
    await page.waitForURL(`**/${project}/issues`);
    expect(await stage.agent.refused('get_issue', { identifier: issue })).toContain(issue);
  });

  test('tasks clicked quickly change their marks and nothing else, whatever an agent adds meanwhile', async () => {
    const text = (marks) =>
      `😀 𝒳\r\n\r\n\`\`\`\r\n- [ ] code\r\n\`\`\`\r\n- [${marks[0]}] one\r\n  - [${marks[1]}] two\r\n1. [${marks[2]}] three`;
    const { page, issue } = await stage.openIssue({ description: text('  x') });
    const saves = await hold(page, 'UpdateIssue');
    for (const name of ['one', 'two', 'three', 'one']) await page.getByRole('checkbox', { name }).click();
    await saves.arrived;
    await stage.agent.call('edit_issue', { identifier: issue, old_string: '😀', new_string: 'Added\r\n😀' });
    saves.release();
    await eventually(() => stored(issue, 'description')).toEqual({ description: `Added\r\n${text(' x ')}` });
  });

  test('a task that an agent rewrote is not ticked', async () => {
    const { page, issue } = await stage.openIssue({ description: '- [ ] keep the data' });
    const saves = await hold(page, 'UpdateIssue');
    await page.getByRole('checkbox').click();
    await saves.arrived;
    await stage.agent.call('update_issue', { identifier: issue, description: '- [ ] drop the data' });
    saves.release();
    await page.getByText('someone changed that task').first().waitFor();
    expect(await stored(issue, 'description')).toEqual({ description: '- [ ] drop the data' });
  });

  test('relations and waits are added and removed', async () => {
    const { page, project, issue } = await stage.openIssue();
    const [hinge, paint] = await stage.agent.issues(project, [{ title: 'Buy a hinge' }, { title: 'Paint it' }]);
    const add = (item) => fromMenu(page, 'Add a relation or wait', item);
    await add('Blocked by…');
    await page.getByRole('option', { name: /Paint it/ }).waitFor();
    // Until its own answer comes, Enter must not choose from the answer to an earlier text.
    const search = await hold(page, 'IssueChoices');
    await page.getByRole('combobox').fill('hinge');
    await page.keyboard.press('Enter');
    search.release();
    await page.getByRole('option', { name: /Buy a hinge/, selected: true }).waitFor();
    await page.keyboard.press('Enter');
    await add('Duplicated by…');
    await page.getByRole('option', { name: /Paint it/ }).click();
    await add('Wait on a person…');
    await page.getByLabel('Note').fill('Which colour?');
    await confirm(page, 'Add wait');
    await add('Wait for a date…');
    await page.getByLabel('From').fill('2099-01-02');
    await confirm(page, 'Add wait');
    const selection = 'blockedBy { identifier } duplicatedBy { identifier } waits { from note }';
    await eventually(() => stored(issue, selection)).toMatchObject({
      blockedBy: [{ identifier: hinge }],
      duplicatedBy: [{ identifier: paint }],
      waits: [{ note: 'Which colour?' }, { from: '2099-01-02' }],
    });

    await add('Blocks…');
    await page.getByRole('option', { name: /Buy a hinge/ }).click();
    await page
      .getByText(/Not saved: .*cycle/)
      .first()
      .waitFor();
    for (const name of [
      /^Remove: Blocked by/,
      /^Remove: Duplicated by/,
      /^Clear: Waiting on ada/,
      /^Clear: Waiting until/,
    ]) {
      await page.getByRole('button', { name }).click();
      await page.getByRole('button', { name }).waitFor({ state: 'detached' });
    }
    expect(await stored(issue, selection)).toEqual({ blockedBy: [], duplicatedBy: [], waits: [] });
  });

  test('comments are written, edited and deleted, and verification is marked', async () => {
    const { page, issue } = await stage.openIssue();
    await textbox(page, 'Write a comment').fill('Is it *fixed*?');
    await button(page, 'Comment').click();
    const comments = page.locator('.comment');
    await comments.waitFor();
    await fromMenu(page, 'Comment actions', 'Edit');
    await textbox(page, 'Edit the comment').fill('Is it mended?');
    await button(page, 'Save').click();
    await eventually(() => isFocused(button(page, 'Comment actions'))).toBe(true);
    expect(await comments.innerText()).toMatch(/\(edited\)\s+Is it mended\?/);

    await stage.agent.call('update_issue', { identifier: issue, status: 'done', evidence: 'Opened it twice.' });
    await eventually(() => comments.allInnerTexts()).toEqual([
      expect.not.stringContaining('Verification'),
      expect.stringMatching(/claude-ada.*Verification.*Opened it twice/s),
    ]);
    await button(comments.first(), 'Comment actions').click();
    await page.getByRole('menuitem', { name: 'Delete' }).click();
    await confirm(page, 'Delete comment');
    expect(await stored(issue, 'comments { nodes { body } }')).toEqual({
      comments: { nodes: [{ body: 'Opened it twice.' }] },
    });
  });

  test('files are attached by paste and drop, and an upload keeps its place in a text', async () => {
    const { page, issue } = await stage.openIssue();
    const files = region(page, 'Attachments');
    await giveFile(files, 'paste', 'pasted.txt');
    await giveFile(files, 'drop', 'dropped.txt');
    await files.getByRole('link', { name: /dropped.txt/ }).waitFor();
    const path = await files.getByRole('link', { name: /pasted.txt/ }).getAttribute('href');
    expect(await (await stage.ada.fetch(path)).text()).toBe('the text of pasted.txt');

    const upload = await hold(page, 'Upload');
    const editor = textbox(page, 'Write a comment');
    await editor.fill('See ');
    await giveFile(editor, 'paste', 'log.txt');
    await page.keyboard.type('and more');
    await page.keyboard.press('Control+Enter');
    await page.getByText('A file was still uploading').waitFor();
    await page.keyboard.press('Control+a');
    upload.release();
    await editor.getByText('/api/attachments/').waitFor();
    await button(page, 'Comment').click();
    await page.locator('.comment').getByRole('link', { name: 'log.txt' }).waitFor();
    expect((await stored(issue, 'comments { nodes { body } }')).comments.nodes).toEqual([
      { body: expect.stringMatching(/^See \[log\.txt\]\(\/api\/attachments\/\d+\)\nand more$/) },
    ]);
  });

  test('a viewer can comment, and is offered nothing else', async () => {
    const project = await stage.ada.project();
    const issue = await stage.agent.issue(project, 'Look only', { description: '- [ ] task' });
    await stage.tracker.user('vic');
    await stage.tracker.member(project, 'vic', 'viewer');
    const page = await stage.open(`/${project}/issues/${issue}`, 'vic');
    expect(await page.getByRole('checkbox').isDisabled()).toBe(true);
    expect(await textbox(page, 'Title').isEditable()).toBe(false);
    expect(await page.getByRole('complementary').locator('button:enabled, input:enabled').count()).toBe(0);
    expect(await page.getByRole('button', { name: /Edit description|Add a relation|Attach a file/ }).count()).toBe(0);
    await textbox(page, 'Write a comment').fill('Looks fine');
    await button(page, 'Comment').click();
    await page.locator('.comment', { hasText: 'Looks fine' }).waitFor();
    await page.keyboard.press('Control+k');
    await page.getByRole('option', { name: 'New project' }).waitFor();
    expect(await page.getByRole('option', { name: /New issue/ }).count()).toBe(0);
  });
});
