import { type Refusal, refusal } from '../moves/refusal.ts';

/**
 * The optional house rules that a crew can turn on or off. The game's fixed rules are a `Ruleset`.
 */
export interface Rules {
  readonly challengeDeck: boolean;
  readonly distressSignal: boolean;
  readonly communicateAnyTime: boolean;
  readonly rocketsAnyTime: boolean;
  readonly skipInDraft: boolean;
  readonly handoverAlways: boolean;
  /** Plays the real-time missions against the clock. A game of Planet Nine does not store it. */
  readonly realTime?: boolean;
}

export const PUBLISHED_RULES: Rules = {
  challengeDeck: false,
  distressSignal: true,
  communicateAnyTime: false,
  rocketsAnyTime: false,
  skipInDraft: false,
  handoverAlways: false,
};

/** The player count and house rules, which are fixed before the crew's first attempt. */
export interface Setup {
  readonly players: number;
  readonly rules: Rules;
}

export function checkPlayers(players: number): Refusal | null {
  if (Number.isInteger(players) && players >= 2 && players <= 5) return null;
  return refusal('INVALID_TABLE', `A game has 2 to 5 players, not ${players}.`);
}
