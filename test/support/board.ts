import { afterAll, beforeAll } from 'vitest';
import { browserForFile, eventually } from './browser.ts';
import { startTracker } from './tracker.ts';

/** A tracker, an agent of its administrator and a browser. They start in a hook, so a skipped file starts nothing. */
export function sceneForFile() {
  const openTab = browserForFile();
  const scene = {
    tracker: null,
    agent: null,
    open: (path, user = 'admin') => openTab(scene.tracker, user, path),
    /** A new project with these issues, each a title or its fields. Returns the project's identifier, then theirs. */
    async seed(...items) {
      const project = await scene.agent.project();
      const issues = items.map((item) => (typeof item === 'string' ? { title: item } : item));
      return [project, ...(await scene.agent.issues(project, issues))];
    },
    /** Runs a mutation as the agent. `labelUpdate` takes a `LabelUpdateInput`. */
    mutate(name, input, type = `${name[0].toUpperCase()}${name.slice(1)}Input`) {
      return scene.agent.data(`mutation ($input: ${type}!) { ${name}(input: $input) { __typename } }`, { input });
    },
    async stored(identifier, selection) {
      const query = `query ($identifier: String!) { issue(identifier: $identifier) { ${selection} } }`;
      return (await scene.agent.data(query, { identifier })).issue;
    },
    /** The first issues of a status, in the server's order. */
    async storedOrder(project, status) {
      const query = 'query ($filter: IssueFilter) { issues(filter: $filter, first: 500) { nodes { identifier } } }';
      const { issues } = await scene.agent.data(query, { filter: { project, statuses: [status] } });
      return issues.nodes.map((issue) => issue.identifier);
    },
  };
  beforeAll(async () => {
    scene.tracker = await startTracker();
    scene.agent = await scene.tracker.agent('admin', 'claude');
  });
  afterAll(() => scene.tracker?.stop());
  return scene;
}

export const titled = (count, fields = {}) =>
  Array.from({ length: count }, (_, index) => ({ title: `Task ${index + 1}`, ...fields }));

export const column = (page, name) => page.locator(`.column[aria-label="${name}"]`);
export const card = (within, identifier) => within.locator(`[data-card="${identifier}"]`);

/** The cards that a column has drawn, from the top. */
export const cardsIn = (page, name) =>
  column(page, name)
    .locator('[data-card]')
    .evaluateAll((cards) => cards.map((each) => each.dataset.card));

export const expectColumn = (page, name, identifiers) => eventually(() => cardsIn(page, name)).toEqual(identifiers);

export const expectFocus = (page, identifier) =>
  eventually(() => page.evaluate(() => document.activeElement.dataset.card)).toBe(identifier);

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Drags a card with the mouse to a fraction of the way down `target`, and holds it there. */
export async function hold(page, identifier, target, down = 0.1) {
  await card(page, identifier).hover();
  await page.mouse.down();
  const box = await target.boundingBox();
  let nudge = 0;
  await eventually(async () => {
    await page.mouse.move(box.x + box.width / 2 + (nudge++ % 2) * 4, box.y + box.height * down, { steps: 3 });
    return target.evaluate((element) => element.closest('.column').dataset.target);
  }).toBe('true');
  // Entering an element is not yet dragging over it.
  await page.mouse.move(box.x + box.width / 2 + 2, box.y + box.height * down);
}

export async function drag(page, identifier, target, down) {
  await hold(page, identifier, target, down);
  await page.mouse.up();
}

/** Opens the picker whose label begins so, and chooses. */
export async function pick(page, label, option, within = page) {
  await within.getByRole('button', { name: new RegExp(`^${label}:`) }).click();
  await page.getByRole('option', { name: option, exact: true }).click();
}

/** The names of the operations that the page sends over HTTP from now on. */
export function operationsSent(page) {
  const names = [];
  page.on(
    'request',
    (request) => request.url().endsWith('/graphql') && names.push(request.postDataJSON().operationName),
  );
  return names;
}

/** Keeps the page's requests for one operation from the server, until the returned function is called. */
export async function holdBack(page, operationName) {
  let release = null;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route('**/graphql', async (route) => {
    if (route.request().postDataJSON().operationName === operationName) await released;
    await route.fallback();
  });
  return release;
}
