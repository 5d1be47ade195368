import { startTransition, useOptimistic, useRef } from 'react';
import { refreshAll } from '../api/refresh.ts';
import { reportFailure } from '../api/write.ts';
import { revise, type Store } from './store.ts';

type Change<Value> = (value: Value) => Value;

/**
 * Small changes to a value, each shown at once and then applied in turn to whatever is stored by then.
 * A change may be applied to a value that already has it.
 */
export function useRevisions<Value>(
  stored: Value,
  store: Store<Value>,
): [Value, (change: Change<Value>, onStored?: Change<Value>) => void] {
  const [shown, show] = useOptimistic(stored, (value, change: Change<Value>) => change(value));
  const saving = useRef<Promise<unknown>>(Promise.resolve());
  return [
    shown,
    (change, onStored = change) =>
      startTransition(async () => {
        show(change);
        saving.current = saving.current.then(() => revise(store, onStored)).catch((error) => reportFailure(error));
        await saving.current;
        await refreshAll();
      }),
  ];
}

/** Binds a picker of several names. Only what it adds and removes is saved, so another writer's names stay. */
export function useNames(
  stored: string[],
  store: Store<string[]>,
): { value: string[]; onChange: (names: string[]) => void } {
  const [value, change] = useRevisions(stored, store);
  function onChange(next: string[]): void {
    const added = next.filter((name) => !value.includes(name));
    const removed = value.filter((name) => !next.includes(name));
    change((names) => [...new Set([...names.filter((name) => !removed.includes(name)), ...added])]);
  }
  return { value, onChange };
}
