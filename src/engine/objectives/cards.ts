import { atLeast, cardsPlayed, cardsTaken, every, none } from '../conditions/build.ts';
import type { GoalContext } from '../judging/goal-rules.ts';
import { type Card, isRocket, suitName, suitOf, valueOf } from '../pieces/cards.ts';
import { type Task, cardOfTask, ownerOf } from '../tasks/task.ts';
import { counted } from '../wording.ts';
import { type Definition, culprit, winnerOf } from './definition.ts';

export const winWithValue: Definition<'WIN_WITH_VALUE'> = {
  sentence: ({ value, count }) =>
    `Win ${counted(count, 'trick')} with a ${value} that is not a rocket.`,

  condition: ({ value, count }, { deck }) =>
    atLeast(count, cardsPlayed('WINNING', colorCardsOf(value, deck))),

  loss({ value }, { trick, context }) {
    const beaten = colorCardsOf(value, context.deck).filter((card) => card !== trick.winningCard);
    const wasted = trick.plays.findLast(({ card }) => beaten.includes(card));
    return { reason: 'TOO_FEW_WINNERS_LEFT', ...culprit(wasted) };
  },
};

export const noWinWithValue: Definition<'NO_WIN_WITH_VALUE'> = {
  sentence: ({ value }) => `No ${value} may win a trick.`,
  condition: ({ value }, { deck }) => none(cardsPlayed('WINNING', colorCardsOf(value, deck))),
  loss: (_, { trick }) => ({ reason: 'FORBIDDEN_CARD_WON', ...winnerOf(trick) }),
};

export const winsColor: Definition<'WINS_COLOR'> = {
  sentence: ({ color }, subject) => `${subject} must win every ${suitName(color)} card.`,

  condition({ holder, color }, context) {
    const cards = context.deck.filter((card) => suitOf(card) === color);
    return every(cardsTaken(cards, { seats: [context.seatOf(holder)] }));
  },

  loss({ holder, color }, { trick, context }) {
    const { card } = culprit(trick.plays.find((play) => suitOf(play.card) === color));
    return { reason: 'CARD_WON_BY_OTHER', seat: trick.winner, card, owner: context.seatOf(holder) };
  },
};

export const lastTaskInFinalTrick: Definition<'LAST_TASK_IN_FINAL_TRICK'> = {
  sentence: () => 'The last task must be won in the final trick.',

  condition(_, context) {
    const task = lastTaskOf(context);
    return every(
      cardsTaken([cardOfTask(task)], { seats: [ownerOf(task)], tricks: [context.trickCount] }),
    );
  },

  loss(_, { trick, context }) {
    const task = lastTaskOf(context);
    const owner = ownerOf(task);
    return trick.number < context.trickCount
      ? { reason: 'LAST_TASK_TOO_EARLY', seat: owner, card: cardOfTask(task) }
      : { reason: 'TASK_WON_BY_OTHER', seat: trick.winner, card: cardOfTask(task), owner };
  },
};

function colorCardsOf(value: number, deck: readonly Card[]): Card[] {
  return deck.filter((card) => valueOf(card) === value && !isRocket(card));
}

function lastTaskOf({ tasks }: GoalContext): Task {
  const task = tasks.find(({ token }) => token === 'LAST');
  if (!task) throw new Error('No task has the token LAST.');
  return task;
}
