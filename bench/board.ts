import { gzipSync } from 'node:zlib';
import type { Client } from '@modelcontextprotocol/sdk/client/index.js';
import type { Browser, BrowserContextOptions, Page, Response } from 'playwright-core';
import { chromiumPath, launchChromium, NO_CHROMIUM } from '../test/support/chromium.ts';
import { callTool, type Instance } from './instance.ts';
import { figure, median, tableHead, tableRow } from './report.ts';
import { PROJECT } from './seed.ts';
import type { Settings } from './settings.ts';
import { seededInstance } from './storage.ts';

// 40% of a seeded project is open, so the larger one has over 10,000 open issues.
const SIZES = [1000, 26_000];
const WARM_UP = 5;
const VIEWPORT = { width: 1440, height: 900 };
const COLUMNS = ['BACKLOG', 'TODO', 'ACTIVE', 'DONE', 'CANCELLED'];
const CARD_IN_EVERY_COLUMN = `.board${COLUMNS.map((status) => `:has([data-column="${status}"] [data-card])`).join('')}`;

type Session = BrowserContextOptions['storageState'];

/** Runs in the page: the time just after the first frame that shows `selector`. */
const paintedAt = (selector: string): string => `new Promise((resolve, reject) => {
  setTimeout(() => reject(new Error('The board did not show what was expected')), 30000);
  const observer = new MutationObserver(() => {
    if (!document.querySelector(${JSON.stringify(selector)})) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(Date.now())));
  });
  observer.observe(document, { childList: true, subtree: true });
})`;

async function signIn(browser: Browser, instance: Instance): Promise<Session> {
  const page = await browser.newPage();
  await page.goto(instance.cli('login-link', '--user', 'ada'));
  await page.waitForURL(`${instance.url}/`);
  return page
    .context()
    .storageState()
    .finally(() => page.close());
}

/** Opens the board with nothing cached. */
async function openBoard(
  browser: Browser,
  instance: Instance,
  storageState: Session,
): Promise<{ page: Page; elapsed: number; scripts: Response[] }> {
  const page = await browser.newPage({ viewport: VIEWPORT, storageState });
  const scripts: Response[] = [];
  page.on('response', (response) => response.request().resourceType() === 'script' && scripts.push(response));
  await page.addInitScript(`window.painted = ${paintedAt(CARD_IN_EVERY_COLUMN)}`);
  await page.goto(`${instance.url}/${PROJECT}/board`, { waitUntil: 'commit' });
  const elapsed = await page.evaluate<number>('painted.then((time) => time - performance.timeOrigin)');
  return { page, elapsed, scripts };
}

/** An agent closes the first active issue. Timed from sending the call until the card shows under Done. */
async function timeMove(page: Page, agent: Client): Promise<number> {
  const identifier = await page.locator('[data-column="ACTIVE"] [data-card]').first().getAttribute('data-card');
  await page.evaluate(`void (window.painted = ${paintedAt(`[data-column="DONE"] [data-card="${identifier}"]`)})`);
  const start = Date.now();
  await callTool(agent, 'update_issue', { identifier, status: 'done' });
  const elapsed = (await page.evaluate<number>('painted')) - start;
  await callTool(agent, 'update_issue', { identifier, status: 'active' });
  await page.locator(`[data-column="ACTIVE"] [data-card="${identifier}"]`).waitFor();
  await page.waitForTimeout(200);
  return elapsed;
}

async function measure(browser: Browser, instance: Instance, rounds: number): Promise<Record<string, string>> {
  const session = await signIn(browser, instance);
  const loads: number[] = [];
  for (let round = -WARM_UP; round < rounds; round++) {
    const { page, elapsed } = await openBoard(browser, instance, session);
    if (round >= 0) loads.push(elapsed);
    await page.close();
  }

  const { page, scripts } = await openBoard(browser, instance, session);
  await page.waitForLoadState('networkidle');
  let scriptBytes = 0;
  for (const script of scripts) scriptBytes += gzipSync(await script.body()).length;

  let requests = 0;
  page.on('request', () => requests++);
  const agent = await instance.connect('http');
  const moves: number[] = [];
  for (let round = -WARM_UP; round < rounds; round++) moves.push(await timeMove(page, agent));
  await Promise.all([agent.close(), page.close()]);

  const { project } = (await instance.graphql(`{
    project(identifier: "${PROJECT}") { issues(filter: { statuses: [BACKLOG, TODO, ACTIVE] }) { totalCount } }
  }`)) as { project: { issues: { totalCount: number } } };
  return {
    'Open issues': project.issues.totalCount.toLocaleString('en'),
    'First visit to a usable board, ms': figure(median(loads)),
    'MCP write to visible card, ms': figure(median(moves.slice(WARM_UP))),
    [`HTTP requests by the page during ${2 * moves.length} writes`]: String(requests),
    'JavaScript, KB gzipped': figure(scriptBytes / 1000),
  };
}

/** Times the board in a real browser, on a small and a large project. */
export async function benchmarkBoard({ rounds, seed, postgres }: Settings): Promise<void> {
  if (!chromiumPath) return console.log(`${NO_CHROMIUM}, so the board was not timed.`);
  const browser = await launchChromium();
  const results: Record<string, string>[] = [];
  for (const size of SIZES) {
    const instance = await seededInstance(size, seed, postgres);
    results.push(await measure(browser, instance, rounds).finally(instance.stop));
  }
  const headings = SIZES.map((size) => `${size.toLocaleString('en')} issues`);
  console.log(tableHead([`The board in Chromium ${browser.version().split('.')[0]}`, ...headings]));
  for (const name of Object.keys(results[0] ?? {}))
    console.log(tableRow([name, ...results.map((result) => result[name] ?? '')]));
  await browser.close();
}
