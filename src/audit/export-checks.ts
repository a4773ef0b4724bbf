import { z } from 'zod';
import { runningAttempt } from '../engine/table.ts';
import { LogFault } from '../log/entry.ts';
import { canonicalJson } from '../platform/hashing.ts';
import { EXPORT_FORMAT, type Header } from './export-format.ts';
import type { AuditedEntry } from './judging/auditor.ts';
import { UNKNOWN_SEED } from './judging/opening.ts';

// Checks of an export as a whole. The entries that it holds are checked in judging/.

const HEADER = z.object({
  type: z.literal('crew-export'),
  format: z.literal(EXPORT_FORMAT),
  gameId: z.string(),
  gameName: z.string().nullable(),
  through: z.int(),
  reach: z.enum(['WHOLE', 'UNTIL_LEAVING', 'ENDED_ATTEMPTS']),
  exportedAt: z.iso.datetime(),
  players: z.array(z.object({ id: z.string(), name: z.string() })),
});

const LAST_EVENT = { WHOLE: null, UNTIL_LEAVING: 'PlayerLeft', ENDED_ATTEMPTS: 'AttemptEnded' };

/** Does not check the header's logbook, which is compared with the entries later. */
export function isHeader(fields: unknown): fields is Header {
  return HEADER.safeParse(fields).success;
}

/**
 * Throws a LogFault if the last entry does not fit the export's reach, or if the export reveals
 * what must stay sealed.
 */
export function checkEnd({ reach }: Header, { entry, game, isSealed }: AuditedEntry): void {
  const due = LAST_EVENT[reach];
  if (due && !entry.events.some(({ type }) => type === due)) {
    throw new LogFault(entry, `lacks the ${due} with which an export of this reach ends`);
  }

  const showsHands = runningAttempt(game.table) !== null && !isSealed;
  const showsSeed = game.nextDeal !== null && game.nextDeal.seed !== UNKNOWN_SEED;
  if (showsHands || showsSeed) {
    throw new LogFault(entry, 'ends an export that opens a running attempt or an unused seed');
  }
}

export function isCanonical(fields: object, text: string): boolean {
  try {
    return canonicalJson(fields) === text;
  } catch {
    return false;
  }
}
