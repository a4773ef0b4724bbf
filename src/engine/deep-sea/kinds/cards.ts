// The kinds of task that are about the cards which their owner wins or leads.

import {
  ahead,
  all,
  any,
  atLeast,
  between,
  cardsPlayed,
  cardsTaken,
  every,
  level,
  none,
} from '../../conditions/build.ts';
import type { CardCount } from '../../conditions/condition.ts';
import { countSoFar } from '../../conditions/counts.ts';
import type { Failure } from '../../judging/goal-rules.ts';
import { culprit } from '../../objectives/definition.ts';
import { COLORS, type Card, type Color, cardName, suitName } from '../../pieces/cards.ts';
import type { Seat } from '../../pieces/seats.ts';
import type { CompletedTrick } from '../../pieces/trick.ts';
import { cardNames, eitherOf, listed } from '../../wording.ts';
import { cardsOf, inWords, isOnSubmarine, nounFor, oneOf } from '../tasks/card-sets.ts';
import type { Cause } from '../tasks/cause.ts';
import type { CardGroup, CardSet } from '../tasks/shape.ts';
import type { Kind } from './kind.ts';
import { type Tally, noun, tally } from './tallies.ts';

export const winCards: Kind<'WIN_CARDS'> = {
  sentence: ({ cards, inLastTrick }) =>
    `Win ${cardNames(cards)}${inLastTrick ? ' in the last trick' : ''}`,

  condition: ({ cards, inLastTrick }, { owner, trickCount }) =>
    every(cardsTaken(cards, { seats: [owner], tricks: inLastTrick && [trickCount] })),

  cause({ cards, inLastTrick }, { owner, trickCount }, failure) {
    const { trick, needsLeftOver } = failure;
    if (needsLeftOver) return leftOver(owner, failure);

    const card = lastAmong(trick, cards);
    return inLastTrick && trick.number < trickCount
      ? { reason: 'LAST_TASK_TOO_EARLY', seat: owner, card }
      : { reason: 'TASK_WON_BY_OTHER', seat: trick.winner, card };
  },

  tallies({ cards, inLastTrick }, { owner, trickCount }, tricks) {
    const count = cardsTaken(cards, { seats: [owner], tricks: inLastTrick && [trickCount] });
    return [tallyOfCards(cards, countSoFar(count, tricks))];
  },
};

export const cardCount: Kind<'CARD_COUNT'> = {
  sentence: ({ groups }) => `Win ${listed(groups.map(describeGroup))}`,

  condition: ({ groups }, { owner }) =>
    all(groups.map((group) => between(group.min, group.max ?? Infinity, taken(group, owner)))),

  cause({ groups }, { owner }, failure) {
    const { trick, tricks, needsLeftOver } = failure;
    if (needsLeftOver) return leftOver(owner, failure);

    const over = groups.find(
      (group) => countSoFar(taken(group, owner), tricks) > (group.max ?? Infinity),
    );
    if (over)
      return { reason: 'TOO_MANY_CARDS', seat: owner, card: lastAmong(trick, cardsOf(over)) };

    const short = groups.filter((group) => stillToHave(group, owner, tricks) < group.min);
    return tooFew(trick, short.flatMap(cardsOf));
  },

  tallies: ({ groups }, { owner }, tricks) =>
    groups.map((group) => {
      const count = countSoFar(taken(group, owner), tricks);
      if (group.cards && group.min > 0) return tallyOfCards(group.cards, count);
      return tally(count, (amount) => nounFor(group, amount), group);
    }),
};

export const wholeColor: Kind<'WHOLE_COLOR'> = {
  sentence: () => 'Win every card of one colour',
  condition: (_, { owner }) => any(COLORS.map((color) => every(takenIn(color, owner)))),

  cause(_, { owner }, failure) {
    if (failure.needsLeftOver) return leftOver(owner, failure);

    const wereWhole = wholeColors(owner, failure.tricks.slice(0, -1));
    return tooFew(failure.trick, cardsOf({ suits: wereWhole }));
  },

  /** Counts the colour that is nearest to complete, among those that still can be. */
  tallies(_, { owner }, tricks) {
    const possible = wholeColors(owner, tricks);
    const counts = (possible.length > 0 ? possible : COLORS).map((color) =>
      countSoFar(takenIn(color, owner), tricks),
    );
    return [tally(Math.max(...counts), noun('card', 'of one colour'), { min: COLOR_SIZE })];
  },
};

