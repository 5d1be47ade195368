import { request as httpRequest } from 'node:http';
import { text } from 'node:stream/consumers';

export interface Reply {
  status: number;
  body: string;
}

/** The request failed on the way. Unless `mayHaveArrived`, no connection was made, so it is safe to send again. */
export class TransportError extends Error {
  readonly mayHaveArrived: boolean;

  constructor(cause: NodeJS.ErrnoException, mayHaveArrived: boolean) {
    super(cause.message || cause.code, { cause });
    this.mayHaveArrived = mayHaveArrived;
  }
}

/** Posts JSON. Unlike fetch, this can tell whether a failed request was ever sent. */
export async function post(url: URL, key: string, headers: Record<string, string>, body: string): Promise<Reply> {
  const send = url.protocol === 'https:' ? (await import('node:https')).request : httpRequest;
  return new Promise((resolve, reject) => {
    let connected = false;
    const fail = (error: Error): void => reject(new TransportError(error, connected));
    const options = {
      method: 'POST',
      headers: { 'content-type': 'application/json', authorization: `Bearer ${key}`, ...headers },
    };
    send(url, options, (response) =>
      text(response).then((answer) => resolve({ status: response.statusCode ?? 0, body: answer }), fail),
    )
      .on('socket', (socket) => {
        connected = !socket.connecting;
        if (!connected) {
          socket.once(url.protocol === 'https:' ? 'secureConnect' : 'connect', () => {
            connected = true;
          });
        }
      })
      .on('error', fail)
      .end(body);
  });
}

/** What a refusing server said, in any of the shapes that it says it. */
export function reasonOf({ status, body }: Reply): string {
  if (status === 401)
    return 'The server refused the key: it is wrong or revoked. Set WAYPOST_KEY to one from `waypost key create`.';
  try {
    const { errors, error } = JSON.parse(body);
    return (errors?.[0] ?? error).message;
  } catch {
    return `The server answered HTTP ${status}, and not as Waypost does. Check WAYPOST_URL.`;
  }
}
