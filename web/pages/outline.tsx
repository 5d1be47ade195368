import { type ReactNode, useEffect } from 'react';
import { sliceCharacters } from '../../src/text/characters.ts';
import { useHash } from '../ui/use-hash.ts';

interface Heading {
  level: number;
  text: string;
  anchor: string;
  start: number;
}

/** Prefixed, so that no heading can take the id of something on the screen. */
const idOf = (anchor: string): string => `section-${anchor}`;

/** The id for the heading at each string index. The server counts characters, which are not always one index wide. */
export function headingIds(content: string, outline: Heading[]): Map<number, string> {
  const ids = new Map<number, string>();
  let [index, characters] = [0, 0];
  for (const { start, anchor } of outline) {
    index += sliceCharacters(content.slice(index), 0, start - characters).length;
    characters = start;
    ids.set(index, idOf(anchor));
  }
  return ids;
}

function scrollTo(anchor: string): void {
  document.getElementById(idOf(anchor))?.scrollIntoView();
}

export function Outline({ outline }: { outline: Heading[] }): ReactNode {
  const hash = useHash();
  useEffect(() => scrollTo(new URLSearchParams(`at=${hash}`).get('at') ?? ''), [hash]);
  if (outline.length < 2) return null;
  const shallowest = outline.reduce((level, heading) => Math.min(level, heading.level), 6);
  return (
    <nav className="outline" aria-label="Outline">
      <h2 className="side-heading">Outline</h2>
      {outline.map(({ level, text, anchor }) => (
        <a
          key={anchor}
          className="clip"
          href={`#${anchor}`}
          style={{ paddingLeft: 8 + 12 * (level - shallowest) }}
          onClick={() => scrollTo(anchor)}
        >
          {text || 'Untitled'}
        </a>
      ))}
    </nav>
  );
}
