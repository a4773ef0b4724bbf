import { useState } from 'preact/hooks';
import { useWindowEvent } from './use-window-event.ts';

/**
 * Counts the player's returns to this page. As an input of `useLoaded`, it brings in what they have
 * changed on another device meanwhile.
 */
export function useReturns(): number {
  const [returns, setReturns] = useState(0);

  function count(): void {
    if (!document.hidden) setReturns((before) => before + 1);
  }

  useWindowEvent('focus', count);
  useWindowEvent('visibilitychange', count);
  return returns;
}
