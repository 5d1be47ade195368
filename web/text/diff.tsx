import type { ReactNode } from 'react';
import './text.css';

const KINDS: Record<string, 'ins' | 'del' | 'small'> = { '+': 'ins', '-': 'del', '@': 'small' };

/** Unified hunks, coloured. */
export function Diff({ hunks }: { hunks: string }): ReactNode {
  const lines = hunks.split('\n').filter((line) => !line.startsWith('\\'));
  return (
    <div className="diff">
      {lines.map((line, index) => {
        const Line = KINDS[line.charAt(0)] ?? 'span';
        // biome-ignore lint/suspicious/noArrayIndexKey: a line is known only by its place
        return <Line key={index}>{line}</Line>;
      })}
    </div>
  );
}
