import { useSyncExternalStore } from 'react';
import { useWorkspace } from '../shell/workspace.ts';

const PREFIX = 'waypost.draft ';

/** Drafts that the browser's storage had no room for. */
const unstored = new Map<string, string>();
const listeners = new Set<() => void>();

const read = (key: string): string | null => unstored.get(key) ?? localStorage.getItem(key);
const parse = <Draft>(json: string | null): Draft | undefined => (json === null ? undefined : JSON.parse(json));

function notify(): void {
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function keep(key: string, json: string | undefined): void {
  unstored.delete(key);
  try {
    if (json === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, json);
  } catch {
    if (json !== undefined) unstored.set(key, json);
  }
  notify();
}

// Tabs share a draft, so that neither writes over the other's.
addEventListener('storage', notify);
addEventListener('beforeunload', (event) => {
  if (unstored.size > 0) event.preventDefault();
});

/** Undefined discards the draft. A function is given it as it is now, which after a save may be more than was sent. */
export type SetDraft<Draft> = (next: Draft | undefined | ((now: Draft | undefined) => Draft | undefined)) => void;

/** Text that has not been saved yet. It outlasts a reload, a lost session and a closed tab. */
export function useDraft<Draft>(name: string): [Draft | undefined, SetDraft<Draft>] {
  const key = `${PREFIX}${useWorkspace().viewer.id} ${name}`;
  return [
    parse(useSyncExternalStore(subscribe, () => read(key))),
    (next) => keep(key, JSON.stringify(next instanceof Function ? next(parse(read(key))) : next)),
  ];
}

const storedKeys = (): string[] => Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));

export const hasDrafts = (): boolean => unstored.size > 0 || storedKeys().length > 0;

export function forgetDrafts(): void {
  unstored.clear();
  for (const key of storedKeys()) localStorage.removeItem(key);
}
