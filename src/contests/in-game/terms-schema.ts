import { z } from 'zod';
import { MAX_ATTEMPTS, MAX_ENTRIES, type Terms } from './terms.ts';

export const HEX_32_BYTES = z.string().regex(/^[0-9a-f]{64}$/);

/** The table's size, edition and rules are checked where a game is created with them. */
const TERMS = z.looseObject({
  contestId: z.string().regex(/^ct_[0-9a-f]{24}$/),
  edition: z.string(),
  rulesVersion: z.int(),
  players: z.int(),
  missions: z.array(z.int().min(1)).refine((all) => new Set(all).size === all.length),
  attemptLimit: z.int().min(1).max(MAX_ATTEMPTS).nullable(),
  entries: z.int().min(1).max(MAX_ENTRIES),
  pace: z.looseObject({}),
  closesAt: z.iso.datetime(),
  commitment: HEX_32_BYTES,
});

export function areTerms(value: unknown): value is Terms {
  return TERMS.safeParse(value).success;
}
