import type { OutcomeReason } from '../../client/index.ts';
import type { Words } from '../editions.ts';
import { capitalized, spelt } from '../game/wording.ts';

/** The other reasons read well as they are named, such as "Too few tricks". */
const LOSSES: Partial<Record<OutcomeReason, string>> = {
  TASK_WON_BY_OTHER: 'The wrong player won a task’s card',
  TASK_OUT_OF_ORDER: 'A task was done out of order',
  TASK_LEFT_OVER: 'A task’s card was never played',
  CONCEDED: 'The crew gave up',
  CARD_WON_BY_OTHER: 'The wrong player won a card',
  CARD_LEFT_OVER: 'A card that was needed was never played',
  FORBIDDEN_CARD_WON: 'A card won that was not allowed to',
  TOO_FEW_WINNERS_LEFT: 'A card that had to win did not',
  TRICKS_UNBALANCED: 'A player got two tricks ahead',
  CARDS_UNBALANCED: 'A player got two cards ahead',
  TRICK_MISSED: 'A player missed a trick that they needed',
  EXTRA_TRICK_WON: 'A player won a trick that they had to avoid',
  TIME_UP: 'The time ran out',
  COLOR_COUNTS_WRONG: 'Two colours did not compare as needed',
  TRICK_COUNTS_WRONG: 'The players’ tricks did not compare as needed',
  CARDS_USED_UP: 'The cards for a task ran out',
  NO_FITTING_TRICK: 'No trick fitted a task',
  FIRST_WINNER_CAUGHT: 'The first trick’s winner was caught up',
  CARD_NOT_LAST: 'The card for the end came too early',
};

export function lossInWords(reason: OutcomeReason, words: Words): string {
  return LOSSES[reason] ?? capitalized(spelt(reason).replace('rocket', words.rocket));
}
