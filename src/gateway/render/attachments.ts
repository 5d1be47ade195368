export function formatSize(bytes: number): string {
  if (bytes < 1024) return `${bytes} B`;
  return bytes < 1024 * 1024 ? `${(bytes / 1024).toFixed(1)} KB` : `${(bytes / (1024 * 1024)).toFixed(1)} MB`;
}

/** `restore.log (text/plain, 1.5 KB)`, with anything more inside the parentheses. */
export const describeFile = (file: { filename: string; mediaType: string; size: number }, ...more: string[]): string =>
  `${file.filename} (${[file.mediaType, formatSize(file.size), ...more].join(', ')})`;
