import { randomBytes } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { notFound } from '../graph/errors.ts';
import { refuseMethod, sendRefusal } from './respond.ts';
import type { Route } from './services.ts';

// The same relative path leads there from src/server and from dist/server.
const BUILD = new URL('../../dist/web/', import.meta.url);
const NOT_THE_APP = /^\/(?:api|\.well-known)(?:\/|$)/;

/** Only our own files load. The nonce is for the style sheets that the editor and the dialogs make. */
const policy = (nonce: string): string =>
  [
    "default-src 'none'",
    "script-src 'self'",
    `style-src 'self' 'nonce-${nonce}'`,
    "img-src 'self'",
    "font-src 'self'",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join('; ');

/** The web app: its files, and one page for every other path. Neither holds any data, so they take no credential. */
export function webRoute(build: URL = BUILD): Route {
  const files = sirv(fileURLToPath(build), {
    // Looks at the disk each time. A list made at the start would crash the server once a new build replaced its files.
    dev: true,
    gzip: true,
    extensions: [],
    setHeaders: (response) => response.setHeader('cache-control', 'public, max-age=31536000, immutable'),
  });
  return async (request, response, { pathname }) => {
    const missing = notFound('Nothing is served here. MCP is at /mcp and GraphQL at /graphql.');
    if (NOT_THE_APP.test(pathname)) throw missing;
    if (request.method !== 'GET' && request.method !== 'HEAD') return refuseMethod(response, 'GET');
    if (pathname.startsWith('/assets/')) {
      // No file needs ranges, and sirv throws on a backward one.
      request.headers.range = undefined;
      return files(request, response, () => sendRefusal(response, missing));
    }
    const nonce = randomBytes(16).toString('base64');
    const page = await readFile(new URL('index.html', build), 'utf8');
    response.writeHead(200, {
      'content-type': 'text/html; charset=utf-8',
      'content-security-policy': policy(nonce),
      'referrer-policy': 'same-origin',
      'cache-control': 'no-store',
    });
    response.end(page.replaceAll('CSP_NONCE', nonce));
  };
}
