import { Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { RequestError } from '../api/client.ts';
import { useShortcuts } from '../ui/shortcuts.ts';
import { useFocusReturn } from '../ui/use-focus-return.ts';
import { useDraft } from './drafts.ts';
import { type Edit, Editing } from './editing.tsx';
import { Markdown } from './markdown.tsx';
import type { Store } from './store.ts';
import { withTick } from './tasks.ts';
import { useRevisions } from './use-revisions.ts';

interface BodyProps {
  /** The or page's id. */
  id: string;
  label: string;
  text: string;
  store: Store<string>;
  canEdit: boolean;
  headingId?(index: number): string | undefined;
}

function lostTask(): never {
  throw new RequestError({ code: 'update_conflict', message: 'someone changed that task just then.' });
}

/** A description or a page's content: formatted, with clickable tasks, or being edited. */
export function Body({ id, label, text, store, canEdit, headingId }: BodyProps): ReactNode {
  const [draft, setDraft] = useDraft<Edit>(`body ${id}`);
  const [shown, change] = useRevisions(text, store);
  const button = useFocusReturn<HTMLButtonElement>(draft !== undefined);
  const edit = (): void => setDraft(draft ?? { text: shown, base: shown });
  useShortcuts(canEdit ? { e: edit } : {});

  function toggle(index: number): void {
    const tick = { seen: shown, index };
    change(
      (now) => withTick(now, tick) ?? now,
      (stored) => withTick(stored, tick) ?? lostTask(),
    );
  }

  if (draft) return <Editing label={label} store={store} draft={draft} setDraft={setDraft} />;
  return (
    <section className="body" aria-label={label}>
      {shown.trim() ? (
        <Markdown text={shown} onToggle={canEdit ? toggle : undefined} headingId={headingId} />
      ) : (
        <p className="muted">No {label.toLowerCase()}.</p>
      )}
      {canEdit && (
        <button ref={button} type="button" className="button" onClick={edit}>
          <Pencil /> Edit {label.toLowerCase()}
        </button>
      )}
    </section>
  );
}
