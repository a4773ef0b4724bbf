import { cardName, suitName } from '../../pieces/cards.ts';
import { inWordsOf } from '../../rulesets/words.ts';
import { counted, listed } from '../../wording.ts';
import { kindOf } from '../kinds/kinds.ts';
import type { Cause, TaskLoss } from './cause.ts';
import { type TaskKey, taskCard } from './deck.ts';

/**
 * The text is made from the task's data, so the two cannot disagree. With no `seatCount` it fits a
 * table of any size.
 */
export function describeTask(key: TaskKey, seatCount: number | null = null): string {
  const card = taskCard(key);
  return inWordsOf('DEEP_SEA', kindOf(card).sentence(card, seatCount));
}

/** A task within a sentence. */
export function quoted(key: TaskKey, seatCount: number | null = null): string {
  return `"${describeTask(key, seatCount)}"`;
}

/** 'the task "Win no trick"', or 'the tasks "Win pink 3" and "Win no trick"'. */
export function quotedTasks(keys: readonly TaskKey[], seatCount: number | null = null): string {
  const names = keys.map((key) => quoted(key, seatCount));
  return `the ${keys.length === 1 ? 'task' : 'tasks'} ${listed(names)}`;
}

export function describeTaskLoss(loss: TaskLoss, trick: number): string {
  const task = quoted(loss.taskKey, 'seatCount' in loss ? loss.seatCount : null);
  const failure = `Seat ${loss.owner} failed the task ${task} in trick ${trick}`;
  return inWordsOf('DEEP_SEA', `${failure}: ${describeCause(loss)}.`);
}

function describeCause(cause: Cause): string {
  switch (cause.reason) {
    case 'TASK_WON_BY_OTHER':
      return `seat ${cause.seat} won ${cardName(cause.card)}`;
    case 'TASK_LEFT_OVER':
      return `${cardName(cause.card)} was never played`;
    case 'LAST_TASK_TOO_EARLY':
      return `${cardName(cause.card)} fell before the last trick`;
    case 'TOO_MANY_CARDS':
      return `they won ${cardName(cause.card)}, which the task does not allow`;
    case 'TOO_FEW_CARDS':
      return `seat ${cause.seat} won ${cardName(cause.card)}, so too few of the cards remain`;
    case 'COLOR_COUNTS_WRONG': {
      const [[one, other], [first, second]] = [cause.colors, cause.counts];
      const held = `${first} ${suitName(one)} and ${second} ${suitName(other)}`;
      return `they have won ${held}, and no cards remain that could put it right`;
    }
    case 'FORBIDDEN_LEAD':
      return `they led ${cardName(cause.card)}`;
    case 'CARDS_USED_UP':
      return 'too few of the cards that it needs are still in play';
    case 'NO_FITTING_TRICK':
      return 'it was the last trick, and they had won none that fits';
    case 'TRICK_MISSED':
      return `they needed that trick, which went to ${cardName(cause.card)}`;
    case 'EXTRA_TRICK_WON':
      return `they won that trick with ${cardName(cause.card)}, and were not allowed to`;
    case 'PREDICTION_MISSED':
      return `they had predicted ${counted(cause.counts[1], 'trick')}, and won ${cause.counts[0]}`;
    case 'TRICK_COUNTS_WRONG': {
      const score = `${counted(cause.counts[0], 'trick')} against ${cause.counts[1]}`;
      return `they have won ${score}, and too few tricks remain to put it right`;
    }
  }
}
