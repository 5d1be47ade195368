import { Fragment, type ReactNode, Suspense } from 'react';
import { Signal, useSignal } from '../api/signal.ts';
import { FormDialog } from './form.tsx';

const current = new Signal<{ id: number; content: ReactNode; opener: Element | null } | undefined>(undefined);
let lastId = 0;

/** Opens a dialog in place of any other. It is given the function that closes it. */
export function openModal(render: (close: () => void) => ReactNode): void {
  const id = ++lastId;
  const opener = current.get()?.opener ?? document.activeElement;
  function close(): void {
    if (current.get()?.id !== id) return;
    current.set(undefined);
    // These dialogs have no trigger for Radix to give the focus back to.
    setTimeout(
      () => current.get() || document.activeElement !== document.body || (opener as HTMLElement | null)?.focus(),
      20,
    );
  }
  current.set({ id, content: render(close), opener });
}

export function Modals(): ReactNode {
  const modal = useSignal(current);
  return <Suspense>{modal && <Fragment key={modal.id}>{modal.content}</Fragment>}</Suspense>;
}

/** Asks before something that cannot simply be undone. */
export function confirmThen(title: string, consequence: string, action: string, proceed: () => Promise<unknown>): void {
  openModal((close) => (
    <FormDialog title={title} action={action} danger onSubmit={proceed} onClose={close}>
      <p className="muted">{consequence}</p>
    </FormDialog>
  ));
}
