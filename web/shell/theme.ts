import { Signal } from '../api/signal.ts';

export const THEMES = { system: 'Match the system', light: 'Light', dark: 'Dark' };
export type Theme = keyof typeof THEMES;

const STORED = 'waypost.theme';

export const theme = new Signal((localStorage.getItem(STORED) ?? 'system') as Theme);

export function applyTheme(): void {
  document.documentElement.dataset.theme = theme.get();
}

export function chooseTheme(chosen: Theme): void {
  localStorage.setItem(STORED, chosen);
  theme.set(chosen);
  applyTheme();
}
