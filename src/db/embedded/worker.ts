// Runs PGlite off the main thread and speaks the PostgreSQL wire protocol over the worker's message port.
import { closeSync, existsSync, fsyncSync, openSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { PGlite } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';

export interface WorkerOptions {
  directory: string;
  channel: string;
  /** One shared 32-bit counter of the syncs made. */
  syncs: SharedArrayBuffer;
}

interface EmscriptenNodeFs {
  tryFSOperation(operation: () => void): void;
  realPath(node: unknown): string;
  stream_ops: { fsync?(stream: { nfd?: number; node: unknown }): number };
}

const { directory, channel, syncs } = workerData as WorkerOptions;
const port = parentPort as MessagePort;
const syncCount = new Int32Array(syncs);

function syncPath(path: string): void {
  // Windows syncs only files that are open for writing, and cannot sync a directory.
  if (process.platform === 'win32') return;
  const descriptor = openSync(path, 'r');
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** PGlite's own file system accepts fsync and does nothing. */
class DurableFS extends NodeFS {
  override async init(...args: Parameters<NodeFS['init']>): ReturnType<NodeFS['init']> {
    const { emscriptenOpts } = await super.init(...args);
    const addFsync = (module: unknown): void => {
      const { NODEFS } = module as { NODEFS: EmscriptenNodeFs };
      NODEFS.stream_ops.fsync = ({ nfd, node }) => {
        NODEFS.tryFSOperation(() => (nfd === undefined ? syncPath(NODEFS.realPath(node)) : fsyncSync(nfd)));
        Atomics.add(syncCount, 0, 1);
        return 0;
      };
    };
    return { emscriptenOpts: { ...emscriptenOpts, preRun: [addFsync, ...(emscriptenOpts.preRun ?? [])] } };
  }
}

const SETTINGS = [
  // The default, fdatasync, is another call that does nothing here.
  'wal_sync_method=fsync',
  'shared_buffers=64MB',
  'random_page_cost=1.1',
  'min_wal_size=32MB',
];

const open = (path: string): Promise<PGlite> =>
  PGlite.create({
    fs: new DurableFS(path),
    startParams: [
      ...PGlite.defaultStartParams.filter((parameter) => parameter !== '-F'),
      ...SETTINGS.flatMap((setting) => ['-c', setting]),
    ],
  });

/** Builds the cluster beside its place and renames it in, so that a crash never leaves half of one. */
async function createCluster(): Promise<void> {
  const draft = `${directory}.new`;
  rmSync(draft, { recursive: true, force: true });
  await (await open(draft)).close();
  for (const name of readdirSync(draft, { recursive: true, encoding: 'utf8' })) syncPath(join(draft, name));
  syncPath(draft);
  renameSync(draft, directory);
  syncPath(dirname(directory));
}

if (!existsSync(directory)) await createCluster();
const pglite = await open(directory);
await pglite.exec(`listen ${channel}`);

port.on('message', async (request: Uint8Array | 'close') => {
  if (request === 'close') {
    await pglite.close();
    port.close();
    return;
  }
  const chunks: Uint8Array[] = [];
  await pglite.execProtocolRawStream(request, { syncToFs: false, onRawData: (bytes) => chunks.push(bytes.slice()) });
  port.postMessage(chunks);
});
port.postMessage('ready');
