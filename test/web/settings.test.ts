import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { describe, expect, onTestFinished, test } from 'vitest';
import { eventually, hasBrowser } from '../support/browser.ts';
import { apiOver, toolsOver } from '../support/client.ts';
import { button, confirm, fromMenu, hold, pick, region, stageForSuite, textbox } from '../support/stage.ts';

describe.skipIf(!hasBrowser)('settings', () => {
  const stage = stageForSuite();
  const stored = (project, selection) => stage.stored('project', project, selection);
  const change = (kind, input) =>
    stage.ada.data(
      `mutation ($input: ${kind}UpdateInput!) { ${kind.toLowerCase()}Update(input: $input) { __typename } }`,
      { input },
    );

  test('a project is changed only in the fields that were edited, renamed and deleted', async () => {
    const project = await stage.ada.project();
    const page = await stage.open(`/${project}/settings`);
    await textbox(page, 'Name').fill('Orchard');
    const saves = await hold(page, 'UpdateProject');
    await button(page, 'Save').click();
    await saves.arrived;
    await change('Project', { project, description: 'Theirs' });
    await textbox(page, 'Identifier').fill('ORC');
    saves.release();
    await page.getByText('Saved', { exact: true }).waitFor();
    expect(await stored(project, 'name description')).toEqual({ name: 'Orchard', description: 'Theirs' });
    expect(await textbox(page, 'Description').inputValue()).toBe('Theirs');
    await button(page, 'Save').click();
    await page.waitForURL('**/ORC/settings');

    await button(page, 'Delete project…').click();
    await page.getByLabel('Type ORC to confirm').fill('ORC');
    await confirm(page, 'Delete project');
    await page.getByText('Welcome to Waypost').waitFor();
  });

  test('members and labels are added, changed and removed', async () => {
    const project = await stage.ada.project();
    await stage.tracker.user('bo');
    const page = await stage.open(`/${project}/settings`);
    await page.getByLabel('Username').fill('nobody');
    await button(page, 'Add member').click();
    await region(page, 'Members').getByRole('alert').waitFor();
    expect(await page.getByLabel('Username').inputValue()).toBe('nobody');
    await page.getByLabel('Username').fill('bo');
    await button(page, 'Add member').click();
    await pick(page, 'Role of bo', 'Viewer');
    await eventually(async () => (await stored(project, 'members { role }')).members).toEqual([
      { role: 'LEAD' },
      { role: 'VIEWER' },
    ]);
    await button(page, 'Remove bo').click();
    await confirm(page, 'Remove member');

    await textbox(page, 'Label name').pressSequentially('bug\nchore\n');
    await fromMenu(page, 'Actions for chore', 'Delete');
    await confirm(page, 'Delete label');
    await fromMenu(page, 'Actions for bug', 'Edit');
    await textbox(page.getByRole('dialog'), 'Label name').fill('fault');
    await change('Label', { project, currentName: 'bug', color: '#123456' });
    await confirm(page, 'Save');
    expect(await stored(project, 'members { role } labels { name color }')).toEqual({
      members: [{ role: 'LEAD' }],
      labels: [{ name: 'fault', color: '#123456' }],
    });
  });

  test('a module is made, shows its progress and issues, and is edited and deleted', async () => {
    const project = await stage.ada.project();
    const page = await stage.open(`/${project}/modules`);
    await button(page, 'New module').first().click();
    await textbox(page, 'Name').fill('Billing');
    await confirm(page, 'Create module');
    await stage.agent.issue(project, 'Paid', { module: 'Billing', status: 'done' });
    await stage.agent.issue(project, 'Unpaid', { module: 'Billing' });
    await page.getByText('1/2').waitFor();
    await page.getByRole('link', { name: 'Billing' }).click();
    await page.getByRole('link', { name: 'Unpaid' }).waitFor();
    await fromMenu(page, 'Module actions', 'Edit');
    await page.getByRole('dialog').getByLabel('Status').selectOption('Paused');
    await change('Module', { project, currentName: 'Billing', name: 'Invoices', description: 'Theirs' });
    await confirm(page, 'Save');
    expect((await stored(project, 'modules { name description status }')).modules).toEqual([
      { name: 'Invoices', description: 'Theirs', status: 'PAUSED' },
    ]);
    await fromMenu(page, 'Module actions', 'Delete');
    await confirm(page, 'Delete module');
    await page.getByText('No modules yet').waitFor();
  });

  test('an administrator adds a person, whose link signs them in, then promotes and deactivates them', async () => {
    const page = await stage.open('/settings/people', 'admin');
    await textbox(page, 'Username').fill('cy');
    await button(page, 'Add').click();
    const link = await page.getByRole('dialog').locator('pre').innerText();
    await button(page, 'Close').click();
    const theirs = await stage.open(link, null);
    await theirs.getByText('Welcome to Waypost').waitFor();
    await theirs.getByRole('link', { name: 'cy', exact: true }).click();
    await theirs.getByLabel('Display name').fill('Cy Young');
    await button(theirs, 'Save').click();
    await theirs.getByRole('link', { name: 'Cy Young' }).waitFor();

    await fromMenu(page, 'Actions for cy', 'Make administrator');
    await fromMenu(page, 'Actions for cy', 'Deactivate');
    await confirm(page, 'Deactivate');
    await eventually(() => page.getByRole('listitem').filter({ hasText: 'Cy Young' }).innerText()).toMatch(
      /Administrator\s+Deactivated/,
    );
  });

  test('the copied configuration connects an MCP client, until its key is revoked', async () => {
    const project = await stage.ada.project('Bound');
    const page = await stage.open('/settings/agents', 'ada', { permissions: ['clipboard-read', 'clipboard-write'] });
    await page.getByLabel("Agent's name").fill('codex');
    await page.getByLabel('Default project').selectOption('Bound');
    await button(page, 'Create its key').click();
    await button(page, 'Copy the configuration').click();
    const copied = () => page.evaluate(() => navigator.clipboard.readText());
    await eventually(copied).toContain('mcpServers');
    const { url, headers } = JSON.parse(await copied()).mcpServers.waypost;
    const mcp = new Client({ name: 'test', version: '1' });
    await mcp.connect(new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers } }));
    onTestFinished(() => mcp.close());
    const issue = await toolsOver(mcp).issue(undefined, 'Hello');
    expect(issue).toBe(`${project}-1`);
    expect(await stage.stored('issue', issue, 'creator { username }')).toEqual({ creator: { username: 'codex-ada' } });

    await page.getByRole('button', { name: /^Revoke .* of codex-ada/ }).click();
    await confirm(page, 'Revoke key');
    await expect(mcp.listTools()).rejects.toMatchObject({ code: 401 });

    await page.getByLabel('What is it for?').fill('Scripts');
    await button(page, 'Create a key').click();
    const api = apiOver(stage.tracker.url, await region(page, 'Personal keys').locator('pre').innerText());
    expect(await api.data('{ viewer { username } }')).toEqual({ viewer: { username: 'ada' } });
  });
});
