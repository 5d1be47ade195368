import { X } from 'lucide-react';
import { Dialog as Radix } from 'radix-ui';
import type { ReactNode } from 'react';

interface DialogProps {
  title: string;
  /** `bare` has no header of its own, as the palette and the phone's menu need. */
  kind?: 'narrow' | 'wide' | 'bare palette' | 'bare drawer';
  /** Then a stray click outside does not close it. */
  holdsText?: boolean;
  onClose(): void;
  children: ReactNode;
}

/** Open for as long as it is rendered. */
export function Dialog({ title, kind = 'narrow', holdsText, onClose, children }: DialogProps): ReactNode {
  const isBare = kind.startsWith('bare');
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className="overlay">
          <Radix.Content
            className={`dialog ${kind}`}
            aria-describedby={undefined}
            onInteractOutside={(event) => holdsText && event.preventDefault()}
          >
            <Radix.Title className={isBare ? 'unseen' : 'dialog-title'}>{title}</Radix.Title>
            {children}
            {!isBare && (
              <Radix.Close className="icon-button dialog-close" aria-label="Close">
                <X />
              </Radix.Close>
            )}
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}
