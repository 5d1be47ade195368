import { cpus, totalmem } from 'node:os';

export const median = (samples: number[]): number =>
  samples.toSorted((a, b) => a - b)[samples.length >> 1] ?? Number.NaN;

export const figure = (value: number): string => value.toFixed(value < 9.95 ? 1 : 0);

export const machine = (): string =>
  `Node ${process.versions.node}, ${cpus().length} × ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GiB`;

export const tableRow = (cells: string[]): string => `| ${cells.join(' | ')} |`;

export const tableHead = (cells: string[]): string => `${tableRow(cells)}\n|---|${'--:|'.repeat(cells.length - 1)}`;
