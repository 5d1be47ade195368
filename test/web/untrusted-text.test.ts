import { createServer } from 'node:http';
import { describe, expect, test } from 'vitest';
import { browserForFile, eventually, hasBrowser } from '../support/browser.ts';
import { holdPort } from '../support/http.ts';
import { untilShown, visit } from '../support/screens.ts';
import { trackerForSuite } from '../support/suite.ts';
import { upload } from '../support/team.ts';
import { working } from '../support/work.ts';

/** Text that would run, or at least become an element, if it were taken for HTML. */
const hostile = (field) => `${field}"><img src=x onerror=alert(1) data-injected>`;
const PIXEL = Buffer.from('R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==', 'base64');

describe.skipIf(!hasBrowser)("users' text", () => {
  const shared = trackerForSuite();
  const openTab = browserForFile();

  /** Opens an issue with this description, as the only member of a new project. */
  async function showing(username, describeWith) {
    const author = await shared.tracker.user(username);
    const project = await author.project();
    const identifier = await author.issue(project, 'Title', { description: await describeWith(author) });
    const page = await openTab(shared.tracker, username, `/${project}/issues/${identifier}`);
    return { author, identifier, page, body: page.getByRole('region', { name: 'Description' }) };
  }

  test('stays text in every field, on every screen', async () => {
    const { tracker } = shared;
    const ada = working(await tracker.user('ada', { displayName: hostile('person') }));
    const agent = working(await tracker.agent('ada', 'claude'));
    const project = 'APP';
    const [module, label, folder] = ['module', 'label', 'folder'].map(hostile);
    const create = (resource_type, fields) =>
      agent.call('manage_resource', { resource_type, action: 'create', ...fields });
    await create('project', { identifier: project, name: hostile('project'), description: hostile('about') });
    await create('module', { project, name: module, description: hostile('purpose') });
    await create('label', { project, name: label });
    await create('folder', { project, name: folder });
    await agent.issue(project, hostile('issue'), {
      description: `${hostile('description')}\n\n- [ ] ${hostile('task')}`,
      module,
      labels: [label],
      status: 'active',
      assignees: ['ada'],
    });
    await agent.issue(project, hostile('blocker'));
    await agent.link('APP-2', 'APP-1');
    await agent.wait('APP-1', { user: 'ada', note: hostile('note') });
    await agent.comment('APP-1', `@ada ${hostile('comment')}`);
    await agent.update(await agent.issue(project, 'Finished'), { status: 'done', evidence: hostile('evidence') });
    await upload(agent, `${hostile('file')}.txt`, hostile('inside'), { entity: 'APP-1' });
    await agent.page(project, hostile('page'), { content: hostile('first'), folder, labels: [label] });
    await agent.call('update_page', {
      identifier: 'APP-DOC-1',
      content: `# ${hostile('heading')}\n\n## Two\n\n${hostile('content')}`,
    });
    await agent.plan(project, [{ title: hostile('step'), description: hostile('detail'), issue: 'APP-1' }], {
      title: hostile('plan'),
    });
    await ada.data('mutation ($name: String) { keyCreate(input: { name: $name }) { secret } }', {
      name: hostile('key'),
    });
    const [{ id }] = (await ada.data('{ project(identifier: "APP") { modules { id } } }')).project.modules;

    const page = await openTab(tracker, 'ada');
    async function expectAsText(where, fields) {
      const written = () =>
        page.evaluate(() =>
          [
            document.body.textContent,
            ...Array.from(document.querySelectorAll('input, textarea'), (input) => input.value),
          ].join('\n'),
        );
      await eventually(async () => {
        const text = await written();
        return fields
          .split(' ')
          .filter((field) => !text.includes(hostile(field)))
          .map((field) => `${field} on ${where}`);
      }).toEqual([]);
      expect(await page.locator('[data-injected], [onerror], #root script').count(), where).toBe(0);
    }
    const screens = {
      '/': 'project person issue comment',
      '/APP': 'about issue plan',
      '/APP/board?group=module': 'issue label module',
      '/APP/issues': 'issue blocker label',
      '/APP/issues/APP-3': 'evidence',
      '/APP/pages': 'page folder label',
      '/APP/plans': 'plan',
      '/APP/plans/APP-PLAN-1': 'plan step detail',
      '/APP/modules': 'module purpose',
      [`/APP/modules/${id}`]: 'module purpose issue',
      '/APP/graph': 'issue blocker',
      '/APP/activity': 'issue label',
      '/APP/settings': 'project about label',
      '/search?q=onerror': 'issue page comment inside',
      [`/search?${new URLSearchParams({ q: hostile('query') })}`]: 'query',
      '/settings': 'person',
      '/settings/agents': 'key',
      '/settings/people': 'person',
    };
    await untilShown(page, 'Home');
    for (const [path, fields] of Object.entries(screens)) {
      await visit(page, path, /./);
      await expectAsText(path, fields);
    }

    await visit(page, '/APP/pages/APP-DOC-1', /./);
    await expectAsText('the page', 'page heading content folder label');
    await page.getByRole('tab', { name: 'Versions' }).click();
    await expectAsText('its versions', 'first');
    await visit(page, '/APP/issues/APP-1', /./);
    await expectAsText('the issue', 'issue description task module label blocker note comment file');
    expect(await page.title()).toContain(hostile('issue'));
    await page.getByRole('tab', { name: 'Activity' }).click();
    await untilShown(page, 'claude-ada');
    await page.getByRole('button', { name: /^Labels/ }).click();
    await page.getByRole('option', { name: label }).waitFor();
    await expectAsText('its activity and labels', 'label');
    await page.keyboard.press('Escape');
    await page.getByRole('button', { name: 'Search or jump' }).click();
    await page.getByRole('combobox').fill('onerror');
    await expectAsText('the palette', 'page');
  });

  test('has no live link that runs anything, and its HTML is shown as written', async () => {
    const html = [
      '<script>alert(1)</script>',
      '<iframe src="/"></iframe>',
      '<style>* { display: none }</style>',
      '<!-- hidden -->',
      'An <a href="javascript:alert(1)">anchor</a>',
    ];
    const dead = [
      '[plain](javascript:alert(1))',
      '[cased](JaVaScRiPt:alert(1))',
      '[entity](&#106;avascript:alert(1))',
      '[tabbed](<java&#9;script:alert(1)>)',
      '[data](data:text/html;base64,PHNjcmlwdD4=)',
      '<javascript:alert(1)>',
      '[reference][r]\n\n[r]: vbscript:alert(1)',
      '![image](javascript:alert(1))',
      '![inline](data:image/gif;base64,R0lGODlhAQABAAAAACw=)',
    ];
    const { body } = await showing('bob', () => [...html, ...dead, '[live](https://example.com/)'].join('\n\n'));
    await body.getByRole('link', { name: 'live' }).waitFor();
    for (const written of html) expect(await body.innerText()).toContain(written);
    expect(await body.locator('script, iframe, style, img').count()).toBe(0);
    const links = await body.locator('a').evaluateAll((all) => all.map(({ href, target, rel }) => [href, target, rel]));
    expect(links).toEqual([['https://example.com/', '_blank', 'noreferrer noopener']]);
  });

  test('loads attached images, and no remote one', async () => {
    const asked = [];
    const { url } = await holdPort(createServer((request, response) => response.end(String(asked.push(request.url)))));
    const { body } = await showing('cleo', async (author) =>
      [
        `![remote](${url}/a.png) ![bare](${url.replace('http:', '')}/b.png) <img src="${url}/c.png">`,
        `![lookalike](${url}/api/attachments/1) ![local](/healthz) [![badge](${url}/d.png)](${url}/build)`,
        `![attached](/api/attachments/${await upload(author, 'dot.gif', PIXEL)})`,
      ].join('\n\n'),
    );
    await eventually(() => body.getByAltText('attached').evaluate((image) => image.naturalWidth)).toBe(1);
    expect(await body.locator('img').count()).toBe(1);
    expect(await body.getByRole('link', { name: 'remote' }).getAttribute('href')).toBe(`${url}/a.png`);
    expect(await body.getByRole('link', { name: 'badge' }).getAttribute('href')).toBe(`${url}/build`);
    expect(asked).toEqual([]);
  });

  test('is shown unformatted when formatting it would freeze or break the screen', async () => {
    const { author, identifier, page, body } = await showing('dan', () => 'Ordinary');
    await untilShown(page, 'Ordinary');
    const texts = [
      '- '.repeat(30_000),
      `${'*'.repeat(30_000)}a${'*'.repeat(30_000)}`,
      'www.a_'.repeat(10_000),
      '>'.repeat(8000),
    ];
    for (const [place, text] of texts.entries()) {
      await author.call('update_issue', { identifier, description: `Case ${place}.\n\n${text}` });
      await untilShown(page, `Case ${place}.`);
      await body.getByText('shown unformatted').waitFor();
    }
    // The last overflows the parser's stack.
    await body.getByRole('button', { name: 'Format it' }).click();
    await body.getByText('shown unformatted').waitFor({ state: 'detached' });
    expect(await body.innerText()).toContain(texts.at(-1));

    // The deepest nesting that the estimate lets through.
    await author.call('update_issue', { identifier, description: `${'*'.repeat(1990)}Deep${'*'.repeat(1990)}` });
    await untilShown(page, 'Deep');
    expect(await page.getByLabel('Title').inputValue()).toBe('Title');
  });
});
