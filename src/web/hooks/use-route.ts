import { useState } from 'preact/hooks';
import { type Route, routeOf } from '../routes.ts';
import { useWindowEvent } from './use-window-event.ts';

export function useRoute(): Route {
  const [hash, setHash] = useState(location.hash);
  useWindowEvent('hashchange', () => {
    setHash(location.hash);
  });
  return routeOf(hash);
}
