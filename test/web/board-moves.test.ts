import { describe, expect, test } from 'vitest';
import {
  card,
  cardsIn,
  column,
  drag,
  expectColumn,
  expectFocus,
  hold,
  holdBack,
  operationsSent,
  press,
  sceneForFile,
  titled,
} from '../support/board.ts';
import { eventually, hasBrowser } from '../support/browser.ts';

describe.skipIf(!hasBrowser)('moving cards', () => {
  const scene = sceneForFile();
  const { seed, open, mutate, stored, storedOrder } = scene;
  const todo = (title) => ({ title, status: 'todo' });

  async function expectOrder(page, project, name, identifiers) {
    await eventually(() => storedOrder(project, name.toUpperCase())).toEqual(identifiers);
    await expectColumn(page, name, identifiers);
  }

  async function doorOfLastChange(identifier) {
    const { activity } = await stored(identifier, 'activity(first: 1) { nodes { door } }');
    return activity.nodes[0].door;
  }

  test('the mouse moves a card between columns and within one', async () => {
    const [project, a, b, c] = await seed('A', todo('B'), todo('C'));
    const page = await open(`/${project}/board`);
    await drag(page, a, card(page, c));
    await expectOrder(page, project, 'Todo', [b, a, c]);
    expect(await doorOfLastChange(a)).toBe('WEB');
    await hold(page, c, card(page, b));
    await eventually(() => page.locator('.drop-line').evaluate((line) => line.style.top)).toBe('0px');
    await page.mouse.up();
    await expectOrder(page, project, 'Todo', [c, b, a]);
    await drag(page, c, column(page, 'Todo'), 0.7);
    await expectOrder(page, project, 'Todo', [b, a, c]);
    await drag(page, b, column(page, 'Done'), 0.5);
    await expectOrder(page, project, 'Done', [b]);
    expect(new URL(page.url()).pathname).toBe(`/${project}/board`);
  });

  test('the keyboard does the same, and the card keeps the focus', async () => {
    const [project, a, b, c] = await seed('A', todo('B'), todo('C'));
    const page = await open(`/${project}/board`);
    await card(page, a).focus();
    await press(page, 'Space', 'ArrowRight', 'ArrowDown', 'Space');
    await expectOrder(page, project, 'Todo', [b, a, c]);
    expect(await doorOfLastChange(a)).toBe('WEB');
    await expectFocus(page, a);
    await press(page, 'Space', 'ArrowDown', 'Enter');
    await expectOrder(page, project, 'Todo', [b, c, a]);
    await press(page, 'Space', 'ArrowRight', 'Escape', 'ArrowUp');
    await expectFocus(page, c);
    await press(page, 'Space', 'ArrowUp', 'Space');
    await expectOrder(page, project, 'Todo', [c, b, a]);
  });

  test('a move sets the priority or the module where those are the columns', async () => {
    const [project, a] = await seed('A');
    await scene.agent.define(project, 'module', 'Core');
    const page = await open(`/${project}/board?group=priority`);
    await drag(page, a, column(page, 'High'), 0.5);
    await eventually(() => stored(a, 'priority')).toEqual({ priority: 'HIGH' });
    await page.goto(`/${project}/board?group=module`);
    await card(page, a).focus();
    await press(page, 'Space', 'ArrowLeft', 'Space');
    await eventually(() => stored(a, 'module { name }')).toEqual({ module: { name: 'Core' } });
    await press(page, 'Space', 'ArrowRight', 'Space');
    await eventually(() => stored(a, 'module { name }')).toEqual({ module: null });
  });

  test('a move shows at once, and a refusal takes it back with the reason', async () => {
    const [project, a] = await seed('A');
    await scene.tracker.user('mia');
    await scene.tracker.member(project, 'mia', 'maintainer');
    const page = await open(`/${project}/board`, 'mia');
    const release = await holdBack(page, 'MoveIssue');
    await drag(page, a, column(page, 'Active'), 0.5);
    await expectColumn(page, 'Active', [a]);
    await scene.tracker.member(project, 'mia', 'viewer');
    release();
    await page.locator('.toast', { hasText: `${a} was put back: Forbidden: requires at least 'maintainer'` }).waitFor();
    await expectColumn(page, 'Backlog', [a]);

    // As a viewer she has nothing to write with.
    await eventually(() => page.getByRole('button', { name: /^New issue/ }).count()).toBe(0);
    await card(page, a).focus();
    await press(page, 'Space', 'ArrowRight', 'Space', 'c', 'Shift+?');
    await page.getByRole('dialog', { name: 'Keyboard shortcuts' }).waitFor();
    expect(await page.getByText(`New issue in ${project}`).count()).toBe(0);
    expect(await cardsIn(page, 'Backlog')).toEqual([a]);
  });

  test('moves made in quick succession reach the server in turn', async () => {
    const [project, a] = await seed('A');
    const page = await open(`/${project}/board`);
    await card(page, a).focus();
    const sent = operationsSent(page);
    const release = await holdBack(page, 'MoveIssue');
    await press(page, 'Space', 'ArrowRight', 'Space', 'Space', 'ArrowRight', 'Space');
    await expectColumn(page, 'Active', [a]);
    await eventually(() => sent).toEqual(['MoveIssue']);
    release();
    await expectOrder(page, project, 'Active', [a]);
  });

  test.each([
    ['tie', [7, 7, 7]],
    ['have no number between them', [1, 1 + Number.EPSILON, 1 + 2 * Number.EPSILON]],
    ['tie at a huge number', [1e300, 1e300, 1e300]],
  ])('a card lands between neighbours that %s', async (_, orders) => {
    const [project, a, b, c, d] = await seed(todo('A'), todo('B'), todo('C'), 'D');
    for (const [index, identifier] of [a, b, c].entries())
      await mutate('issueUpdate', { identifier, sortOrder: orders[index] });
    const page = await open(`/${project}/board`);
    await card(page, d).focus();
    await press(page, 'Space', 'ArrowRight', 'ArrowDown', 'ArrowDown', 'Space');
    await expectOrder(page, project, 'Todo', [a, b, d, c]);
  });

  test('a held card can still be dropped after an agent has moved it, and is let go if it is deleted', async () => {
    const [project, a, b, c] = await seed('A', todo('B'), todo('C'));
    const page = await open(`/${project}/board`);
    await card(page, a).focus();
    await press(page, 'Space', 'ArrowRight');
    await mutate('issueUpdate', { identifier: a, status: 'ACTIVE', sortOrder: 99 });
    await expectColumn(page, 'Active', [a]);
    await press(page, 'Space');
    await expectOrder(page, project, 'Todo', [a, b, c]);

    await hold(page, c, column(page, 'Backlog'), 0.5);
    await mutate('issueUpdate', { identifier: c, status: 'ACTIVE' });
    await expectColumn(page, 'Active', [c]);
    await page.mouse.up();
    await expectOrder(page, project, 'Backlog', [c]);

    await card(page, b).focus();
    await press(page, 'Space', 'ArrowRight');
    await mutate('issueDelete', { identifier: b }, 'DeleteInput');
    await page.getByText('Move cancelled.').waitFor({ state: 'attached' });
    expect(await page.locator('.drop-line').count()).toBe(0);
  });

  test('scrolling a long column reaches every card in order, whatever has arrived from further down', async () => {
    const [project, ...all] = await seed(...titled(260));
    const page = await open(`/${project}/board`);
    await card(page, all[0]).waitFor();
    await mutate('issueBulkUpdate', { project, filter: { identifiers: all.slice(200) }, set: { priority: 'LOW' } });
    const marker = await scene.agent.issue(project, 'Marker', { status: 'todo' });
    await card(page, marker).waitFor();

    const seen = await column(page, 'Backlog')
      .locator('.column-scroll')
      .evaluate(async (scroller, last) => {
        const met = new Set();
        while (!met.has(last)) {
          const drawn = [...scroller.querySelectorAll('[data-card]')];
          for (const each of drawn) met.add(each.dataset.card);
          drawn.at(-1).scrollIntoView();
          await new Promise(requestAnimationFrame);
        }
        return [...met];
      }, all.at(-1));
    expect(seen).toEqual(all);
  });

  test('a card dropped below the last loaded one stays there', async () => {
    const [project, moved, ...rest] = await seed('Moved', ...titled(40, { status: 'todo' }));
    // So close behind the first window that a guess at the next sort order would overshoot.
    for (const [index, identifier] of rest.slice(28, 33).entries())
      await mutate('issueUpdate', { identifier, sortOrder: 30 + index / 100 });
    const page = await open(`/${project}/board`);
    await card(page, moved).focus();
    const release = await holdBack(page, 'IssuesWindow');
    await press(page, 'Space', 'ArrowRight', ...Array(32).fill('ArrowDown'), 'Space');
    await eventually(async () => (await cardsIn(page, 'Todo')).at(-1)).toBe(moved);
    await expectFocus(page, moved);
    const above = (await cardsIn(page, 'Todo')).at(-2);
    release();
    await eventually(() => storedOrder(project, 'TODO')).toEqual(rest.toSpliced(rest.indexOf(above) + 1, 0, moved));
  });
});
