import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';

/** Puts a gzipped copy beside each script and style sheet, for the server to send. */
const precompress: Plugin = {
  name: 'precompress',
  async writeBundle({ dir = '' }, bundle) {
    const texts = Object.values(bundle).filter(({ fileName }) => /\.(js|css)$/.test(fileName));
    await Promise.all(
      texts.map((file) =>
        writeFile(join(dir, `${file.fileName}.gz`), gzipSync('code' in file ? file.code : file.source, { level: 9 })),
      ),
    );
  },
};

export default defineConfig({
  plugins: [react(), precompress],
  logLevel: 'warn',
  // The server puts a fresh nonce in its place for each page.
  html: { cspNonce: 'CSP_NONCE' },
  // The content security policy allows no data: URLs.
  build: {
    outDir: '../dist/web',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 700,
    license: { fileName: 'licenses.md' },
  },
});
