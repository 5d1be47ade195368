import type { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { CASES, type Case, type Scene } from './cases.ts';
import { callTool, type Transport } from './instance.ts';
import { figure, median, tableHead, tableRow } from './report.ts';
import type { Settings } from './settings.ts';
import { seededInstance } from './storage.ts';
import { Author } from './words.ts';

const SLOWDOWN_LIMIT = 5;
const WARM_UP = 10;
const TRANSPORTS: Transport[] = ['stdio', 'http'];

const labelOf = ({ tool, variant }: Case): string => (variant ? `${tool}, ${variant}` : tool);

/** The median of each scene. They take turns, so that whatever else the machine does weighs on all alike. */
async function time(benchmark: Case, scenes: Scene[], rounds: number): Promise<number[]> {
  const samples = scenes.map((): number[] => []);
  for (let round = -WARM_UP; round < rounds; round++) {
    for (const [place, scene] of scenes.entries()) {
      const args = await benchmark.args(scene);
      const start = performance.now();
      await scene.call(benchmark.tool, args);
      if (round >= 0) samples[place]?.push(performance.now() - start);
    }
  }
  return samples.map(median);
}

/** Times every tool through MCP at each size. False when a default read slows down past the limit. */
export async function benchmarkTools({ sizes, rounds, seed, only, postgres }: Settings): Promise<boolean> {
  const cases = CASES.filter((each) => only.test(labelOf(each)));
  if (cases.length === 0) return true;

  const instances = [];
  for (const size of sizes) instances.push({ size, ...(await seededInstance(size, seed, postgres)) });

  const clients: Client[] = [];
  const scenes: Scene[] = [];
  for (const [place, transport] of TRANSPORTS.entries()) {
    for (const { size, connect } of instances) {
      const client = await connect(transport);
      clients.push(client);
      scenes.push({
        size,
        author: new Author(1000 * seed + place + 1),
        call: (name, args) => callTool(client, name, args),
      });
    }
  }

  const published = (await clients[0]?.listTools())?.tools ?? [];
  const untimed = published.filter(({ name }) => !CASES.some(({ tool }) => tool === name));
  if (untimed.length > 0) throw new Error(`No case times ${untimed.map((tool) => tool.name).join(', ')}`);

  const columns = TRANSPORTS.flatMap((transport) => [
    ...sizes.map((size) => `${transport} ${size.toLocaleString('en')}`),
    'ratio',
  ]);
  console.log(tableHead(['Call', ...columns]));

  const tooSlow: string[] = [];
  for (const benchmark of cases) {
    const medians = await time(benchmark, scenes, rounds);
    const cells = TRANSPORTS.flatMap((_, place) => {
      const bySize = medians.slice(place * sizes.length, (place + 1) * sizes.length);
      const ratio = (bySize.at(-1) ?? 0) / (bySize[0] ?? 0);
      if (benchmark.kind === 'default read' && ratio > SLOWDOWN_LIMIT) tooSlow.push(labelOf(benchmark));
      return [...bySize.map(figure), `${ratio.toFixed(1)}×`];
    });
    console.log(tableRow([labelOf(benchmark) + (benchmark.kind === 'read' ? ' †' : ''), ...cells]));
  }
  console.log(`\n† has a filter, sort or mode. Every other read must stay within ${SLOWDOWN_LIMIT}×.\n`);
  if (tooSlow.length > 0) console.log(`Over the limit: ${[...new Set(tooSlow)].join('; ')}`);

  await Promise.all(clients.map((client) => client.close()));
  await Promise.all(instances.map((instance) => instance.stop()));
  return tooSlow.length === 0;
}
