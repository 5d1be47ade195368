import { parseArgs } from 'node:util';

export interface Settings {
  sizes: number[];
  rounds: number;
  seed: number;
  only: RegExp;
  /** A superuser URL. Without one, the embedded engine is timed. */
  postgres: string | undefined;
}

export function readSettings(): Settings {
  const { values } = parseArgs({
    options: {
      sizes: { type: 'string', default: '1000,100000' },
      rounds: { type: 'string', default: '30' },
      seed: { type: 'string', default: '1' },
      only: { type: 'string', default: '' },
      postgres: { type: 'string' },
    },
  });
  return {
    sizes: values.sizes.split(',').map(Number),
    rounds: Number(values.rounds),
    seed: Number(values.seed),
    only: new RegExp(values.only),
    postgres: values.postgres,
  };
}
