import { createHash, randomBytes } from 'node:crypto';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { describe, expect, test } from 'vitest';
import { CLIENT_HEADER } from '../../src/local/protocol.ts';
import { toolsOver } from '../support/client.ts';
import { teamForFile, upload } from '../support/team.ts';

const { tracker, ada, eve, project } = await teamForFile();

const bytes = (text) => Buffer.from(text, 'latin1');
const args = (filename, content) => ({ filename, content_base64: Buffer.from(content).toString('base64') });
const sha = (content) => createHash('sha256').update(content).digest('hex').slice(0, 12);

const PNG = bytes('\x89PNG\r\n\x1a\n\0\0\0\rIHDR');
const PDF = bytes('%PDF-1.7\n');
const OLE = bytes('\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0');
const WEBM = '\x1aE\xdf\xa3\x9fB\x82\x84webm';
const SVG = '<?xml version="1.0"?>\n<!-- a <b>logo</b> -->\n<!DOCTYPE svg>\n<svg xmlns="http://www.w3.org/2000/svg"/>';

describe('upload_attachment', () => {
  test.each([
    ['image/png', 'a.txt', PNG],
    ['image/jpeg', 'a.svg', bytes('\xff\xd8\xff\xe0\0\x10JFIF')],
    ['image/gif', 'a', bytes('GIF89a\x01\0')],
    ['image/webp', 'a', bytes('RIFF\x10\0\0\0WEBPVP8 ')],
    ['image/svg+xml', 'a.SVG', SVG],
    ['application/pdf', 'a.md', PDF],
    ['application/zip', 'a.docx', bytes('PK\x03\x04\x14\0')],
    ['video/mp4', 'a', bytes('\0\0\0\x18ftypisom\0\0')],
    ['video/webm', 'a', bytes(`${WEBM}V_VP9 A_OPUS`)],
    ['audio/webm', 'a', bytes(`${WEBM}A_OPUS`)],
    ['audio/ogg', 'a', bytes('OggS\0\x02')],
    ['audio/mpeg', 'tagged', bytes('ID3\x04\0\0')],
    ['audio/mpeg', 'bare', bytes('\xff\xfb\x90\0')],
    ['application/vnd.sqlite3', 'a', bytes('SQLite format 3\0\x10\0')],
    ['application/x-hwp', 'a.hwp', OLE],
    ['text/plain', 'a.png', 'naïve 😀'],
    ['text/plain', 'words', 'ID3 tags and GIFs'],
    ['text/plain', 'drawing.txt', SVG],
    ['text/plain', 'prose.svg', 'Start with <svg> and go on'],
    ['text/plain', 'page.svg', '<html><svg></svg></html>'],
  ])('%s from %s', async (type, filename, content) => {
    const receipt = await ada.call('upload_attachment', args(filename, content));
    const [id] = receipt.match(/\d+/);
    expect(receipt).toBe(
      `Attachment ${id} uploaded: ${filename} (${type}, ${Buffer.byteLength(content)} B). Not linked yet: embed it within 24h.\n${type.startsWith('image/') ? '!' : ''}[${filename}](/api/attachments/${id})`,
    );
    const response = await ada.fetch(`/api/attachments/${id}`);
    expect(response.headers.get('content-type').split(';')[0]).toBe(type);
    expect(response.headers.get('x-content-type-options')).toBe('nosniff');
    expect(Buffer.from(await response.arrayBuffer())).toEqual(Buffer.from(content));
  });

  test.each([
    ...['\x7fELF', 'MZ', '\xfe\xed\xfa\xce', '\xcf\xfa\xed\xfe', '\xca\xfe\xba\xbe', '\0asm', '#!/bin/sh'].map(
      (head) => [head, 'executable'],
    ),
    ...['a\0b', 'caf\xe9', '\xff\xfea\0', 'RIFF\x10\0\0\0WAVE', '\0\0\0\x18ftypheic', OLE.toString('latin1')].map(
      (head) => [head, 'unsupported'],
    ),
    ['', 'empty file'],
  ])('%j is refused: %s', async (content, phrase) => {
    expect(await ada.refused('upload_attachment', args('notes.txt', bytes(content)))).toContain(phrase);
  });

  test.each(['YQ', 'YQ=', 'YWJj\n', 'YW Jj', '-_-_', 'YQ==YQ==', 'data:text/plain;base64,YQ=='])(
    '%j is not strict base64',
    async (content_base64) => {
      expect(await ada.refused('upload_attachment', { filename: 'a', content_base64 })).toContain('not valid base64');
    },
  );

  test('a name loses its directories and control characters, and is cut to 255', async () => {
    const receipt = (filename, content = 'a') => ada.call('upload_attachment', args(filename, content));
    expect(await receipt('../dir\\a[1]\n\u202e.txt')).toMatch(/uploaded: a\[1\]\.txt \(.*\n\[a\\\[1\\\]\.txt\]\(/);
    expect(await receipt(`${'😀'.repeat(300)}.svg`, SVG)).toContain(`uploaded: ${'😀'.repeat(255)} (image/svg+xml`);
    for (const filename of [' ', 'dir/', '..'])
      expect(await ada.refused('upload_attachment', args(filename, 'a'))).toContain('filename');
  });

  test.each([
    [1023, '1023 B'],
    [1024, '1.0 KB'],
    [1536, '1.5 KB'],
    [1024 * 1024, '1.0 MB'],
  ])('%i bytes are %s', async (size, shown) => {
    expect(await ada.call('upload_attachment', args('a', '.'.repeat(size)))).toContain(`(text/plain, ${shown})`);
  });

  test('10 MiB comes back intact, and a byte more is too large', async () => {
    const content = Buffer.concat([PDF, randomBytes(10 * 1024 * 1024 - PDF.length)]);
    const id = await upload(ada, 'full.pdf', content);
    expect(await ada.call('get_attachment', { attachment_id: id })).toContain(`10.0 MB, sha ${sha(content)})`);
    expect(content.equals(Buffer.from(await (await ada.fetch(`/api/attachments/${id}`)).arrayBuffer()))).toBe(true);
    expect(await ada.refused('upload_attachment', args('over.pdf', Buffer.concat([content, bytes('a')])))).toContain(
      'too large',
    );
  });
});

describe('get_attachment', () => {
  test('text comes in lines: 200 by default and 500 at most', async () => {
    const lines = Array.from({ length: 600 }, (_, line) => `l${String(line).padStart(3, '0')}`);
    const attachment_id = await upload(ada, 'a.log', `${lines.join('\n')}\n`);
    const read = (window) => ada.call('get_attachment', { attachment_id, ...window });
    const heading = `attachment ${attachment_id}: a.log (text/plain, 2.9 KB,`;
    expect(await read()).toBe(
      `${heading} lines 1-200 of 600)\n${lines.slice(0, 200).join('\n')}\n... 400 more line(s), call again with offset=200`,
    );
    expect(await read({ limit: 999, offset: -1 })).toMatch(/lines 1-500 of 600.*offset=500$/s);
    expect(await read({ limit: 0, offset: 599 })).toBe(`${heading} lines 600-600 of 600)\nl599`);
    expect(await read({ offset: 600 })).toBe(`${heading} no lines at offset 600 of 600)`);
  });

  test('a raster image is an image part', async () => {
    const attachment_id = await upload(ada, 'shot.png', PNG);
    expect((await ada.raw('get_attachment', { attachment_id })).content).toEqual([
      { type: 'text', text: `attachment ${attachment_id}: shot.png (image/png, 16 B)` },
      { type: 'image', mimeType: 'image/png', data: PNG.toString('base64') },
    ]);
  });

  test.each([
    ['spec.pdf', 'application/pdf', PDF],
    ['logo.svg', 'image/svg+xml', Buffer.from(SVG)],
  ])('%s is a URL over HTTP and a resource through the stdio relay', async (filename, mimeType, content) => {
    const attachment_id = await upload(ada, filename, content);
    const summary = `attachment ${attachment_id}: ${filename} (${mimeType}, ${content.length} B, sha ${sha(content)}). Binary`;
    expect((await ada.raw('get_attachment', { attachment_id })).content).toEqual([
      { type: 'text', text: `${summary}, download at ${new URL(`/api/attachments/${attachment_id}`, tracker.url)}` },
    ]);
    const relay = new Client({ name: 'test', version: '1' });
    const headers = { authorization: `Bearer ${ada.key}`, [CLIENT_HEADER]: 'stdio' };
    await relay.connect(new StreamableHTTPClientTransport(new URL('/mcp', tracker.url), { requestInit: { headers } }));
    expect((await toolsOver(relay).raw('get_attachment', { attachment_id })).content).toMatchObject([
      { type: 'text', text: expect.stringContaining(summary) },
      { type: 'resource', resource: { mimeType, blob: content.toString('base64') } },
    ]);
  });
});

describe('downloads', () => {
  test('they need credentials, and an unreadable file looks like a missing one', async () => {
    const id = await upload(ada, 'a.txt', 'a', { entity: await ada.issue(await project(), 'T') });
    const path = `/api/attachments/${id}`;
    const responses = [
      fetch(new URL(path, tracker.url)),
      eve.fetch(path),
      ada.fetch(`${path}000`),
      ada.fetch('/api/attachments/x'),
      ada.fetch(path),
    ];
    expect((await Promise.all(responses)).map((response) => response.status)).toEqual([401, 404, 404, 404, 200]);
  });

  test('SVG is never shown inline, and any name survives the header', async () => {
    const disposition = async (...file) =>
      (await ada.fetch(`/api/attachments/${await upload(ada, ...file)}`)).headers.get('content-disposition');
    expect(await disposition('logo.svg', SVG)).toMatch(/^attachment; filename="?logo\.svg/);
    expect(await disposition('図 "1".png', PNG)).toMatch(/^inline; .*filename\*=UTF-8''%E5%9B%B3%20%221%22\.png/);
  });
});
