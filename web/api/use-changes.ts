import { startTransition, useOptimistic, useRef } from 'react';

export type Bind<Fields> = <Key extends keyof Fields>(
  key: Key,
) => { value: Fields[Key]; onChange(value: Fields[Key]): void };

/**
 * Binds controls to the fields of a record. A change shows at once and is saved in turn;
 * once `save` has settled the stored value shows again, which takes a refused change back.
 */
export function useChanges<Fields extends object>(
  stored: Fields,
  save: (fields: Partial<Fields>) => Promise<unknown>,
): Bind<Fields> {
  const [shown, show] = useOptimistic(stored, (fields, change: Partial<Fields>) => ({ ...fields, ...change }));
  const saving = useRef<Promise<unknown>>(Promise.resolve());
  return (key) => ({
    value: shown[key],
    onChange(value) {
      const change = { [key]: value } as unknown as Partial<Fields>;
      startTransition(async () => {
        show(change);
        saving.current = saving.current.then(() => save(change));
        await saving.current;
      });
    },
  });
}
