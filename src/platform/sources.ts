import { randomBytes } from 'node:crypto';

/** The clock and chance, passed in so that tests can fix both. */
export interface Sources {
  now(): Date;
  randomHex(bytes: number): string;
}

/** In whole seconds since 1970, as a table's time to live and a JWT count. */
export function epochSeconds(sources: Sources): number {
  return Math.floor(sources.now().getTime() / 1000);
}

export function isoTime(seconds: number): string {
  return new Date(seconds * 1000).toISOString();
}

export const SYSTEM_SOURCES: Sources = {
  now: () => new Date(),
  randomHex: (bytes) => randomBytes(bytes).toString('hex'),
};
