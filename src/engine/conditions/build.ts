import type { Card } from '../pieces/cards.ts';
import type { CardCount, Condition, Count, Filter, TrickCount, TrickTest } from './condition.ts';

// Short ways to write a condition, such as `atLeast(2, cardsTaken(nines, { seats: [owner] }))`.

export function cardsPlayed(
  as: CardCount['as'],
  cards: readonly Card[],
  { seats, tricks }: Filter = {},
): CardCount {
  return { of: 'CARDS', as, cards, seats, tricks };
}

export function cardsTaken(cards: readonly Card[], filter?: Filter): CardCount {
  return cardsPlayed('TAKEN', cards, filter);
}

export function tricksWon({ seats, tricks }: Filter, test?: TrickTest): TrickCount {
  return { of: 'TRICKS', seats, tricks, test };
}

export function atLeast(min: number, count: Count): Condition {
  return { kind: 'COUNT', count, min, max: Infinity };
}

export function atMost(max: number, count: Count): Condition {
  return { kind: 'COUNT', count, min: 0, max };
}

export function between(min: number, max: number, count: Count): Condition {
  return { kind: 'COUNT', count, min, max };
}

export function exactly(amount: number, count: Count): Condition {
  return { kind: 'COUNT', count, min: amount, max: amount };
}

export function none(count: Count): Condition {
  return atMost(0, count);
}

/** Requires all of the count's cards to be counted. */
export function every(count: CardCount): Condition {
  return atLeast(count.cards.length, count);
}

/** Requires `count` to be at least `other` plus `margin`. A margin of 1 means "more than". */
export function ahead(count: Count, other: Count, margin: number): Condition {
  return { kind: 'COMPARE', count, other, margin };
}

export function level(one: Count, other: Count): Condition {
  return all([ahead(one, other, 0), ahead(other, one, 0)]);
}

export function inOrder(cards: readonly Card[]): Condition {
  return { kind: 'ORDER', cards };
}

export function all(parts: readonly Condition[]): Condition {
  return { kind: 'ALL', parts };
}

export function any(parts: readonly Condition[]): Condition {
  return { kind: 'ANY', parts };
}

export function atEnd(part: Condition): Condition {
  return { kind: 'AT_END', part };
}

/**
 * Met when the last trick is over. Combine it with a condition to stop that from being met early.
 */
export const LAST_TRICK_OVER = atEnd(all([]));

/** The trick numbers from `first` to `last`, inclusive. */
export function tricksFrom(first: number, last: number): number[] {
  const numbers = [];
  for (let number = first; number <= last; number++) numbers.push(number);
  return numbers;
}
