import { expect, test } from 'vitest';
import { apiOver } from '../support/client.ts';
import { installation } from '../support/command.ts';
import { eventually } from '../support/waiting.ts';

const CREATE_PAIR = `mutation ($title: String!) {
  issueBatchCreate(input: { project: "APP", issues: [{ title: $title }, { title: $title }] }) { issues { identifier } }
}`;

test('a killed server frees its lock, loses no acknowledged write and keeps half of none', async () => {
  const waypost = await installation();
  const first = await waypost.serve();
  const { secret } = (await first.operator.data('mutation { keyCreate(input: {}) { secret } }')).keyCreate;
  await first.operator.data('mutation { projectCreate(input: { identifier: "APP", name: "App" }) { project { id } } }');

  const acknowledged = [];
  async function writeUntilKilled(writer) {
    for (let n = 0; ; n++) {
      const answer = await first.operator.graphql(CREATE_PAIR, { title: `${writer} ${n}` }).catch(() => undefined);
      if (!answer) return;
      acknowledged.push(
        ...answer.data.issueBatchCreate.issues.map(({ identifier }) => ({ identifier, title: `${writer} ${n}` })),
      );
      if (acknowledged.length >= 60) first.child.kill('SIGSTOP');
    }
  }
  const writers = Promise.all(['a', 'b', 'c'].map(writeUntilKilled));
  await eventually(() => expect(acknowledged.length).toBeGreaterThanOrEqual(60));
  // A suspended holder still holds.
  expect(await waypost.fails(['serve', '--port', '0'])).toContain('already running');
  first.child.kill('SIGKILL');
  await Promise.all([writers, first.ended]);

  const second = apiOver((await waypost.serve()).url, secret);
  const { project } = await second.data(
    '{ project(identifier: "APP") { issueCounts { total } issues(first: 500) { nodes { identifier title } } } }',
  );
  const stored = project.issues.nodes;
  expect(stored).toEqual(expect.arrayContaining(acknowledged));
  expect(stored).toHaveLength(2 * new Set(stored.map(({ title }) => title)).size);
  expect(project.issueCounts.total).toBe(stored.length);
  const next = await second.data(CREATE_PAIR, { title: 'After' });
  expect(next.issueBatchCreate.issues[0].identifier).toBe(`APP-${stored.length + 1}`);
});
