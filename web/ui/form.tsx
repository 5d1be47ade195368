import { type ComponentProps, type ReactNode, useId, useState } from 'react';
import { asProblem } from '../api/client.ts';
import { Dialog } from './dialog.tsx';

export type Fields = (name: string) => string;

interface FormProps {
  action: string;
  danger?: boolean;
  /** What it throws is shown in the form, which keeps what was typed. */
  onSubmit(field: Fields, form: HTMLFormElement): Promise<unknown>;
  onCancel?(): void;
  className?: string;
  children?: ReactNode;
}

export function Form({ action, danger, onSubmit, onCancel, className = 'form', children }: FormProps): ReactNode {
  const [{ busy, problem }, setState] = useState<{ busy?: boolean; problem?: string }>({});

  async function submit(form: HTMLFormElement): Promise<void> {
    if (busy) return;
    const data = new FormData(form);
    setState({ busy: true });
    try {
      await onSubmit((name) => String(data.get(name) ?? ''), form);
      setState({});
    } catch (error) {
      setState({ problem: asProblem(error).message });
    }
  }

  return (
    <form
      className={className}
      onSubmit={(event) => {
        event.preventDefault();
        event.stopPropagation();
        submit(event.currentTarget);
      }}
      onKeyDownCapture={(event) => {
        if (event.key !== 'Enter' || !(event.metaKey || event.ctrlKey)) return;
        event.preventDefault();
        event.stopPropagation();
        event.currentTarget.requestSubmit();
      }}
    >
      {children}
      {problem && (
        <p className="notice problem" role="alert">
          {problem}
        </p>
      )}
      <div className="form-actions">
        {onCancel && (
          <button type="button" className="button" onClick={onCancel}>
            Cancel
          </button>
        )}
        <button type="submit" className={danger ? 'button danger' : 'button primary'} aria-busy={busy}>
          {action}
        </button>
      </div>
    </form>
  );
}

/** A form in a dialog, which closes once it has been submitted without a problem. */
export function FormDialog({
  title,
  onClose,
  onSubmit,
  ...form
}: FormProps & { title: string; onClose(): void }): ReactNode {
  return (
    <Dialog title={title} onClose={onClose}>
      <Form {...form} onCancel={onClose} onSubmit={(...given) => onSubmit(...given).then(onClose)} />
    </Dialog>
  );
}

interface Labelled {
  label: string;
  hint?: ReactNode;
}

function Field({
  label,
  hint,
  control,
}: Labelled & { control(props: { id: string; 'aria-describedby'?: string }): ReactNode }): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {control({ id, 'aria-describedby': hint ? `${id}-hint` : undefined })}
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

export const Input = ({ label, hint, ...input }: Labelled & ComponentProps<'input'>): ReactNode => (
  <Field label={label} hint={hint} control={(props) => <input autoComplete="off" {...input} {...props} />} />
);

export const TextArea = ({ label, hint, ...area }: Labelled & ComponentProps<'textarea'>): ReactNode => (
  <Field label={label} hint={hint} control={(props) => <textarea rows={3} {...area} {...props} />} />
);

export const Options = ({ names }: { names: Record<string, string> }): ReactNode =>
  Object.entries(names).map(([value, name]) => (
    <option key={value} value={value}>
      {name}
    </option>
  ));

export const Select = ({ label, hint, ...select }: Labelled & ComponentProps<'select'>): ReactNode => (
  <Field label={label} hint={hint} control={(props) => <select {...select} {...props} />} />
);
