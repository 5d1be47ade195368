import { Search } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';

const PAUSE_MS = 150;

interface SearchBoxProps {
  label: string;
  value: string;
  autoFocus?: boolean;
  /** Called when the typing pauses. */
  onChange(value: string): void;
}

export function SearchBox({ label, value, autoFocus, onChange }: SearchBoxProps): ReactNode {
  const [typed, setTyped] = useState<string>();
  const report = useEffectEvent((text: string) => {
    onChange(text);
    setTyped((now) => (now === text ? undefined : now));
  });
  useEffect(() => {
    if (typed === undefined) return undefined;
    const timer = setTimeout(() => report(typed), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  return (
    <label className="search-box">
      <Search />
      <input
        type="search"
        aria-label={label}
        placeholder={`${label}…`}
        // biome-ignore lint/a11y/noAutofocus: only where searching is all that the screen does
        autoFocus={autoFocus}
        value={typed ?? value}
        onChange={(event) => setTyped(event.target.value)}
      />
    </label>
  );
}
