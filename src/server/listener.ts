import { once } from 'node:events';
import { createServer, IncomingMessage, type RequestListener, type Server } from 'node:http';
import { type AddressInfo, isIPv6, type Socket } from 'node:net';
import type { Duplex } from 'node:stream';
import { sendError } from './respond.ts';

const DRAIN_MS = 10_000;

export type UpgradeListener = (request: IncomingMessage, socket: Duplex, head: Buffer) => void;

const upgrading = new WeakSet<IncomingMessage>();

/**
 * Node takes every request with an `Upgrade` header away from the request handler, and Java's client offers HTTP/2
 * that way by default. Only a WebSocket is an upgrade here; any other offer is ignored.
 */
class Request extends IncomingMessage {
  get upgrade(): boolean {
    return upgrading.has(this) && this.headers.upgrade?.toLowerCase() === 'websocket';
  }

  set upgrade(offered: boolean) {
    if (offered) upgrading.add(this);
    else upgrading.delete(this);
  }
}

/** A bound port. Until it is given its handlers, it says that the server is starting. */
export class Listener {
  readonly #sockets = new Set<Socket>();
  #onRequest: RequestListener = (_, response) =>
    sendError(response, 'rate_limited', 'The server is starting. Try again in a moment.');
  readonly #server: Server = createServer({ keepAliveTimeout: 65_000, IncomingMessage: Request }, (request, response) =>
    this.#onRequest(request, response),
  ).on('connection', (socket) => this.#sockets.add(socket.once('close', () => this.#sockets.delete(socket))));

  static async bind(host: string, port: number, portIsOptional = false): Promise<Listener> {
    const listener = new Listener();
    try {
      await once(listener.#server.listen(port, host), 'listening');
      return listener;
    } catch (cause) {
      const { code, message } = cause as NodeJS.ErrnoException;
      if (code !== 'EADDRINUSE') {
        throw new Error(`Cannot listen on ${host}:${port} (${message}). Check --host and --port.`, { cause });
      }
      if (portIsOptional) return Listener.bind(host, 0);
      throw new Error(`Port ${port} is already in use. Stop what is using it, or choose another with --port.`, {
        cause,
      });
    }
  }

  /** Where a client on this machine reaches it. */
  get url(): string {
    const { address, port } = this.#server.address() as AddressInfo;
    const host = address === '0.0.0.0' ? '127.0.0.1' : address === '::' ? '::1' : address;
    return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
  }

  serve(onRequest: RequestListener, onUpgrade: UpgradeListener): void {
    this.#onRequest = onRequest;
    this.#server.on('upgrade', onUpgrade);
  }

  /** Stops accepting, lets requests in flight finish, then drops whatever is left. */
  async drain(): Promise<void> {
    const closed = once(this.#server.close(), 'close');
    const deadline = performance.now() + DRAIN_MS;
    // Node would keep alive a connection that was busy at the close, and wait for one that has yet to send anything.
    const sweeper = setInterval(() => {
      this.#server.closeIdleConnections();
      for (const socket of this.#sockets) if (socket.bytesRead === 0 || performance.now() > deadline) socket.destroy();
    }, 20);
    await closed;
    clearInterval(sweeper);
  }
}
