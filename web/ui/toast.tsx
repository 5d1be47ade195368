import { CircleAlert, CircleCheck, X } from 'lucide-react';
import { Toast } from 'radix-ui';
import type { ReactNode } from 'react';
import { Signal, useSignal } from '../api/signal.ts';

interface Message {
  id: number;
  content: ReactNode;
  tone: 'done' | 'problem';
}

const messages = new Signal<Message[]>([]);
let lastId = 0;

export function toast(content: ReactNode, tone: Message['tone'] = 'done'): void {
  messages.set([...messages.get().slice(-3), { id: ++lastId, content, tone }]);
}

export function Toasts(): ReactNode {
  return (
    <Toast.Provider>
      {useSignal(messages).map(({ id, content, tone }) => (
        <Toast.Root
          key={id}
          className={`toast ${tone}`}
          duration={tone === 'problem' ? 12_000 : 4000}
          onOpenChange={() => messages.set(messages.get().filter((message) => message.id !== id))}
        >
          {tone === 'problem' ? <CircleAlert /> : <CircleCheck />}
          <Toast.Description>{content}</Toast.Description>
          <Toast.Close className="icon-button" aria-label="Dismiss">
            <X />
          </Toast.Close>
        </Toast.Root>
      ))}
      <Toast.Viewport className="toasts" />
    </Toast.Provider>
  );
}
