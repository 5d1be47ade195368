import type { Instance } from './instance.ts';
import { Author } from './words.ts';

export const PROJECT = 'APP';
export const LABELS = ['api', 'bug', 'docs', 'infra', 'perf', 'security', 'tests', 'ui'];
export const MODULES = ['Accounts', 'Billing', 'Core', 'Import', 'Mobile', 'Search'];

const BATCH = 50;
const PRIORITIES = ['URGENT', 'HIGH', 'HIGH', 'MEDIUM', 'MEDIUM', 'MEDIUM', 'LOW', 'LOW', 'NONE', 'NONE'];

export const pagesFor = (issues: number): number => issues / 40;
export const plansFor = (issues: number): number => issues / 100;

/** 60% closed, and older issues more often than newer ones. */
function statusAt(age: number, author: Author): string {
  if (author.random() < 0.25 + 0.7 * age) return author.random() < 0.9 ? 'DONE' : 'CANCELLED';
  const roll = author.random();
  return roll < 0.06 ? 'ACTIVE' : roll < 0.4 ? 'TODO' : 'BACKLOG';
}

/** Fills a project through the API, so that its history and derived data are what real use leaves. */
export async function seed(instance: Instance, size: number, randomSeed: number): Promise<void> {
  const author = new Author(randomSeed);
  const project = PROJECT;
  const mutate = (field: string, type: string, input: object): Promise<unknown> =>
    instance.graphql(`mutation ($input: ${type}!) { ${field}(input: $input) { __typename } }`, { input });
  const issue = (number: number): string => `${project}-${number}`;

  await mutate('projectCreate', 'ProjectCreateInput', { identifier: project, name: 'Benchmark' });
  for (const name of LABELS) await mutate('labelCreate', 'LabelCreateInput', { project, name });
  for (const name of MODULES) await mutate('moduleCreate', 'ModuleCreateInput', { project, name });

  for (let filed = 0; filed < size; filed += BATCH) {
    const issues = Array.from({ length: BATCH }, () => ({
      title: author.title(),
      description: author.text(600) + (author.random() < 0.2 ? '\n- [x] first\n- [ ] second' : ''),
      status: statusAt(1 - filed / size, author),
      priority: author.pick(PRIORITIES),
      module: author.random() < 0.6 ? author.pick(MODULES) : null,
      labels: LABELS.filter(() => author.random() < 0.12),
      assignees: author.random() < 0.05 ? ['human'] : [],
    }));
    await mutate('issueBatchCreate', 'IssueBatchCreateInput', { project, issues });

    const writes: Promise<unknown>[] = [];
    for (let number = Math.max(2, filed + 1); number <= filed + BATCH; number++) {
      if (author.random() < 0.25) {
        const source = issue(number - author.upTo(Math.min(number - 1, 200)));
        writes.push(mutate('relationCreate', 'RelationCreateInput', { source, target: issue(number), type: 'BLOCKS' }));
      }
      if (author.random() < 0.3)
        writes.push(mutate('commentCreate', 'CommentCreateInput', { on: issue(number), body: author.text(200) }));
      if (author.random() < 0.01) {
        const wait = author.pick([{ user: 'ada' }, { from: '2020-01-01' }, { from: '2090-01-01' }]);
        writes.push(mutate('waitCreate', 'WaitCreateInput', { issue: issue(number), ...wait }));
      }
    }
    await Promise.all(writes);
    if (process.stderr.isTTY) process.stderr.write(`\rSeeding ${filed + BATCH} of ${size} issues\x1b[K`);
  }

  for (let page = 0; page < pagesFor(size); page++) {
    const content = Array.from({ length: 4 }, () => `## ${author.title()}\n\n${author.text(750)}`).join('\n\n');
    await mutate('pageCreate', 'PageCreateInput', { project, title: author.title(), content });
  }
  for (let plan = 1; plan <= plansFor(size); plan++) {
    const steps = Array.from({ length: 12 }, () => ({ title: author.title(), issue: issue(author.upTo(size)) }));
    await mutate('planCreate', 'PlanCreateInput', { project, title: author.title(), steps });
    if (author.random() < 0.6)
      await mutate('planUpdate', 'PlanUpdateInput', { identifier: `${project}-PLAN-${plan}`, status: 'DONE' });
  }
  if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
}
