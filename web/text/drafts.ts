import { useState } from 'react';
import { useWorkspace } from '../shell/workspace.ts';

const PREFIX = 'waypost.draft ';

/** Text that has not been saved yet. It outlasts a reload, a lost session and a closed tab. Undefined discards it. */
export function useDraft<Draft>(name: string): [Draft | undefined, (draft: Draft | undefined) => void] {
  const key = `${PREFIX}${useWorkspace().viewer.id} ${name}`;
  const [draft, setDraft] = useState<Draft | undefined>(
    () => JSON.parse(localStorage.getItem(key) ?? 'null') ?? undefined,
  );
  return [
    draft,
    (next) => {
      setDraft(next);
      try {
        localStorage.removeItem(key);
        if (next !== undefined) localStorage.setItem(key, JSON.stringify(next));
      } catch {
        // Too large for the browser's storage: it lives in the editor only.
      }
    },
  ];
}

export function forgetDrafts(): void {
  for (const key of Object.keys(localStorage)) if (key.startsWith(PREFIX)) localStorage.removeItem(key);
}
