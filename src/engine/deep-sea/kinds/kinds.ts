import type { TaskKind, TaskShape } from '../tasks/shape.ts';
import { cardCount, compareColors, neverLead, wholeColor, winCards } from './cards.ts';
import type { Kind } from './kind.ts';
import { trickColors, trickSum, trickValues, winWith } from './one-trick.ts';
import { compareTricks, noRun, run, trickCount, whichTricks } from './tricks.ts';

const KINDS: { readonly [Name in TaskKind]: Kind<Name> } = {
  WIN_CARDS: winCards,
  CARD_COUNT: cardCount,
  WHOLE_COLOR: wholeColor,
  COMPARE_COLORS: compareColors,
  NEVER_LEAD: neverLead,
  WIN_WITH: winWith,
  TRICK_VALUES: trickValues,
  TRICK_SUM: trickSum,
  TRICK_COLORS: trickColors,
  WHICH_TRICKS: whichTricks,
  TRICK_COUNT: trickCount,
  RUN: run,
  NO_RUN: noRun,
  COMPARE_TRICKS: compareTricks,
};

export function kindOf({ kind }: TaskShape): Kind<TaskKind> {
  // The compiler cannot see that a shape's kind selects the entry for that very shape.
  return KINDS[kind] as Kind<TaskKind>;
}
