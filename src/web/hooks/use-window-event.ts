import { useLayoutEffect, useRef } from 'preact/hooks';

/** Listens from the first render on, so that no event is missed. */
export function useWindowEvent(type: string, listener: () => void): void {
  const latest = useRef(listener);
  latest.current = listener;

  useLayoutEffect(() => {
    const listen = (): void => {
      latest.current();
    };
    addEventListener(type, listen);
    return () => {
      removeEventListener(type, listen);
    };
  }, [type]);
}
