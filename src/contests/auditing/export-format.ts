// docs/formats.md specifies this format. Every format ever written must stay readable.

import type { Terms } from '../in-game/terms.ts';
import type { Standing } from '../ranking.ts';

export const CONTEST_FORMAT = 1;

export interface ContestHeader {
  readonly type: 'crew-contest';
  readonly format: number;
  readonly contestId: string;
  readonly name: string;
  readonly terms: Terms;
  readonly seed: string;
  readonly closedAt: string;
  readonly exportedAt: string;
  readonly standings: readonly HeaderStanding[];
}

export interface HeaderStanding {
  readonly rank: number;
  readonly entry: number;
  readonly gameId: string;
  readonly missionsWon: number;
  readonly score: number;
  readonly attempts: number;
  readonly seatChanged: boolean;
}

export interface ContestEnding {
  readonly type: 'contest-signature';
  readonly contestId: string;
  /** Of the header and of each game's signature line, which has the digest of that game's lines. */
  readonly digest: string;
}

/** Names each field, because a verifier compares the standings whole. */
export function headerStandingOf(standing: Standing): HeaderStanding {
  const { rank, entry, gameId, missionsWon, score, attempts, seatChanged } = standing;
  return { rank, entry, gameId, missionsWon, score, attempts: attempts.length, seatChanged };
}
