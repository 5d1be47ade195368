import { once } from 'node:events';
import { createRequire } from 'node:module';
import { Duplex } from 'node:stream';
import { Worker } from 'node:worker_threads';
import type { WorkerOptions } from './worker.ts';

export interface EmbeddedSocket {
  socket: Duplex;
  /** Settles once the worker has let go of the directory. */
  exited: Promise<unknown>;
}

/**
 * Starts the engine and returns its one connection. The two live and die together, so a new connection
 * never inherits a transaction, and a dead worker is replaced when the driver reconnects.
 */
export async function connectEmbedded(workerData: WorkerOptions): Promise<EmbeddedSocket> {
  const worker = new Worker(createRequire(import.meta.url).resolve('#embedded-worker'), { workerData, execArgv: [] });
  const exited = new Promise((resolve) => worker.once('exit', resolve));
  await Promise.race([once(worker, 'message'), exited.then(() => Promise.reject(new Error('the engine exited')))]);

  const socket = new Duplex({
    read() {},
    // The driver writes whole protocol messages, which is what PGlite needs. Copying keeps Buffer's pool out of the clone.
    write(chunk: Buffer, _encoding, done) {
      const bytes = new Uint8Array(chunk);
      worker.postMessage(bytes, [bytes.buffer]);
      done();
    },
    final(done) {
      done();
      this.destroy();
    },
    destroy(error, done) {
      worker.postMessage('close');
      done(error);
    },
  });
  worker.on('message', (chunks: Uint8Array[]) => {
    if (chunks.length > 0) socket.push(Buffer.concat(chunks));
  });
  worker.on('error', (error) => socket.destroy(error));
  worker.on('exit', () => socket.destroy());
  return { socket, exited };
}
