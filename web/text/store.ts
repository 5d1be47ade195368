// Changing a stored value without undoing what someone else did to it meanwhile.
import { asProblem } from '../api/client.ts';

/** Reads one field afresh. Its `save` is refused with `update_conflict` if the record has changed since. */
export type Store<Value> = () => Promise<{ value: Value; save(next: Value): Promise<unknown> }>;

/** Enough to get past agents that are busy with the record's other fields. */
const TRIES = 8;

/** Applies a change to what is stored now, and returns what is stored afterwards. */
export async function revise<Value>(store: Store<Value>, change: (value: Value) => Value): Promise<Value> {
  for (let tries = 1; ; tries++) {
    const { value, save } = await store();
    const next = change(value);
    try {
      if (next !== value) await save(next);
      return next;
    } catch (error) {
      if (asProblem(error).code !== 'update_conflict' || tries === TRIES) throw error;
    }
  }
}

/** Saves a text over `base` and never over anything else: if that is no longer what is stored, it returns what is. */
export async function saveOver(store: Store<string>, base: string, text: string): Promise<string | undefined> {
  const stored = await revise(store, (value) => (value === base ? text : value));
  return stored === text ? undefined : stored;
}
