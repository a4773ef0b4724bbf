import { LRUCache } from 'lru-cache';
import type { Sources } from '../platform/sources.ts';

/** How long a warm function may go on using a token or a name that has since been changed. */
export const CACHE_SECONDS = 5;

/** Spares the hot path a read. What was not found is never remembered. */
export function briefCache<Value extends object>(
  sources: Sources,
  load: (key: string) => Promise<Value | null>,
): (key: string) => Promise<Value | null> {
  const cache = new LRUCache<string, Value>({
    max: 10_000,
    ttl: CACHE_SECONDS * 1000,
    ttlResolution: 0,
    perf: { now: () => sources.now().getTime() },
    ignoreFetchAbort: true,
    fetchMethod: async (key) => (await load(key)) ?? undefined,
  });
  return async (key) => (await cache.fetch(key)) ?? null;
}
