import type { ReactNode } from 'react';

/** A project's emoji, or else its initial. Icon names such as `lucide:Rocket` get the initial too. */
export function ProjectMark({
  project: { identifier, emoji },
}: {
  project: { identifier: string; emoji: string | null };
}): ReactNode {
  const isEmoji = emoji !== null && !emoji.startsWith('lucide:');
  return (
    <span
      className={isEmoji ? 'project-mark' : 'project-mark initial'}
      data-mark={isEmoji ? emoji : [...identifier][0]}
      aria-hidden
    />
  );
}
