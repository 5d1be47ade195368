// What can be started from anywhere: by a button, a key or the palette.
import { lazy } from 'react';
import { navigate } from 'wouter/use-browser-location';
import type { NewIssueDefaults } from '../issues/new-issue.tsx';
import { openModal } from '../ui/modal.tsx';
import { useShortcuts } from '../ui/shortcuts.ts';
import { Palette } from './palette.tsx';
import { PROJECT_PLACES, useProjectKey } from './places.tsx';
import { useWorkspace } from './workspace.ts';

const ShortcutHelp = lazy(() => import('./shortcut-help.tsx'));
const NewIssue = lazy(() => import('../issues/new-issue.tsx'));
const NewProject = lazy(() => import('../project/new-project.tsx'));

export const openPalette = (): void => openModal((close) => <Palette onClose={close} />);
export const openShortcutHelp = (): void => openModal((close) => <ShortcutHelp onClose={close} />);
export const openNewProject = (): void => openModal((close) => <NewProject onClose={close} />);

export const openNewIssue = (project: string, defaults: NewIssueDefaults = {}): void =>
  openModal((close) => <NewIssue project={project} defaults={defaults} onClose={close} />);

/** The project that commands act on: the one in view, else the most recently active. */
export function useCommandProject(): string | undefined {
  const { projects } = useWorkspace();
  return useProjectKey() ?? projects.nodes[0]?.identifier;
}

export function useGlobalShortcuts(): void {
  const project = useCommandProject();
  const places = PROJECT_PLACES.map(({ key, path }) => [`g ${key}`, () => project && navigate(`/${project}${path}`)]);
  useShortcuts({
    '$mod+k': openPalette,
    '[Shift]+?': openShortcutHelp,
    '[Shift]+/': () => navigate('/search'),
    c: () => (project ? openNewIssue(project) : openNewProject()),
    'g h': () => navigate('/'),
    ...Object.fromEntries(places),
  });
}
