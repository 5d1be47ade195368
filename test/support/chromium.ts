import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** `WAYPOST_BROWSER`, or else the first Chromium on PATH. */
export const chromiumPath =
  process.env.WAYPOST_BROWSER ||
  NAMES.flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((directory) => join(directory, name))).find(
    existsSync,
  );

export const NO_CHROMIUM = 'No Chromium was found on PATH or in WAYPOST_BROWSER';

export const launchChromium = () => chromium.launch({ executablePath: chromiumPath, args: ['--disable-quic'] });
