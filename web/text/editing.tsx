import { type ReactNode, useState } from 'react';
import { unifiedDiff } from '../../src/text/diff.ts';
import { Form } from '../ui/form.tsx';
import { confirmThen } from '../ui/modal.tsx';
import { Composer } from './composer.tsx';
import { Diff } from './diff.tsx';
import type { SetDraft } from './drafts.ts';
import { type Store, saveOver } from './store.ts';

export interface Edit {
  text: string;
  /** What it was written over. */
  base: string;
}

function Conflict({ base, theirs }: { base: string; theirs: string }): ReactNode {
  return (
    <section className="conflict" aria-label="Conflict">
      <p className="notice warning" role="alert">
        <b>Someone changed this while you were editing.</b> Nothing was saved, and your text is still above. Bring over
        what you want of theirs, then save again.
      </p>
      <div className="two-columns">
        <div>
          <h3 className="side-heading">Their version</h3>
          <div className="diff">{theirs}</div>
        </div>
        <div>
          <h3 className="side-heading">What they changed</h3>
          <Diff hunks={unifiedDiff(base, theirs)} />
        </div>
      </div>
    </section>
  );
}

interface EditingProps {
  label: string;
  store: Store<string>;
  draft: Edit;
  setDraft: SetDraft<Edit>;
}

/** Edits a stored text. A save that would replace someone else's change shows it first. */
export function Editing({ label, store, draft, setDraft }: EditingProps): ReactNode {
  const [theirs, setTheirs] = useState<string>();
  const isUntouched = draft.text === draft.base;
  const discard = async (): Promise<void> => setDraft(undefined);

  async function save(): Promise<void> {
    if (isUntouched && theirs === undefined) return discard();
    const sent = draft.text;
    const overtaking = await saveOver(store, theirs ?? draft.base, sent);
    setTheirs(overtaking);
    // What was typed during the save stays in the editor.
    if (overtaking === undefined) setDraft((now) => (now && now.text !== sent ? { ...now, base: sent } : undefined));
  }

  const cancel = () =>
    isUntouched
      ? discard()
      : confirmThen('Discard your changes?', 'What you typed has not been saved.', 'Discard', discard);
  return (
    <Form action={theirs === undefined ? 'Save' : 'Replace theirs with mine'} onSubmit={save} onCancel={cancel}>
      <Composer label={label} value={draft.text} autoFocus onChange={(text) => setDraft({ ...draft, text })} />
      {theirs !== undefined && <Conflict base={draft.base} theirs={theirs} />}
    </Form>
  );
}
