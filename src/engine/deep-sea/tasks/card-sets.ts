import {
  type Card,
  DECK,
  cardName,
  isRocket,
  suitName,
  suitOf,
  valueOf,
} from '../../pieces/cards.ts';
import { eitherOf } from '../../wording.ts';
import type { CardGroup, CardSet } from './shape.ts';

const NUMBER_WORDS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];

export function cardsOf({ cards, suits, values }: CardSet): readonly Card[] {
  if (cards) return cards;
  if (suits) return DECK.filter((card) => suits.includes(suitOf(card)));
  return DECK.filter((card) => !isRocket(card) && values?.includes(valueOf(card)));
}

export function inWords(number: number): string {
  return NUMBER_WORDS[number] ?? String(number);
}

/** What `count` cards of the set are called: "nines", "pink or blue card". */
export function nounFor(set: CardSet & Pick<CardGroup, 'called'>, count: number): string {
  const { cards, suits, values = [], called } = set;
  const inNumber = (noun: string): string => (count === 1 ? noun : plural(noun));

  if (called) return inNumber(called);
  if (cards) return eitherOf(cards.map(cardName));
  if (suits?.includes('ROCKET')) return inNumber('submarine');
  if (suits) return inNumber(`${eitherOf(suits.map(suitName))} card`);
  return eitherOf(values.map((value) => inNumber(inWords(value))));
}

/** One card of the set: "pink 7", "a submarine", "an 8", "a colour 2". */
export function oneOf(set: CardSet): string {
  const [value] = set.values ?? [];
  if (value === undefined) return set.cards ? nounFor(set, 1) : `a ${nounFor(set, 1)}`;
  if (isOnSubmarine(value)) return `a colour ${value}`;
  return `${value === 8 ? 'an' : 'a'} ${value}`;
}

/** True if a submarine has this value too, so that a sentence must say that it does not count. */
export function isOnSubmarine(value: number): boolean {
  return DECK.some((card) => isRocket(card) && valueOf(card) === value);
}

function plural(noun: string): string {
  return noun.endsWith('x') ? `${noun}es` : `${noun}s`;
}
