import { describe, expect, test } from 'vitest';
import { eventually, hasBrowser } from '../support/browser.ts';
import { button, confirm, fromMenu, hold, pick, region, stageForSuite, textbox } from '../support/stage.ts';

describe.skipIf(!hasBrowser)('pages and plans', () => {
  const stage = stageForSuite();

  test('a page is made in a folder, previewed, saved, and its versions compared', async () => {
    const project = await stage.ada.project();
    await stage.agent.page(project, 'Elsewhere');
    const page = await stage.open(`/${project}/pages`);
    await button(page, 'New folder').click();
    await textbox(page, 'Name').fill('Runbooks');
    await confirm(page, 'Create folder');
    await button(page, 'Runbooks').click();
    await page.getByText('This folder is empty').waitFor();
    await button(page, 'New page').first().click();
    await textbox(page, 'Title').fill('Deploying');
    await confirm(page, 'Create page');
    await button(page, 'Edit content').click();
    await textbox(page, 'Content').fill('Push **gently**');
    await button(page, 'Preview').first().click();
    expect(await region(page, 'Preview').locator('strong').innerText()).toBe('gently');
    await button(page, 'Save').click();
    await button(page, 'Edit content').waitFor();
    await pick(page, 'Status', 'Active');
    await button(page, 'Pin').click();
    const identifier = `${project}-DOC-2`;
    await eventually(() => stage.stored('page', identifier, 'content status pinned folder { name }')).toEqual({
      content: 'Push **gently**',
      status: 'ACTIVE',
      pinned: true,
      folder: { name: 'Runbooks' },
    });

    await page.getByRole('tab', { name: 'Versions' }).click();
    await stage.agent.call('update_page', { identifier, content: 'Push hard' });
    await eventually(() => page.locator('.versions :is(del, ins)').allInnerTexts()).toEqual([
      '-Push **gently**',
      '+Push hard',
    ]);

    await page.getByRole('main').getByRole('link', { name: 'Pages' }).click();
    await fromMenu(page, 'Actions for Runbooks', 'Rename');
    await textbox(page, 'Name').fill('Guides');
    await confirm(page, 'Rename');
    await fromMenu(page, 'Actions for Guides', 'Delete');
    await confirm(page, 'Delete folder');
    expect(await stage.stored('page', identifier, 'folder { name }')).toEqual({ folder: null });
  });

  test('the outline leads to each heading, and a conflicting save of content is caught', async () => {
    const project = await stage.ada.project();
    const filler = '😀 text\r\n\r\n'.repeat(60);
    const content = `# Start\r\n${filler}  ## Café 😀\r\n${filler}### Last\r\n${filler}`;
    const identifier = await stage.agent.page(project, 'Long', { content });
    const page = await stage.open(`/${project}/pages/${identifier}`);
    const isAtTop = (name) =>
      page.getByRole('heading', { name }).evaluate((heading) => Math.abs(heading.getBoundingClientRect().top) < 200);
    for (const name of ['Last', 'Café 😀']) {
      await page.getByRole('navigation', { name: 'Outline' }).getByRole('link', { name }).click();
      await eventually(() => isAtTop(name)).toBe(true);
    }
    await page.reload();
    await eventually(() => isAtTop('Café 😀')).toBe(true);

    await page.keyboard.press('e');
    await textbox(page, 'Content').pressSequentially('Mine ');
    await stage.agent.call('update_page', { identifier, content: 'Theirs' });
    await button(page, 'Save').click();
    await region(page, 'Conflict').getByText('Theirs', { exact: true }).waitFor();
    expect(await stage.stored('page', identifier, 'content')).toEqual({ content: 'Theirs' });
  });

  test('an administrator ticks, renames and deletes a workspace page', async () => {
    const identifier = await (await stage.tracker.agent('admin', 'codex')).page(undefined, 'House rules', {
      content: '- [ ] tidy',
    });
    const page = await stage.open('/pages', 'admin');
    await page.getByRole('link', { name: 'House rules' }).click();
    await page.getByRole('checkbox').click();
    await textbox(page, 'Title').fill('Rules');
    await page.keyboard.press('Enter');
    await eventually(() => stage.stored('page', identifier, 'title content')).toEqual({
      title: 'Rules',
      content: '- [x] tidy',
    });
    await fromMenu(page, 'Page actions', 'Delete');
    await confirm(page, 'Delete page');
    await page.getByText('No pages yet').waitFor();
  });

  const outlineOf = async (plan) =>
    (await stage.stored('plan', plan, 'steps { title depth }')).steps
      .map(({ title, depth }) => '>'.repeat(depth) + title)
      .join(' ');

  test('a plan is made, added to quickly, and reordered by menu and by drag', async () => {
    const project = await stage.ada.project();
    const plan = `${project}-PLAN-1`;
    const page = await stage.open(`/${project}/plans`);
    await button(page, 'New plan').first().click();
    await textbox(page, 'Title').fill('Move house');
    await textbox(page, 'Steps').fill('Pack\n\nLoad');
    // Neither a stray click nor the palette takes away what was typed.
    await page.mouse.click(5, 5);
    await page.keyboard.press('Control+k');
    await confirm(page, 'Create plan');
    const saves = await hold(page, 'UpdatePlan');
    await textbox(page, 'New step').pressSequentially('Drive\nUnpack\nRes');
    saves.release();
    const row = (name) => page.getByRole('listitem').filter({ has: page.getByRole('checkbox', { name, exact: true }) });
    await row('Unpack').waitFor();
    expect(await textbox(page, 'New step').inputValue()).toBe('Res');

    async function expectOrder(outline) {
      await eventually(() => outlineOf(plan)).toBe(outline);
      const shown = outline.split(' ').map((step) => step.replace(/^>(.*)/, '$1, level 2'));
      await eventually(() => page.locator('.step-title').allTextContents()).toEqual(shown);
    }
    for (const [step, action, outline] of [
      ['Pack', 'Move down', 'Load Pack Drive Unpack'],
      ['Drive', 'Move up', 'Load Drive Pack Unpack'],
      ['Drive', 'Indent', 'Load >Drive Pack Unpack'],
      ['Drive', 'Outdent', 'Load Drive Pack Unpack'],
    ]) {
      await fromMenu(page, `Actions for ${step}`, action);
      await expectOrder(outline);
    }
    for (const [step, target, share, outline] of [
      ['Pack', 'Load', 0.1, 'Pack Load Drive Unpack'],
      ['Load', 'Unpack', 0.9, 'Pack Drive Unpack Load'],
      ['Load', 'Pack', 0.5, 'Pack >Load Drive Unpack'],
    ]) {
      const targetPosition = { x: 100, y: (await row(target).boundingBox()).height * share };
      await row(step).locator('.step-grip').dragTo(row(target), { targetPosition, steps: 4 });
      await expectOrder(outline);
    }
  });

  test("ticking a step closes its issue, and editing one keeps an agent's change", async () => {
    const project = await stage.ada.project();
    const issue = await stage.agent.issue(project, 'Hire a van');
    await stage.agent.call('create_plan', { project, title: 'Move', steps: [{ title: 'Van' }] });
    const plan = `${project}-PLAN-1`;
    const page = await stage.open(`/${project}/plans/${plan}`);
    await fromMenu(page, 'Actions for Van', 'Add a step under it');
    await textbox(page.getByRole('dialog'), 'Title').fill('Fuel');
    await confirm(page, 'Add step');
    await fromMenu(page, 'Actions for Van', 'Mirror an issue…');
    await page.getByRole('option', { name: /Hire a van/ }).click();
    await page.getByRole('link', { name: /Hire a van/ }).waitFor();
    await page.getByRole('checkbox', { name: 'Van' }).click();
    await eventually(() => stage.stored('issue', issue, 'status')).toEqual({ status: 'DONE' });

    await fromMenu(page, 'Actions for Fuel', 'Edit');
    await textbox(page, 'Description').fill('Mine');
    const stepId = (await stage.stored('plan', plan, 'steps { id }')).steps[1].id;
    await stage.agent.data(
      'mutation ($input: PlanStepUpdateInput!) { planStepUpdate(input: $input) { closedIssue } }',
      {
        input: { plan, stepId, title: 'Diesel', description: 'Theirs' },
      },
    );
    await button(page, 'Save').click();
    await page.getByText('the description became “Theirs”').waitFor();
    await confirm(page, 'Save');
    expect((await stage.stored('plan', plan, 'steps { title description }')).steps[1]).toEqual({
      title: 'Diesel',
      description: 'Mine',
    });
    await fromMenu(page, 'Actions for Diesel', 'Delete');
    await confirm(page, 'Delete step');
    expect(await outlineOf(plan)).toBe('Van');

    await textbox(page, 'Title').fill('Moved');
    await button(page, 'No anchor').click();
    await page.getByRole('option', { name: /Hire a van/ }).click();
    await pick(page, 'Status', 'Done');
    await eventually(() => stage.stored('plan', plan, 'title status anchor { identifier }')).toEqual({
      title: 'Moved',
      status: 'DONE',
      anchor: { identifier: issue },
    });
  });
});
