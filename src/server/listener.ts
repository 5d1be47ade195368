import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { sendError } from './respond.ts';

const DRAIN_MS = 10_000;

/** Binds a port. Until a request handler replaces this one, it says that the server is starting. */
export async function listen(host: string, port: number, portIsOptional = false): Promise<Server> {
  const server = createServer({ keepAliveTimeout: 65_000 }, (_, response) =>
    sendError(response, 'rate_limited', 'The server is starting. Try again in a moment.'),
  );
  try {
    await once(server.listen(port, host), 'listening');
    return server;
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    if (code !== 'EADDRINUSE')
      throw new Error(`Cannot listen on ${host}:${port} (${message}). Check --host and --port.`, { cause });
    if (portIsOptional) return listen(host, 0);
    throw new Error(`Port ${port} is already in use. Stop what is using it, or choose another with --port.`, { cause });
  }
}

/** Where a client on this machine reaches the listener. */
export function urlOf(server: Server): string {
  const { address, port } = server.address() as AddressInfo;
  const host = address === '0.0.0.0' ? '127.0.0.1' : address === '::' ? '::1' : address;
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

/** Stops accepting, lets requests in flight finish, then drops whatever is left. */
export async function drain(server: Server): Promise<void> {
  const closed = once(server.close(), 'close');
  // A connection that was busy when the server closed would otherwise be kept alive.
  const sweeper = setInterval(() => server.closeIdleConnections(), 20);
  const deadline = setTimeout(() => server.closeAllConnections(), DRAIN_MS);
  await closed;
  clearInterval(sweeper);
  clearTimeout(deadline);
}
