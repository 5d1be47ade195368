import { afterAll, beforeAll } from 'vitest';
import { startTracker } from './tracker.ts';

/** One tracker for a `describe`, as `.tracker`. A skipped suite's body still runs but its hooks do not, so it starts none. */
export function trackerForSuite(config) {
  const shared = { tracker: null };
  beforeAll(async () => {
    shared.tracker = await startTracker(config);
  });
  afterAll(() => shared.tracker?.stop());
  return shared;
}
