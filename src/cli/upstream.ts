import { setTimeout as sleep } from 'node:timers/promises';
import { CLIENT_HEADER } from '../local/protocol.ts';
import { type Connection, reconnect, request, type Settings, unreachable } from './connection.ts';
import { post, type Reply, reasonOf, refusalIn, TransportError } from './http.ts';
import { CreateKey, RevokeKey } from './key-operations.ts';
import { waitFor } from './local-server.ts';

/** As much of a JSON-RPC message as the relay reads. */
export interface Message {
  id?: string | number;
  method?: string;
  params?: { name?: unknown; clientInfo?: { name?: unknown } };
}

/** How long a call waits for a server that is restarting. */
const RESTART_MS = 15_000;
const RETRY_MS = 100;
/** What a proxy answers when it loses the server, whether before or after passing the request on. */
const PROXY_FAILURES = [502, 503, 504];
const HEADERS = { accept: 'application/json, text/event-stream', [CLIENT_HEADER]: 'stdio' };

const agentName = (client: string): string | undefined =>
  client
    .toLowerCase()
    .match(/[a-z0-9]+/g)
    ?.join('-')
    .slice(0, 32)
    .replace(/-$/, '');

/** The relay's line to the server. It outlasts a restart, and never resends a write that may have landed. */
export class Upstream {
  readonly #settings: Settings;
  readonly #path: string;
  /** A client may ask something before it introduces itself. */
  #agent = 'agent';
  readonly #agentKeys = new Map<string, Promise<{ secret: string; key: { id: string } }>>();

  constructor(settings: Settings, binding: string | undefined) {
    this.#settings = settings;
    this.#path = binding === undefined ? '/mcp' : `/mcp?${new URLSearchParams({ project: binding })}`;
  }

  /** The server's answer to a request. Throws when there is none. */
  async send(message: Message, line: string): Promise<string> {
    const key = this.#settings.key ?? (await this.#agentKey(message));
    let reply: Reply;
    try {
      reply = await this.#deliver(key, line);
    } catch (error) {
      if (!(error instanceof TransportError)) throw error;
      if (!(await this.#isRead(key, message))) {
        throw new Error(
          'The connection to the server broke during this write, so it may or may not have been applied. Check before you repeat it.',
        );
      }
      reply = await this.#deliver(key, line);
    }
    if (reply.status !== 200 || !reply.body.startsWith('{')) throw new Error(reasonOf(reply));
    return reply.body;
  }

  /** Revokes the keys that this relay obtained, which nobody else knows. */
  async close(): Promise<void> {
    await Promise.allSettled(
      Array.from(this.#agentKeys.values(), async (obtained) => {
        const input = { id: (await obtained).key.id };
        const operator = reconnect(this.#settings);
        if (operator) await request(operator, RevokeKey, { input });
      }),
    );
  }

  /** Looked up for every request: once a server has stopped, its port may be anyone's. */
  async #server(patienceMs: number): Promise<Connection> {
    const connection = await waitFor(patienceMs, () => reconnect(this.#settings));
    if (!connection) throw new Error('The local server has stopped. Start it again with `waypost serve`.');
    return connection;
  }

  /** Without a key of its own, the relay obtains one for an agent, so that an agent never acts as a person. */
  async #agentKey({ params }: Message): Promise<string> {
    const client = params?.clientInfo?.name;
    if (typeof client === 'string') this.#agent = agentName(client) ?? this.#agent;
    const agent = this.#agent;
    const obtained =
      this.#agentKeys.get(agent) ??
      this.#server(RESTART_MS)
        .then((operator) => request(operator, CreateKey, { input: { agent, name: 'waypost mcp' } }))
        .then(
          (data) => data.keyCreate,
          (error) => {
            this.#agentKeys.delete(agent);
            throw error;
          },
        );
    this.#agentKeys.set(agent, obtained);
    return (await obtained).secret;
  }

  /** Tries until a server takes the request. Throws a `TransportError` only if one may have. */
  async #deliver(key: string, body: string): Promise<Reply> {
    const deadline = Date.now() + RESTART_MS;
    for (;;) {
      const { url } = await this.#server(deadline - Date.now());
      let reason: string;
      try {
        const reply = await post(new URL(this.#path, url), key, HEADERS, body);
        if (!PROXY_FAILURES.includes(reply.status)) return reply;
        reason = reasonOf(reply);
        // Only the server's own word shows that it did nothing.
        if (refusalIn(reply)?.extensions?.code !== 'rate_limited') throw new TransportError(new Error(reason), true);
      } catch (error) {
        if (!(error instanceof TransportError) || error.mayHaveArrived) throw error;
        reason = error.message;
      }
      if (Date.now() >= deadline) throw new Error(unreachable(url, reason));
      await sleep(RETRY_MS);
    }
  }

  /** Asks the server whether the tool only reads. In doubt, it does not. */
  async #isRead(key: string, { method, params }: Message): Promise<boolean> {
    if (method !== 'tools/call') return true;
    try {
      const { body } = await this.#deliver(key, JSON.stringify({ jsonrpc: '2.0', id: 0, method: 'tools/list' }));
      const tools: { name: string; annotations?: { readOnlyHint?: boolean } }[] = JSON.parse(body).result.tools;
      return tools.some((tool) => tool.name === params?.name && tool.annotations?.readOnlyHint);
    } catch {
      return false;
    }
  }
}
