import { type DealId, MAX_ATTEMPTS, type Terms } from './terms.ts';

export interface ContestAttempt extends DealId {
  /** CUT_SHORT means that the game or the contest was closed during the attempt. */
  readonly result: 'RUNNING' | 'WON' | 'LOST' | 'CUT_SHORT';
  readonly distress: boolean;
  /** True if a seat got another player during this attempt, or since the one before. */
  readonly seatChanged: boolean;
}

/** Both fields count the game's attempts from 1, and are 0 for none. */
export interface Member {
  readonly lastPlayed: number;
  readonly lastMissed: number;
}

/** The part of a game's state that only a contest's game has. */
export interface InContest {
  readonly terms: Terms;
  readonly entry: number;
  readonly attempts: readonly ContestAttempt[];
  /** By seat, who last held it during an attempt. */
  readonly lineup: readonly (string | null)[];
  /** Everyone who has had a seat since the first deal. They can join no other crew. */
  readonly members: Readonly<Record<string, Member>>;
  /** The contest's seed, once every game of the contest is closed. */
  readonly openedSeed: string | null;
}

/** True for the game of a contest whose deals are still secret from outsiders. */
export function isSealedContest({ contest }: { readonly contest?: InContest }): boolean {
  return contest?.openedSeed === null;
}

export function attemptsAt({ attempts }: InContest, mission: number): ContestAttempt[] {
  return attempts.filter((attempt) => attempt.mission === mission);
}

/** The missions that the crew has not won, and has an attempt left at. */
export function openMissions(contest: InContest): number[] {
  const { missions, attemptLimit } = contest.terms;
  if (contest.attempts.length >= MAX_ATTEMPTS) return [];

  return missions.filter((mission) => {
    const made = attemptsAt(contest, mission);
    return made.at(-1)?.result !== 'WON' && made.length < (attemptLimit ?? Infinity);
  });
}

/** The latest mission again if it is open, and otherwise the first that is. */
export function nextMissionOf(contest: InContest): number | null {
  const open = openMissions(contest);
  return open.find((mission) => mission === contest.attempts.at(-1)?.mission) ?? open[0] ?? null;
}

/** Everyone who has held a hand. */
export function playersOf({ members }: InContest): string[] {
  return Object.keys(members).filter((playerId) => members[playerId]?.lastPlayed);
}
