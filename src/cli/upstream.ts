import { setTimeout as sleep } from 'node:timers/promises';
import { CLIENT_HEADER } from '../local/protocol.ts';
import { type Connection, reconnect, request, type Settings, unreachable } from './connection.ts';
import { post, type Reply, reasonOf, TransportError } from './http.ts';
import { CreateKey, RevokeKey } from './key-operations.ts';

/** As much of a JSON-RPC message as the relay reads. */
export interface Message {
  id?: string | number;
  method?: string;
  params?: { name?: unknown; clientInfo?: { name?: unknown } };
}

/** How long a call waits for a server that is restarting. */
const RESTART_MS = 15_000;
const RETRY_MS = 100;
const STARTING = 503;
const HEADERS = { accept: 'application/json, text/event-stream', [CLIENT_HEADER]: 'stdio' };

const agentName = (client: unknown): string =>
  String(client ?? '')
    .toLowerCase()
    .match(/[a-z0-9]+/g)
    ?.join('-')
    .slice(0, 32) ?? 'agent';

/** The relay's line to the server. It outlasts a restart, and never resends a write that may have landed. */
export class Upstream {
  readonly #settings: Settings;
  readonly #path: string;
  #connection: Connection;
  #agentKey: Promise<{ secret: string; key: { id: string } }> | undefined;

  constructor(settings: Settings, connection: Connection, binding: string | undefined) {
    this.#settings = settings;
    this.#connection = connection;
    this.#path = binding === undefined ? '/mcp' : `/mcp?${new URLSearchParams({ project: binding })}`;
  }

  /** The server's answer to a request. Throws when there is none. */
  async send(message: Message, line: string): Promise<string> {
    const key = await this.#keyFor(message);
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

  /** Revokes the key that this relay obtained, which nobody else knows. */
  async close(): Promise<void> {
    const obtained = await this.#agentKey?.catch(() => undefined);
    const operator = obtained && reconnect(this.#settings);
    if (operator) await request(operator, RevokeKey, { input: { id: obtained.key.id } }).catch(() => {});
  }

  /** Without a key of its own, the relay obtains one for an agent, so that an agent never acts as a person. */
  async #keyFor({ params }: Message): Promise<string> {
    if (this.#settings.key) return this.#settings.key;
    const input = { agent: agentName(params?.clientInfo?.name), name: 'waypost mcp' };
    this.#agentKey ??= request(reconnect(this.#settings) ?? this.#connection, CreateKey, { input }).then(
      (data) => data.keyCreate,
      (error) => {
        this.#agentKey = undefined;
        throw error;
      },
    );
    return (await this.#agentKey).secret;
  }

  /** Tries until a server takes the request. Throws a `TransportError` only if one may have. */
  async #deliver(key: string, body: string): Promise<Reply> {
    const deadline = Date.now() + RESTART_MS;
    let reason = 'it is not running';
    for (
      let connection: Connection | undefined = this.#connection;
      Date.now() < deadline;
      connection = reconnect(this.#settings)
    ) {
      if (connection) {
        this.#connection = connection;
        try {
          const reply = await post(new URL(this.#path, connection.url), key, HEADERS, body);
          if (reply.status !== STARTING) return reply;
          reason = reasonOf(reply);
        } catch (error) {
          if (!(error instanceof TransportError) || error.mayHaveArrived) throw error;
          reason = error.message;
        }
      }
      await sleep(RETRY_MS);
    }
    throw new Error(unreachable(this.#connection.url, reason));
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
