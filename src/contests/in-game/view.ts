import type { Hidden } from './concealing.ts';
import { type InContest, openMissions } from './state.ts';
import { hasFixedDeadline } from './terms.ts';

export interface ContestEntryView {
  readonly contestId: string;
  readonly entry: number;
  readonly missions: readonly number[];
  readonly openMissions: readonly number[];
  readonly attemptLimit: number | null;
  readonly closesAt: string;
  readonly hasFixedDeadline: boolean;
  readonly isSealed: boolean;
  readonly hiddenAttempts: number;
}

export function viewContestEntry(
  contest: InContest,
  isClosed: boolean,
  hidden: Hidden,
): ContestEntryView {
  const { contestId, missions, attemptLimit, closesAt } = contest.terms;

  return {
    contestId,
    entry: contest.entry,
    missions,
    openMissions: isClosed ? [] : openMissions(contest),
    attemptLimit,
    closesAt,
    hasFixedDeadline: hasFixedDeadline(contest.terms),
    isSealed: contest.openedSeed === null,
    hiddenAttempts: hidden.throughAttempt,
  };
}
