import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { webRoute } from '../../src/server/web-route.ts';
import { holdPort, send } from '../support/http.ts';
import { scratchDirectory } from '../support/storage.ts';
import { trackerForFile } from '../support/tracker.ts';

const { url } = await trackerForFile();
const get = (path, headers) => send(url, path, { method: 'GET', headers });

test('every address of the app gets the page, under a strict policy with a nonce of its own', async () => {
  const nonces = new Set();
  const paths = ['/', '/APP/board?q=<b>', '/API/issues/API-1', '/MCP', '/pages/DOC-1', '/index.html'];
  for (const path of paths) {
    const { status, headers, text } = await get(path);
    const [, nonce] = /'nonce-([^']+)'/.exec(headers['content-security-policy']);
    expect([status, headers['cache-control'], headers['x-content-type-options']]).toEqual([200, 'no-store', 'nosniff']);
    expect(headers['content-security-policy'].split('; ')).toEqual(
      expect.arrayContaining([
        "default-src 'none'",
        "script-src 'self'",
        "img-src 'self'",
        "connect-src 'self'",
        "base-uri 'none'",
        "frame-ancestors 'none'",
      ]),
    );
    expect(headers['content-security-policy']).not.toMatch(/unsafe|\*|data:/);
    expect(text).toContain(`nonce="${nonce}"`);
    expect(text).not.toMatch(/CSP_NONCE|https?:\/\//);
    nonces.add(nonce);
  }
  expect(nonces.size).toBe(paths.length);
});

test('its files are compressed and cached for good, and nothing else is served', async () => {
  const [script] = /\/assets\/[^"]+\.js/.exec((await get('/')).text);
  const plain = await get(script);
  expect(plain.headers).toMatchObject({
    'content-type': 'text/javascript',
    'cache-control': expect.stringContaining('immutable'),
    vary: 'Accept-Encoding',
  });
  const zipped = await fetch(url + script, { headers: { 'accept-encoding': 'gzip' } });
  expect([zipped.headers.get('content-encoding'), (await zipped.text()) === plain.text]).toEqual(['gzip', true]);
  expect((await get(script, { range: 'bytes=9-2' })).status).toBe(200);

  for (const path of [
    '/assets/',
    '/assets/gone.js',
    '/assets/%',
    '/assets/a%00',
    '/assets/..%2f..%2fserver/server.js',
    '/api/x',
    '/.well-known/x',
  ]) {
    const { status, headers } = await get(path);
    expect([path, status, headers['cache-control']]).toEqual([path, 404, undefined]);
  }
  expect((await get('/assets/../../server/server.js')).text).toMatch(/^<!doctype html>/);
  expect((await send(url, '/APP/board')).status).toBe(405);
});

test('a running server follows a new build', async () => {
  const build = scratchDirectory();
  mkdirSync(join(build, 'assets'));
  writeFileSync(join(build, 'assets/old.js'), 'old');
  const route = webRoute(pathToFileURL(`${build}/`));
  const held = await holdPort(createServer((request, response) => route(request, response, new URL(request.url, url))));
  rmSync(join(build, 'assets/old.js'));
  writeFileSync(join(build, 'assets/new.js'), 'new');
  expect((await fetch(`${held.url}/assets/old.js`)).status).toBe(404);
  expect(await (await fetch(`${held.url}/assets/new.js`)).text()).toBe('new');
});
