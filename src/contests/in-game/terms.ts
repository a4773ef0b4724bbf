// What a contest fixes for all of its crews. Each crew's log stores these terms, and derives its id
// and its deals as below, so all of this is part of the log format. See docs/formats.md.

import type { RulesetId } from '../../engine/rulesets/edition.ts';
import type { Setup } from '../../engine/rulesets/house-rules.ts';
import type { Pace } from '../../games/state/pace.ts';
import { derivedSeed } from '../../log/fair-seed.ts';
import { sha256 } from '../../platform/hashing.ts';

export const MAX_ENTRIES = 200;

/** For one crew, over all missions. It keeps the standings of a full contest within one response. */
export const MAX_ATTEMPTS = 200;

export interface Terms extends Setup, RulesetId {
  readonly contestId: string;
  /** In the order in which they are suggested. */
  readonly missions: readonly number[];
  /** For each mission. */
  readonly attemptLimit: number | null;
  readonly entries: number;
  readonly pace: Pace;
  readonly closesAt: string;
  /** The hash of the contest's seed. */
  readonly commitment: string;
}

/**
 * A crew may change a deadline that only reminds. Otherwise it could never free the seat of a player
 * who has gone.
 */
export function hasFixedDeadline({ pace }: Terms): boolean {
  return pace.turnMinutes !== null && pace.onExpiry === 'OPEN_SEAT';
}

export function entryNumbers(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index + 1);
}

/** The `number`-th attempt at a mission, which has the same deal in every crew. */
export interface DealId {
  readonly mission: number;
  readonly number: number;
}

/**
 * Because the id follows from the entry, the log lets only one game begin for each code. And any
 * receipt of that game proves that the code was used.
 */
export function gameIdOfEntry(contestId: string, entry: number): string {
  return `g_${sha256(`${contestId}:${entry}`).slice(0, 24)}`;
}

/** It tells nothing about the contest's seed or another deal, so it is opened with its attempt. */
export function dealSeedOf(contestSeed: string, { mission, number }: DealId): string {
  return derivedSeed(contestSeed, `deal:${mission}:${number}`);
}
