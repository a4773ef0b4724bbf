// The standings as a pure function of the games. The service and the verifier both use it.

import { type Logbook, totalScore } from '../engine/missions/logbook.ts';
import { runningAttempt } from '../engine/table.ts';
import { type Game, seatedPeople } from '../games/state/game.ts';
import { contestOf } from './in-game/events.ts';
import { type ContestAttempt, openMissions, playersOf } from './in-game/state.ts';
import { gameIdOfEntry } from './in-game/terms.ts';

/** What the standings show of one crew. Anyone may see it, so it holds nothing of a deal. */
export interface CrewResult {
  readonly entry: number;
  readonly gameId: string;
  readonly name: string | null;
  /** Everyone who has played an attempt, or has a seat. */
  readonly playerIds: readonly string[];
  readonly missionsWon: number;
  readonly score: number;
  readonly isFinished: boolean;
  readonly seatChanged: boolean;
  readonly attempts: readonly ContestAttempt[];
}

export interface Standing extends CrewResult {
  readonly rank: number;
}

export function crewResultOf(game: Game): CrewResult {
  const contest = contestOf(game);
  const { terms, entry, attempts } = contest;
  const hasMoreToPlay = openMissions(contest).length > 0 || runningAttempt(game.table) !== null;

  return {
    entry,
    gameId: gameIdOfEntry(terms.contestId, entry),
    name: game.name,
    playerIds: [...new Set([...playersOf(contest), ...seatedPeople(game)])],
    missionsWon: attempts.filter(({ result }) => result === 'WON').length,
    score: scoreOf(game.table.logbook),
    isFinished: game.isClosed || !hasMoreToPlay,
    seatChanged: attempts.some(({ seatChanged }) => seatChanged),
    attempts,
  };
}

/** Missions that the logbook leaves unscored count too, or any number of attempts at them would tie. */
function scoreOf(logbook: Logbook): number {
  const records = logbook.records.map((record) => ({ ...record, unscored: undefined }));
  return totalScore({ ...logbook, records });
}

/** Crews that tie share a rank, and are listed by entry. The ranks then go 1, 1, 3. */
export function ranked(results: readonly CrewResult[]): Standing[] {
  return results
    .toSorted((a, b) => compared(a, b) || a.entry - b.entry)
    .map((result, _, all) => ({
      ...result,
      rank: all.findIndex((other) => compared(other, result) === 0) + 1,
    }));
}

/** More missions won is better, and then a lower score. */
function compared(a: CrewResult, b: CrewResult): number {
  return b.missionsWon - a.missionsWon || a.score - b.score;
}
