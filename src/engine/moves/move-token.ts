import { isSwap } from '../phases/tokens.ts';
import { cardName } from '../pieces/cards.ts';
import { cardOfTask, taskName } from '../tasks/task.ts';
import { checkTurn } from './checks.ts';
import type { MoveOf, MoveRule } from './move.ts';
import { refusal } from './refusal.ts';

export const moveToken: MoveRule<MoveOf<'MOVE_TOKEN'>> = {
  phases: ['TOKENS'],

  candidates: ({ tasks }) =>
    tasks
      .map(cardOfTask)
      .flatMap((card) =>
        tasks.map((other) => ({ type: 'MOVE_TOKEN', card, toCard: cardOfTask(other) })),
      ),

  label(attempt, _player, { card, toCard }) {
    const from = taskName(attempt.tasks, card);
    const to = taskName(attempt.tasks, toCard);
    return isSwap(attempt)
      ? `Swap the tokens of ${from} and ${to}`
      : `Move the token of ${from} to ${to}`;
  },

  judge(attempt, seat, { card, toCard }) {
    const refused = checkTurn(attempt, seat, attempt.commander, 'decide on the tokens');
    if (refused) return refused;

    const from = attempt.tasks.find((task) => task.id === card);
    if (!from?.token) {
      return refusal('TOKEN_NOT_MOVABLE', `There is no task ${cardName(card)} with a token.`);
    }

    const swapped = isSwap(attempt);
    const to = attempt.tasks.find((task) => task.id === toCard);
    if (!to || to === from || (to.token !== null) !== swapped) {
      const target = swapped ? 'another task that has one' : 'a task that has none';
      return refusal('TOKEN_NOT_MOVABLE', `The token must go to ${target}.`);
    }
    return [{ type: 'TokenMoved', seat, card, toCard, swapped }];
  },
};
