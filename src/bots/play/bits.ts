import { type Card, DECK, suitOf, valueOf } from '../../engine/pieces/cards.ts';

// For speed, a card is a number here, and the cards of one suit are the bits of a mask.

export const SUITS = 5;
export const ROCKETS = 4;
export const MAX_SEATS = 5;

/** The mask of a whole colour. */
export const ALL_RANKS = 0x1ff;

/** An exclusive upper bound on card numbers, for sizing arrays. */
export const CARD_LIMIT = SUITS * 16;

/** Sentinel for no card or no seat. */
export const NONE = -1;

const SUIT_NAMES = ['PINK', 'BLUE', 'GREEN', 'YELLOW', 'ROCKET'];

const NUMBERS = new Map(
  DECK.map((card) => [card, cardAt(SUIT_NAMES.indexOf(suitOf(card)), valueOf(card) - 1)]),
);
const CARDS = new Map([...NUMBERS].map(([card, number]) => [number, card]));

/**
 * Lookup table of the number of set bits in a mask. The widest masks have 13 bits, one per trick.
 */
const COUNTS = new Uint8Array(2 ** 13);
for (let mask = 1; mask < COUNTS.length; mask++) COUNTS[mask] = COUNTS[mask >> 1]! + (mask & 1);

export function numberOf(card: Card): number {
  return NUMBERS.get(card)!;
}

export function cardOf(number: number): Card {
  return CARDS.get(number)!;
}

/** Packs a suit and a rank into a card number. The rank is the card's value minus 1. */
export function cardAt(suit: number, rank: number): number {
  return (suit << 4) | rank;
}

export function suitAt(card: number): number {
  return card >> 4;
}

export function rankAt(card: number): number {
  return card & 15;
}

export function bitOf(card: number): number {
  return 1 << (card & 15);
}

/** A set of cards, as one mask for each suit. */
export function suitMasksOf(cards: readonly Card[]): number[] {
  const masks = [0, 0, 0, 0, 0];
  for (const card of cards) {
    const number = numberOf(card);
    masks[suitAt(number)]! |= bitOf(number);
  }
  return masks;
}

export function isIn(suitMasks: readonly number[], card: number): boolean {
  return (suitMasks[suitAt(card)]! & bitOf(card)) !== 0;
}

export function countOf(mask: number): number {
  return COUNTS[mask]!;
}

export function countUpTo(most: number, mask: number): number {
  return Math.min(COUNTS[mask]!, most);
}

export function lowestRank(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}

export function highestRank(mask: number): number {
  return 31 - Math.clz32(mask);
}

/** Keeps only the ranks in `mask` that are higher than the card's. */
export function above(mask: number, card: number): number {
  return mask & -(2 << (card & 15));
}

export function below(mask: number, card: number): number {
  return mask & ((1 << (card & 15)) - 1);
}

/** True if `card` beats `best`, the card that is currently winning the trick. */
export function beats(card: number, best: number): boolean {
  return card >> 4 === best >> 4 ? card > best : card >> 4 === ROCKETS;
}
