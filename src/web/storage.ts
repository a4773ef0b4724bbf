import { useState } from 'preact/hooks';
import { useWindowEvent } from './hooks/use-window-event.ts';

/** All of these belong to one sign-in. */
const KEYS = [
  'token',
  'recoveryCode',
  'endedChannels',
  'push',
  'pushDeclined',
  'listedGames',
] as const;

type Key = (typeof KEYS)[number];

/** If the browser blocks storage, a value lasts only while the page is open. */
const unsaved = new Map<Key, string | null>();

export function loadStored(key: Key): string | null {
  if (unsaved.has(key)) return unsaved.get(key) ?? null;
  try {
    return localStorage.getItem(`crew-table.${key}`);
  } catch {
    return null;
  }
}

export function store(key: Key, value: string | null): void {
  try {
    if (value === null) localStorage.removeItem(`crew-table.${key}`);
    else localStorage.setItem(`crew-table.${key}`, value);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
  // The browser tells only the other tabs.
  dispatchEvent(new Event('storage'));
}

/** Starts a sign-in with these values, and forgets all of the last one's. */
export function storeOnly(values: Partial<Record<Key, string | null>>): void {
  for (const key of KEYS) store(key, values[key] ?? null);
}

/** A stored value, which this tab or another may change. */
export function useStored(key: Key): string | null {
  const [value, setValue] = useState(loadStored(key));
  useWindowEvent('storage', () => {
    setValue(loadStored(key));
  });
  return value;
}
