import { type RefObject, useEffect, useRef } from 'react';

/** Whether the focus fell to the page, because what had it is gone. */
export const isFocusLost = (): boolean => document.activeElement === document.body;

/** For the element that takes the focus when something that had it, such as an editor, closes. */
export function useFocusReturn<Target extends HTMLElement>(isOpen: boolean): RefObject<Target | null> {
  const target = useRef<Target>(null);
  const wasOpen = useRef(isOpen);
  useEffect(() => {
    if (wasOpen.current && !isOpen && isFocusLost()) target.current?.focus({ preventScroll: true });
    wasOpen.current = isOpen;
  }, [isOpen]);
  return target;
}
