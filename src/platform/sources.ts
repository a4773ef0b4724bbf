import { randomBytes } from 'node:crypto';

/** The clock and chance, passed in so that tests can fix both. */
export interface Sources {
  now(): Date;
  randomHex(bytes: number): string;
}

export const SYSTEM_SOURCES: Sources = {
  now: () => new Date(),
  randomHex: (bytes) => randomBytes(bytes).toString('hex'),
};
