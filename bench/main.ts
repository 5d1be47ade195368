// Times every tool through MCP on a small and a large project, and prints a Markdown table.
import { parseArgs } from 'node:util';
import type { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { CASES, type Case, type Scene } from './cases.ts';
import type { Transport } from './instance.ts';
import { figure, machine, median, tableHead, tableRow } from './report.ts';
import { seededInstance } from './storage.ts';
import { Author } from './words.ts';

const SLOWDOWN_LIMIT = 5;
const WARM_UP = 10;
const TRANSPORTS: Transport[] = ['stdio', 'http'];

const { values: options } = parseArgs({
  options: {
    sizes: { type: 'string', default: '1000,100000' },
    rounds: { type: 'string', default: '30' },
    seed: { type: 'string', default: '1' },
    only: { type: 'string', default: '' },
    postgres: { type: 'string' },
  },
});
const sizes = options.sizes.split(',').map(Number);
const labelOf = ({ tool, variant }: Case): string => (variant ? `${tool}, ${variant}` : tool);

function sceneOf(client: Client, size: number, randomSeed: number): Scene {
  return {
    size,
    author: new Author(randomSeed),
    async call(name, args) {
      const result = await client.callTool({ name, arguments: { ...args } });
      const [{ text }] = result.content as [{ text: string }];
      if (result.isError) throw new Error(`${name}: ${text}`);
      return text;
    },
  };
}

/** The median of each scene. They take turns, so that whatever else the machine does weighs on all alike. */
async function time(benchmark: Case, scenes: Scene[]): Promise<number[]> {
  const samples = scenes.map((): number[] => []);
  for (let round = -WARM_UP; round < Number(options.rounds); round++) {
    for (const [place, scene] of scenes.entries()) {
      const args = await benchmark.args(scene);
      const start = performance.now();
      await scene.call(benchmark.tool, args);
      if (round >= 0) samples[place]?.push(performance.now() - start);
    }
  }
  return samples.map(median);
}

const instances = [];
for (const size of sizes)
  instances.push({ size, ...(await seededInstance(size, Number(options.seed), options.postgres)) });

const clients: Client[] = [];
const scenes: Scene[] = [];
for (const [place, transport] of TRANSPORTS.entries()) {
  for (const { size, connect } of instances) {
    const client = await connect(transport);
    clients.push(client);
    scenes.push(sceneOf(client, size, 1000 * Number(options.seed) + place + 1));
  }
}

const published = (await clients[0]?.listTools())?.tools ?? [];
const untimed = published.filter(({ name }) => !CASES.some(({ tool }) => tool === name));
if (untimed.length > 0) throw new Error(`No case times ${untimed.map((tool) => tool.name).join(', ')}`);

console.log(
  `Median ms of ${options.rounds} calls. ${options.postgres ? 'PostgreSQL' : 'Embedded engine'}, ${machine()}.\n`,
);
const columns = TRANSPORTS.flatMap((transport) => [
  ...sizes.map((size) => `${transport} ${size.toLocaleString('en')}`),
  'ratio',
]);
console.log(tableHead(['Call', ...columns]));

const tooSlow: string[] = [];
for (const benchmark of CASES.filter((each) => new RegExp(options.only).test(labelOf(each)))) {
  const medians = await time(benchmark, scenes);
  const cells = TRANSPORTS.flatMap((_, place) => {
    const bySize = medians.slice(place * sizes.length, (place + 1) * sizes.length);
    const ratio = (bySize.at(-1) ?? 0) / (bySize[0] ?? 0);
    if (benchmark.kind === 'default read' && ratio > SLOWDOWN_LIMIT) tooSlow.push(labelOf(benchmark));
    return [...bySize.map(figure), `${ratio.toFixed(1)}×`];
  });
  console.log(tableRow([labelOf(benchmark) + (benchmark.kind === 'read' ? ' †' : ''), ...cells]));
}
console.log(`\n† has a filter, sort or mode. Every other read must stay within ${SLOWDOWN_LIMIT}×.`);
if (tooSlow.length > 0) console.log(`Over the limit: ${[...new Set(tooSlow)].join('; ')}`);

await Promise.all(clients.map((client) => client.close()));
await Promise.all(instances.map((instance) => instance.stop()));
process.exitCode = tooSlow.length > 0 ? 1 : 0;
