// A real-time mission has one clock for all its tricks. It follows from the times of the log's
// entries, so the server and an audit read it alike.

import { secondsOnClock } from '../../engine/attempt/attempt.ts';
import { runningAttempt } from '../../engine/table.ts';
import type { GameCommand } from '../events/all-commands.ts';
import type { GameEntry } from './domain.ts';
import type { Game, MissionClock } from './game.ts';

/** `game` has the entry's events applied, but the old `missionClock`. */
export function missionClockAfter(
  game: Game,
  { version, at }: Pick<GameEntry, 'version' | 'at'>,
): MissionClock | null {
  const attempt = runningAttempt(game.table);
  const seconds = attempt && secondsOnClock(attempt);
  if (seconds === null) return null;

  return game.missionClock ?? { version, endsAt: Date.parse(at) + seconds * 1000 };
}

export function isTimeUp({ missionClock }: Game, now: number): boolean {
  return missionClock !== null && now >= missionClock.endsAt;
}

/** False for a move at or after the clock's end, and for running out of time before it. */
export function fitsClock(game: Game, { type }: GameCommand, at: number): boolean {
  if (type === 'MakeMove') return !isTimeUp(game, at);
  return type !== 'RunOutOfTime' || isTimeUp(game, at);
}
