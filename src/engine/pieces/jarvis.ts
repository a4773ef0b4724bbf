import type { Setup } from '../rulesets/house-rules.ts';
import type { Card } from './cards.ts';
import type { Seat } from './seats.ts';

/** The seat of the third hand in a game of two players. */
export const JARVIS: Seat = 2;

/** One of JARVIS's stacks of up to two cards. Only the face-up card can be played. */
export interface Pile {
  readonly down: Card | null;
  readonly up: Card | null;
}

export function hasJarvis({ players }: Pick<Setup, 'players'>): boolean {
  return players === 2;
}

export function isJarvis(setup: Setup, seat: Seat): boolean {
  return hasJarvis(setup) && seat === JARVIS;
}

export function seatCount(setup: Pick<Setup, 'players'>): number {
  return hasJarvis(setup) ? JARVIS + 1 : setup.players;
}

/**
 * Builds JARVIS's piles: the first half of the cards face down, and the second half face up on top.
 */
export function pilesOf(cards: readonly Card[]): Pile[] {
  const count = cards.length / 2;
  return cards.slice(0, count).map((down, pile) => ({ down, up: cards[count + pile] ?? null }));
}

export function faceUp(piles: readonly Pile[]): Card[] {
  return piles.map((pile) => pile.up).filter((card) => card !== null);
}

export function faceDown(piles: readonly Pile[]): Card[] {
  return piles.map((pile) => pile.down).filter((card) => card !== null);
}

export function uncovered(piles: readonly Pile[]): Card[] {
  return faceDown(piles.filter((pile) => pile.up === null));
}

export function turnUp(piles: readonly Pile[], cards: readonly Card[]): Pile[] {
  return piles.map((pile) =>
    pile.down && cards.includes(pile.down) ? { down: null, up: pile.down } : pile,
  );
}

/** Replaces `card` with `next` in the same pile and position. Null just removes it. */
export function replaceInPiles(piles: readonly Pile[], card: Card, next: Card | null): Pile[] {
  return piles.map(({ down, up }) => ({
    down: down === card ? next : down,
    up: up === card ? next : up,
  }));
}