export const compareColors: Kind<'COMPARE_COLORS'> = {
  sentence({ colors: [one, other], relation }) {
    const [first, second] = [suitName(one), suitName(other)];
    return relation === 'MORE'
      ? `Win more ${first} cards than ${second} cards`
      : `Win as many ${first} cards as ${second} cards, and at least one of each`;
  },

  condition({ colors: [one, other], relation }, { owner }) {
    const [first, second] = [takenIn(one, owner), takenIn(other, owner)];
    if (relation === 'MORE') return ahead(first, second, 1);
    return all([level(first, second), atLeast(1, first), atLeast(1, second)]);
  },

  cause: ({ colors: [one, other] }, { owner }, { tricks }) => ({
    reason: 'COLOR_COUNTS_WRONG',
    seat: owner,
    colors: [one, other],
    counts: [countSoFar(takenIn(one, owner), tricks), countSoFar(takenIn(other, owner), tricks)],
  }),

  tallies: ({ colors }, { owner }, tricks) =>
    colors.map((color) =>
      tally(countSoFar(takenIn(color, owner), tricks), noun(`${suitName(color)} card`)),
    ),
};

export const neverLead: Kind<'NEVER_LEAD'> = {
  sentence: ({ suits }) => `Lead no trick with ${eitherOf(suits.map(suitName))}`,
  condition: (set, { owner }) => none(led(set, owner)),

  cause: (_, { owner }, { trick }) => ({
    reason: 'FORBIDDEN_LEAD',
    seat: owner,
    card: culprit(trick.plays[0]).card,
  }),

  tallies(set, { owner }, tricks) {
    const name = noun(`${eitherOf(set.suits.map(suitName))} lead`);
    return [tally(countSoFar(led(set, owner), tricks), name, { max: 0 })];
  },
};

const COLOR_SIZE = cardsOf({ suits: ['PINK'] }).length;

function taken(set: CardSet, owner: Seat): CardCount {
  return cardsTaken(cardsOf(set), { seats: [owner] });
}

function takenIn(color: Color, owner: Seat): CardCount {
  return taken({ suits: [color] }, owner);
}

function led(set: CardSet, owner: Seat): CardCount {
  return cardsPlayed('LED', cardsOf(set), { seats: [owner] });
}

/** How many cards of the set no other seat has won. */
function stillToHave(set: CardSet, owner: Seat, tricks: readonly CompletedTrick[]): number {
  const lost = tricks.filter(({ winner }) => winner !== owner);
  return cardsOf(set).length - countSoFar(cardsTaken(cardsOf(set)), lost);
}

function wholeColors(owner: Seat, tricks: readonly CompletedTrick[]): Color[] {
  return COLORS.filter((color) => stillToHave({ suits: [color] }, owner, tricks) === COLOR_SIZE);
}

function describeGroup(group: CardGroup): string {
  const { min, max, values = [] } = group;
  const proviso = values.some(isOnSubmarine) ? ' (submarines do not count)' : '';

  if (max === 0) return `no ${nounFor(group, 0)}${proviso}`;
  if (max === undefined && min === 1) return oneOf(group);
  return `${max === min ? 'exactly' : 'at least'} ${inWords(min)} ${nounFor(group, min)}`;
}

function tallyOfCards(cards: readonly Card[], count: number): Tally {
  const [only, another] = cards;
  const plain = tally(count, noun('card'), { min: cards.length });
  if (!only || another) return plain;
  return { ...plain, text: `${cardName(only)} ${count > 0 ? 'won' : 'not won'}` };
}

function lastAmong({ plays }: CompletedTrick, cards: readonly Card[]): Card {
  return culprit(plays.findLast(({ card }) => cards.includes(card))).card;
}

function tooFew(trick: CompletedTrick, needed: readonly Card[]): Cause {
  return { reason: 'TOO_FEW_CARDS', seat: trick.winner, card: lastAmong(trick, needed) };
}

function leftOver(owner: Seat, { context, tricks }: Failure): Cause {
  const isPlayed = (card: Card): boolean => countSoFar(cardsTaken([card]), tricks) > 0;
  const card = culprit(context.deck.find((each) => !isPlayed(each)));
  return { reason: 'TASK_LEFT_OVER', seat: owner, card };
}
