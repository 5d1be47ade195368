import { create as contentDisposition } from 'content-disposition';
import { refuseMethod } from './respond.ts';
import type { Route, Services } from './services.ts';

export const DOWNLOAD_PREFIX = '/api/attachments/';

/** Types that a browser shows without running anything in them. SVG is not one. */
const SHOWN_INLINE = /^(?:image\/(?:png|jpeg|gif|webp)|text\/plain|video\/|audio\/)/;

export const downloadRoute =
  ({ graph, credentials }: Services): Route =>
  async (request, response, { pathname }) => {
    const caller = await credentials.authenticate(request, 'api');
    if (request.method !== 'GET' && request.method !== 'HEAD') return refuseMethod(response, 'GET');
    const { attachment, bytes } = await graph.download(caller, pathname.slice(DOWNLOAD_PREFIX.length));
    const { mediaType, filename } = attachment;
    response.writeHead(200, {
      'content-type': mediaType === 'text/plain' ? 'text/plain; charset=utf-8' : mediaType,
      'content-length': bytes.length,
      'content-disposition': contentDisposition(filename, {
        type: SHOWN_INLINE.test(mediaType) ? 'inline' : 'attachment',
      }),
      'content-security-policy': "default-src 'none'; media-src 'self'; sandbox",
      'cross-origin-resource-policy': 'same-origin',
      'cache-control': 'private, no-cache',
    });
    response.end(bytes);
  };
