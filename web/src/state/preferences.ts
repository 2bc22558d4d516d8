// How this user wants the editor, whichever shader is open. Each is on until it is switched off.

import { tryStorage } from './storage.ts';

export const PREFERENCES = {
  hints: 'Inlay hints',
  lints: 'Lints',
  chrome: 'Warn of what Chrome refuses',
  firefox: 'Warn of what Firefox refuses',
  safari: 'Warn of what Safari refuses',
} as const;

export type Preference = keyof typeof PREFERENCES;

const KEY = 'umber.off';
const off = new Set(tryStorage(() => localStorage.getItem(KEY))?.split(' '));
const listeners: (() => void)[] = [];

export const isOn = (name: Preference): boolean => !off.has(name);

export function setPreference(name: Preference, on: boolean): void {
  if (on) off.delete(name);
  else off.add(name);
  tryStorage(() => localStorage.setItem(KEY, [...off].join(' ')));
  for (const listener of listeners) listener();
}

export function onPreferences(listener: () => void): void {
  listeners.push(listener);
}
