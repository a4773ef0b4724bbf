import type { Games } from '../services.ts';
import type { GameCheckpoint } from '../state/domain.ts';
import { type TableEntry, standingEntries } from './thinker.ts';

/** Reads the latest attempt from its deal up to a checkpoint, without what was taken back. */
export async function attemptEntriesAt(
  { log }: Games,
  { gameId, version, state }: GameCheckpoint,
): Promise<TableEntry[]> {
  return standingEntries(await log.reader.entries(gameId, state.attemptStart - 1, version));
}
