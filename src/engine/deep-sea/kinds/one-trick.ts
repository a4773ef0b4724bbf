// The kinds of task that ask for one trick of a certain make.

import { any, atEnd, atLeast, tricksWon } from '../../conditions/build.ts';
import type { Condition, Sum, TrickCount, TrickTest } from '../../conditions/condition.ts';
import { countSoFar } from '../../conditions/counts.ts';
import { type Card, DECK, suitName, valueOf } from '../../pieces/cards.ts';
import { eitherOf } from '../../wording.ts';
import { cardsOf, oneOf } from '../tasks/card-sets.ts';
import { type ShapeOf, type TaskKind, forSeats } from '../tasks/shape.ts';
import type { Holding, Kind } from './kind.ts';
import { noun, tally } from './tallies.ts';

export const winWith = oneTrick<'WIN_WITH'>({
  sentence({ winner, captured }) {
    const isAlike = captured?.values && captured.values[0] === winner.values?.[0];
    const prize = captured ? oneOf(captured) : 'a trick';
    return `Win ${prize} with ${isAlike ? oneOf(winner).replace('a', 'another') : oneOf(winner)}`;
  },

  test({ winner, captured }) {
    const wonWith = cardsOf(winner);
    if (!captured) return { wonWith, sums: [] };

    // If the winning card is of the captured set too, the trick needs a second one.
    const wanted = cardsOf(captured);
    const isAlike = wanted.some((card) => wonWith.includes(card));
    return { wonWith, sums: [holds(isAlike ? 2 : 1, wanted)] };
  },
});

export const trickValues = oneTrick<'TRICK_VALUES'>({
  sentence: ({ values }) => `Win a trick in which every card is a colour ${eitherOf(values)}`,
  test: (set, { seats }) => ({ sums: [holds(seats.length, cardsOf(set))] }),
});

export const trickColors = oneTrick<'TRICK_COLORS'>({
  sentence: ({ colors: [one, other] }) =>
    `Win a trick that has as many ${suitName(one)} cards as ${suitName(other)} cards, and at least one of each`,

  test({ colors: [one, other] }) {
    const [first, second] = [cardsOf({ suits: [one] }), cardsOf({ suits: [other] })];
    const points = { ...pointsFor(first, () => 1), ...pointsFor(second, () => -1) };
    return { sums: [holds(1, first), holds(1, second), { points, min: 0, max: 0 }] };
  },
});

const bySum = oneTrick<'TRICK_SUM'>({
  sentence: (shape, seatCount) =>
    `Win a trick with no submarine and ${describeSum(shape, seatCount)}`,

  test(shape, { seats }) {
    const noSubmarine = { ...holds(0, cardsOf({ suits: ['ROCKET'] })), max: 0 };
    const { min = 0, max = Infinity } = sumRange(shape, seats.length);
    return { sums: [noSubmarine, { points: pointsFor(DECK, valueOf), min, max }] };
  },
});

export const trickSum: Kind<'TRICK_SUM'> = {
  ...bySum,
  condition: (shape, holding) => lostOnlyAtEnd(bySum.condition(shape, holding)),
};

/** The lowest and the highest sum that count. */
export function sumRange(
  { above, below }: ShapeOf<'TRICK_SUM'>,
  seatCount: number,
): { min?: number; max?: number } {
  return {
    min: above && forSeats(above, seatCount) + 1,
    max: below && forSeats(below, seatCount) - 1,
  };
}

function describeSum(shape: ShapeOf<'TRICK_SUM'>, seatCount: number | null): string {
  const { above, below } = shape;
  if (above && below) return `a sum of ${above[0] + 1} or ${below[0] - 1}`;
  if (seatCount === null) return above ? 'a high sum' : 'a low sum';

  const { min, max } = sumRange(shape, seatCount);
  return above ? `a sum of ${min} or more` : `a sum of ${max} or less`;
}

function lostOnlyAtEnd(condition: Condition): Condition {
  return any([condition, atEnd(condition)]);
}

interface OneTrick<Name extends TaskKind> extends Pick<Kind<Name>, 'sentence'> {
  test(shape: ShapeOf<Name>, holding: Holding): TrickTest;
}

function oneTrick<Name extends TaskKind>(kind: OneTrick<Name>): Kind<Name> {
  const fitting = (shape: ShapeOf<Name>, holding: Holding): TrickCount =>
    tricksWon({ seats: [holding.owner] }, kind.test(shape, holding));

  return {
    sentence: (shape, seatCount) => kind.sentence(shape, seatCount),
    condition: (shape, holding) => atLeast(1, fitting(shape, holding)),

    cause: (_, { owner, trickCount, seats }, { trick }) =>
      trick.number < trickCount
        ? { reason: 'CARDS_USED_UP', seat: owner }
        : { reason: 'NO_FITTING_TRICK', seat: owner, seatCount: seats.length },

    tallies(shape, holding, tricks) {
      const count = Math.min(countSoFar(fitting(shape, holding), tricks), 1);
      return [tally(count, noun('such trick'), { min: 1 })];
    },
  };
}

function holds(min: number, cards: readonly Card[]): Sum {
  return { points: pointsFor(cards, () => 1), min, max: Infinity };
}

function pointsFor(cards: readonly Card[], worth: (card: Card) => number): Sum['points'] {
  return Object.fromEntries(cards.map((card) => [card, worth(card)]));
}
