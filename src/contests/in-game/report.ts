// What the report on one game's export says about its contest.

import type { InContest } from './state.ts';

export function contestEntryAsJson({ terms, entry, attempts, openedSeed }: InContest): object {
  return { terms, entry, isSealed: openedSeed === null, seed: openedSeed, attempts };
}

export function contestEntryAsText(contest: InContest | null): string[] {
  if (!contest) return [];
  const { contestId, commitment } = contest.terms;

  return [
    `It is the game of crew ${contest.entry} in contest ${contestId}, whose seed has the hash ${commitment}.`,
    contest.openedSeed === null
      ? 'That seed is still sealed, so the deals were not checked against it. Export again when the contest has closed.'
      : 'Each deal is the one that this seed gives every crew. For the standings, verify the export of the contest.',
  ];
}

/** The game's own numbers of the attempts, which count from 1. */
export function attemptsWithChangedSeat(contest: InContest | null): number[] {
  return (
    contest?.attempts.flatMap(({ seatChanged }, index) => (seatChanged ? index + 1 : [])) ?? []
  );
}
