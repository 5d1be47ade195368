import { trackerForFile } from './tracker.ts';

/** What every timestamp reads until a test moves the clock. */
export const NOW = '2031-10-05 14:03:21';

/** A tracker with a stopped clock and one person of each standing. */
export async function teamForFile() {
  const tracker = await trackerForFile();
  tracker.clock.set(`${NOW}Z`);
  const lead = await tracker.user('ada', { displayName: 'Ada King' });
  return {
    tracker,
    ada: lead,
    /** A viewer in each of `project()`. */
    bob: await tracker.user('bob'),
    /** A member of nothing. */
    eve: await tracker.user('eve'),
    root: await tracker.user('root', { isAdmin: true }),
    /** A new project that ada leads and bob views. */
    async project() {
      const identifier = await lead.project();
      await tracker.member(identifier, 'bob', 'viewer');
      return identifier;
    },
  };
}

export const characters = (text) => [...text].length;

export const grouped = (count) => count.toLocaleString('en-US');

/** The seq of an issue or a page. */
export const seqOf = async (client, identifier) =>
  (await client.data('query ($identifier: String!) { document(identifier: $identifier) { seq } }', { identifier }))
    .document.seq;

/** What an unlabelled page's read holds after its header. */
export const readPage = async (client, identifier, args = {}) =>
  (await client.call('get_page', { identifier, ...args })).split('\n').slice(3).join('\n');

/** The text after the dash of each activity entry, oldest first. */
export const historyOf = async (client, identifier) =>
  Array.from(
    (await client.call('get_activity', { identifier, limit: 200 })).matchAll(/ via \w+ — (.*)/g),
    (match) => match[1],
  ).reverse();

/** Uploads a file and returns its id. */
export async function upload(client, filename, content, target = {}) {
  const content_base64 = Buffer.from(content).toString('base64');
  return Number((await client.call('upload_attachment', { filename, content_base64, ...target })).match(/\d+/)[0]);
}
