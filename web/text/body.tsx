import { Pencil } from 'lucide-react';
import { type ReactNode, startTransition, useOptimistic, useRef, useState } from 'react';
import { unifiedDiff } from '../../src/text/diff.ts';
import { asProblem } from '../api/client.ts';
import { reportFailure } from '../api/write.ts';
import { Form } from '../ui/form.tsx';
import { confirmThen } from '../ui/modal.tsx';
import { useShortcuts } from '../ui/shortcuts.ts';
import { toast } from '../ui/toast.tsx';
import { Composer } from './composer.tsx';
import { Diff } from './diff.tsx';
import { useDraft } from './drafts.ts';
import { Markdown } from './markdown.tsx';

interface Version {
  text: string;
  seq: number;
}

/** Where a description or a page's content is kept. */
export interface BodyStore {
  read(): Promise<Version>;
  save(text: string, expectedSeq: number): Promise<unknown>;
}

/**
 * Saves a text that was written over `base`, and never over anything else: if that is no longer what is stored,
 * it returns what is. A change to another field moves the seq too, but is no conflict.
 */
async function saveOver(store: BodyStore, base: Version, text: string): Promise<Version | undefined> {
  try {
    await store.save(text, base.seq);
    return undefined;
  } catch (error) {
    if (asProblem(error).code !== 'update_conflict') throw error;
    const current = await store.read();
    if (current.text === text) return undefined;
    return current.text === base.text ? saveOver(store, current, text) : current;
  }
}

const withMarkToggled = (text: string, index: number): string =>
  `${text.slice(0, index)}${text[index] === ' ' ? 'x' : ' '}${text.slice(index + 1)}`;

interface Draft {
  text: string;
  base: Version;
}

function Conflict({ draft, theirs }: { draft: Draft; theirs: Version }): ReactNode {
  return (
    <section className="conflict" aria-label="Conflict">
      <p className="notice warning" role="alert">
        <b>Someone changed this while you were editing.</b> Nothing was saved, and your text is still above. Bring over
        what you want of theirs, then save again.
      </p>
      <div className="two-columns">
        <div>
          <h3 className="side-heading">Their version</h3>
          <div className="diff">{theirs.text}</div>
        </div>
        <div>
          <h3 className="side-heading">What they changed</h3>
          <Diff hunks={unifiedDiff(draft.base.text, theirs.text)} />
        </div>
      </div>
    </section>
  );
}

function Editing({
  label,
  store,
  draft,
  setDraft,
}: {
  label: string;
  store: BodyStore;
  draft: Draft;
  setDraft(draft: Draft | undefined): void;
}): ReactNode {
  const [theirs, setTheirs] = useState<Version>();
  async function save(): Promise<void> {
    const overtaking =
      draft.text === draft.base.text && !theirs ? undefined : await saveOver(store, theirs ?? draft.base, draft.text);
    if (overtaking) setTheirs(overtaking);
    else setDraft(undefined);
  }
  const discard = async (): Promise<void> => setDraft(undefined);
  const cancel = () =>
    draft.text === draft.base.text
      ? discard()
      : confirmThen('Discard your changes?', 'What you typed has not been saved.', 'Discard', discard);
  return (
    <Form action={theirs ? 'Replace theirs with mine' : 'Save'} onSubmit={save} onCancel={cancel}>
      <Composer label={label} value={draft.text} autoFocus onChange={(text) => setDraft({ ...draft, text })} />
      {theirs && <Conflict draft={draft} theirs={theirs} />}
    </Form>
  );
}

interface BodyProps extends Version {
  /** The or page's id. */
  id: string;
  label: string;
  store: BodyStore;
  canEdit: boolean;
  headingId?(index: number): string | undefined;
}

/** A description or a page's content: formatted, with clickable tasks, or being edited. */
export function Body({ id, label, text, seq, store, canEdit, headingId }: BodyProps): ReactNode {
  const [draft, setDraft] = useDraft<Draft>(`body ${id}`);
  const [shown, show] = useOptimistic(text);
  const ticking = useRef<Promise<unknown>>(Promise.resolve());
  const edit = (): void => setDraft(draft ?? { text, base: { text, seq } });
  useShortcuts(canEdit ? { e: edit } : {});

  function toggle(index: number): void {
    const next = withMarkToggled(shown, index);
    startTransition(async () => {
      show(next);
      // In turn, as each is written over the one before. A stale seq only costs a second try.
      ticking.current = ticking.current
        .then(() => saveOver(store, { text: shown, seq }, next))
        .then(
          (overtaking) => overtaking && toast('The text changed just then, so the task was left as it is.', 'problem'),
          reportFailure,
        );
      await ticking.current;
    });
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
        <button type="button" className="button" onClick={edit}>
          <Pencil /> Edit {label.toLowerCase()}
        </button>
      )}
    </section>
  );
}
