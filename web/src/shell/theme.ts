// The page follows the system's theme until the user picks the other one.

import { tryStorage } from '../state/storage.ts';

const THEME_KEY = 'umber.theme';

export function wireTheme(toggle: HTMLElement): void {
  const system = matchMedia('(prefers-color-scheme: dark)');
  const systemTheme = (): string => (system.matches ? 'dark' : 'light');
  const { dataset } = document.documentElement;
  const apply = (): void => {
    dataset.theme = tryStorage(() => localStorage.getItem(THEME_KEY)) ?? systemTheme();
  };
  apply();
  system.addEventListener('change', apply);
  toggle.addEventListener('click', () => {
    const theme = dataset.theme === 'dark' ? 'light' : 'dark';
    dataset.theme = theme;
    tryStorage(() =>
      theme === systemTheme() ? localStorage.removeItem(THEME_KEY) : localStorage.setItem(THEME_KEY, theme),
    );
  });
}
