import { type ReactNode, useState } from 'react';
import { refreshAll } from '../api/refresh.ts';
import { reportFailure } from '../api/write.ts';
import { useDraft } from '../text/drafts.ts';
import { type Store, saveOver } from '../text/store.ts';

interface InlineTitleProps {
  /** Of the record, and unlike that of any other. */
  id: string;
  value: string;
  readOnly: boolean;
  store: Store<string>;
}

/** A title that is edited where it stands. Enter or leaving saves it, and Escape gives up. */
export function InlineTitle({ id, value, readOnly, store }: InlineTitleProps): ReactNode {
  const [draft, setDraft] = useDraft<{ text: string; base: string }>(`title ${id}`);
  const [saving, setSaving] = useState(false);
  const [isFocused, setFocused] = useState(false);
  const isUnsaved = draft !== undefined && !saving && draft.text.trim() !== value;
  const isOvertaken = isUnsaved && draft.base !== value;

  async function save(base: string | undefined): Promise<void> {
    if (!draft || base === undefined || saving) return;
    const text = draft.text.trim();
    if (text === '' || text === value) return setDraft(undefined);
    setSaving(true);
    try {
      const theirs = await saveOver(store, base, text);
      await refreshAll();
      // What was typed during the save is still a draft.
      if (theirs === undefined)
        setDraft((now) => (now && now.text !== draft.text ? { ...now, base: text } : undefined));
    } catch (error) {
      reportFailure(error);
    }
    setSaving(false);
  }

  return (
    <>
      <textarea
        className="inline-title"
        rows={1}
        aria-label="Title"
        readOnly={readOnly}
        value={draft?.text ?? value}
        onChange={(event) =>
          setDraft({ text: event.target.value.replace(/\s*\n\s*/g, ' '), base: draft?.base ?? value })
        }
        onFocus={() => setFocused(true)}
        onBlur={() => {
          setFocused(false);
          if (!isOvertaken) save(draft?.base);
        }}
        onKeyDown={(event) => {
          if (event.nativeEvent.isComposing) return;
          if (event.key === 'Escape') setDraft(undefined);
          if (event.key !== 'Enter') return;
          event.preventDefault();
          event.currentTarget.blur();
        }}
      />
      {(isOvertaken || (isUnsaved && !isFocused)) && (
        <div className="notice warning row wrap" role="alert">
          <span className="grow">
            {isOvertaken ? `While you typed, the title became “${value}”.` : 'This title has not been saved.'}
          </span>
          <button type="button" className="button" onClick={() => setDraft(undefined)}>
            {isOvertaken ? 'Use theirs' : 'Discard it'}
          </button>
          <button type="button" className="button" onClick={() => save(value)}>
            {isOvertaken ? 'Save mine' : 'Save it'}
          </button>
        </div>
      )}
    </>
  );
}
