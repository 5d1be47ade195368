import { formatSize } from '../../text/sizes.ts';

/** `restore.log (text/plain, 1.5 KB)`, with anything more inside the parentheses. */
export const describeFile = (file: { filename: string; mediaType: string; size: number }, ...more: string[]): string =>
  `${file.filename} (${[file.mediaType, formatSize(file.size), ...more].join(', ')})`;
