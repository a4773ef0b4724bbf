import { shuffled } from '../../../../engine/dealing/shuffle.ts';
import { seededRandom } from '../../../../engine/offline/random.ts';
import { type Card, DECK } from '../../../../engine/pieces/cards.ts';
import {
  ROCKETS,
  SUITS,
  countOf,
  numberOf,
  rankAt,
  suitAt,
  suitMasksOf,
} from '../../../play/bits.ts';

const LENGTHS = 6;
const STRENGTHS = 10;
const FIRST_LENGTH = DECK.length;
const FIRST_STRENGTH = FIRST_LENGTH + SUITS * LENGTHS;
export const TRAIT_COUNT = FIRST_STRENGTH + STRENGTHS;

/** Roughly how many tricks a colour card of each rank can win. */
const TRICKS_BY_RANK = [0, 0, 0, 0, 0.05, 0.1, 0.25, 0.5, 0.8];

const HANDS_AVERAGED = 300;
const emptyHands = new Map<number, Float32Array>();

/**
 * How a hand differs from the average hand of its size: in each card, in the length of each suit,
 * and in its strength.
 */
export type Traits = Float32Array;

export function traitsOf(hand: readonly Card[]): Traits {
  const traits = emptyHandOf(hand.length).slice();
  addTraits(traits, hand, 1);
  return traits;
}

function addTraits(traits: Traits, hand: readonly Card[], amount: number): void {
  let strength = 0;
  for (const card of hand.map(numberOf)) {
    traits[suitAt(card) * 9 + rankAt(card)]! += amount;
    strength += suitAt(card) === ROCKETS ? 1 : TRICKS_BY_RANK[rankAt(card)]!;
  }
  for (const [suit, held] of suitMasksOf(hand).entries()) {
    traits[FIRST_LENGTH + suit * LENGTHS + Math.min(countOf(held), LENGTHS - 1)]! += amount;
  }
  traits[FIRST_STRENGTH + Math.min(Math.floor(1.5 * strength), STRENGTHS - 1)]! += amount;
}

/** The traits before any card is counted: minus the average of the hands of this size. */
function emptyHandOf(size: number): Traits {
  const known = emptyHands.get(size);
  if (known) return known;

  const random = seededRandom(size);
  const traits = new Float32Array(TRAIT_COUNT);
  for (let count = 0; count < HANDS_AVERAGED; count++) {
    const deck = shuffled(DECK, (bound) => Math.floor(random() * bound));
    addTraits(traits, deck.slice(0, size), -1 / HANDS_AVERAGED);
  }
  emptyHands.set(size, traits);
  return traits;
}
