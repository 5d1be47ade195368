import { SESSION_PATH } from '../../src/text/paths.ts';
import { forgetDrafts } from '../text/drafts.ts';
import { RequestError } from './client.ts';

async function send(method: 'POST' | 'DELETE', body?: object): Promise<void> {
  const response = await fetch(SESSION_PATH, {
    method,
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  }).catch(() => {
    throw new RequestError({ code: 'offline', message: 'The server cannot be reached.' });
  });
  if (response.ok) return;
  const [{ message, extensions }] = (await response.json()).errors;
  throw new RequestError({ code: extensions.code, message });
}

export const signIn = (proof: { token: string } | { username: string; password: string }): Promise<void> =>
  send('POST', proof);

export async function signOut(): Promise<void> {
  await send('DELETE');
  forgetDrafts();
  location.assign('/');
}
