// The objectives of the five missions that have no tasks.

import {
  LAST_TRICK_OVER,
  ahead,
  all,
  any,
  cardsPlayed,
  cardsTaken,
  every,
  none,
  tricksFrom,
  tricksWon,
} from '../../conditions/build.ts';
import type { Condition, Filter } from '../../conditions/condition.ts';
import type { GoalContext } from '../../judging/goal-rules.ts';
import { type Definition, culprit, winnerOf } from '../../objectives/definition.ts';
import { cardName } from '../../pieces/cards.ts';
import { type Seat, without } from '../../pieces/seats.ts';
import { eitherOf } from '../../wording.ts';
import { cardsOf, isOnSubmarine, nounFor, oneOf } from '../tasks/card-sets.ts';

export const balancedValue: Definition<'BALANCED_VALUE'> = {
  sentence({ value }) {
    const proviso = isOnSubmarine(value) ? ' Submarines do not count.' : '';
    return `No seat may ever have won two ${nounFor({ values: [value] }, 2)} more than another.${proviso}`;
  },

  condition({ value }, context) {
    const cards = cardsOf({ values: [value] });
    const isBalanced = afterEveryTrick(context, context.seats, (one, other) =>
      ahead(cardsTaken(cards, one), cardsTaken(cards, other), -1),
    );
    return all([isBalanced, any([every(cardsTaken(cards)), LAST_TRICK_OVER])]);
  },

  loss({ value }, { trick }) {
    const cards = cardsOf({ values: [value] });
    const { card } = culprit(trick.plays.findLast((play) => cards.includes(play.card)));
    return { reason: 'CARDS_UNBALANCED', seat: trick.winner, card };
  },

  ignoresLeftOver: true,
};

export const nobodyLeads: Definition<'NOBODY_LEADS'> = {
  sentence: ({ suits }) =>
    `No trick may be led with ${eitherOf(suits.map((suit) => oneOf({ suits: [suit] })))}.`,
  condition: ({ suits }) => none(cardsPlayed('LED', cardsOf({ suits }))),
  loss: (_, { trick }) => ({ reason: 'FORBIDDEN_LEAD', ...culprit(trick.plays[0]) }),
};

export const firstWinnerStaysAhead: Definition<'FIRST_WINNER_STAYS_AHEAD'> = {
  sentence: () => 'Whoever wins the first trick must always have more tricks than any other seat.',

  condition: (_, context) =>
    any(
      context.seats.map((seat) =>
        afterEveryTrick(context, [seat], (one, other) =>
          ahead(tricksWon(one), tricksWon(other), 1),
        ),
      ),
    ),

  loss: (_, { trick }) => ({ reason: 'FIRST_WINNER_CAUGHT', ...winnerOf(trick) }),
};

export const lastCard: Definition<'LAST_CARD'> = {
  sentence: ({ card }) => `The last card of the last trick must be ${cardName(card)}.`,

  condition: ({ card }, { trickCount }) =>
    every(cardsPlayed('PLAYED_LAST', [card], { tricks: [trickCount] })),

  loss: ({ card }, { trick }) => ({
    reason: 'CARD_NOT_LAST',
    ...culprit(trick.plays.find((play) => play.card === card)),
  }),
};

/** Requires `holds` of each of `seats` and each other seat, over the tricks up to every trick. */
function afterEveryTrick(
  context: GoalContext,
  seats: readonly Seat[],
  holds: (one: Filter, other: Filter) => Condition,
): Condition {
  const parts: Condition[] = [];

  for (let last = 1; last <= context.trickCount; last++) {
    const tricks = tricksFrom(1, last);
    for (const one of seats) {
      for (const other of without(context.seats, one)) {
        parts.push(holds({ seats: [one], tricks }, { seats: [other], tricks }));
      }
    }
  }
  return all(parts);
}
