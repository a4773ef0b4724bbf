import type { Game, MissionClock } from '../../games/state/game.ts';
import { fitsClock, missionClockAfter } from '../../games/state/mission-clock.ts';
import { LogFault } from '../../log/entry.ts';
import type { OpenedEntry } from './opening.ts';

// The clock follows from public events and the entries' times, so it is checked even while an
// attempt is sealed.

/** Checks that a move came before the end of the mission's clock, and a time-out no earlier. */
export function checkClock(before: Game, entry: OpenedEntry): void {
  const isTimeOut = entry.command.type === 'RunOutOfTime';
  if (!before.missionClock) {
    if (isTimeOut) throw new LogFault(entry, 'runs out of time while no clock is running');
    return;
  }

  checkTime(entry);
  if (fitsClock(before, entry.command, Date.parse(entry.at))) return;
  throw new LogFault(
    entry,
    isTimeOut
      ? "runs out of time before the end of the mission's clock"
      : "holds a move made after the mission's clock ran out",
  );
}

/** `game` has the entry's events applied, but the clock from before it. */
export function clockAfter(game: Game, entry: OpenedEntry): MissionClock | null {
  const clock = missionClockAfter(game, entry);
  if (clock?.version === entry.version) checkTime(entry);
  return clock;
}

/** A time must be written as the server writes it, so that every verifier reads it alike. */
function checkTime(entry: OpenedEntry): void {
  const time = Date.parse(entry.at);
  if (Number.isNaN(time) || new Date(time).toISOString() !== entry.at) {
    throw new LogFault(entry, 'has a time that cannot be read');
  }
}
