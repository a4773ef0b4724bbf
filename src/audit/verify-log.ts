import { decodeEntry, parseOpenings } from '../log/codec.ts';
import { LogFault, type StoredEntry } from '../log/entry.ts';
import { advance } from '../log/position.ts';
import { digestOf } from '../log/seal.ts';
import { GAME_MODEL, type GameDomain, type GamePosition } from '../games/model.ts';
import { canonicalJson } from '../platform/hashing.ts';
import { type DealKind, verifyDeal } from './verify-deal.ts';

export type Verdict = Readonly<
  | { sound: true; entries: number; head: string; deals: Record<DealKind, number> }
  | { sound: false; version: number; cause: string }
>;

/**
 * Checks one game's stored entries, from the first on: the chain, the openings and the deals. It
 * uses no snapshot, and does not judge the moves again.
 */
export async function verifyLog(
  entries: AsyncIterable<StoredEntry> | Iterable<StoredEntry>,
): Promise<Verdict> {
  const deals = { WITH_ENTROPY: 0, WITHOUT_ENTROPY: 0, CHOSEN: 0 };
  let position: GamePosition | null = null;

  for await (const stored of entries) {
    try {
      const entry = decodeEntry<GameDomain>(stored);
      checkSpelling(stored);
      const next: GamePosition = advance(GAME_MODEL, position, entry);
      const deal = verifyDeal(position?.state ?? null, entry);
      if (deal) deals[deal] += 1;
      position = next;
    } catch (error) {
      if (error instanceof LogFault) {
        return { sound: false, version: error.version, cause: error.detail };
      }
      // A forged entry can be of any shape, and replay assumes the shapes that we write.
      return { sound: false, version: stored.version, cause: 'cannot be replayed' };
    }
  }

  if (!position) return { sound: false, version: 1, cause: 'is missing' };
  return { sound: true, entries: position.version, head: position.hash, deals };
}

/** Replay does not mind these, but the format allows neither. */
function checkSpelling(stored: StoredEntry): void {
  const { body } = stored;

  if (canonicalJson(JSON.parse(body) as object) !== body) {
    throw new LogFault(stored, 'has a body that is not canonical JSON');
  }
  if (!parseOpenings(stored).every((opening) => body.includes(digestOf(opening)))) {
    throw new LogFault(stored, 'has an opening that fits no seal');
  }
}
