// The kinds of task that are about which tricks their owner wins, or how many.

import {
  LAST_TRICK_OVER,
  ahead,
  all,
  any,
  atEnd,
  atMost,
  exactly,
  level,
  none,
  tricksFrom,
  tricksWon,
} from '../../conditions/build.ts';
import type { Condition, TrickCount } from '../../conditions/condition.ts';
import { countSoFar } from '../../conditions/counts.ts';
import type { Failure } from '../../judging/goal-rules.ts';
import { type Seat, without } from '../../pieces/seats.ts';
import { type CompletedTrick, tricksWonBy } from '../../pieces/trick.ts';
import { listed } from '../../wording.ts';
import { inWords } from '../tasks/card-sets.ts';
import type { Cause } from '../tasks/cause.ts';
import type { Relation, Rivals, ShapeOf, TrickNumber } from '../tasks/shape.ts';
import type { Holding, Kind } from './kind.ts';
import { noun, tally } from './tallies.ts';

const TRICKS = noun('trick');
const IN_A_ROW = noun('trick', 'in a row');

export const whichTricks: Kind<'WHICH_TRICKS'> = {
  sentence({ win, avoid = [], only }) {
    if (!win) return `Win none of the first ${inWords(avoid.length)} tricks`;
    return `Win ${only ? 'only ' : ''}${describeTricks(win)}`;
  },

  condition(shape, holding) {
    const { due, avoided } = tricksNamed(shape, holding.trickCount);
    return winsJust(holding.owner, due, avoided);
  },

  cause: (_, holding, failure) => wrongWinner(holding, failure),

  tallies(shape, { owner, trickCount }, tricks) {
    const { due, avoided } = tricksNamed(shape, trickCount);
    const among = (numbers: number[]): number => countSoFar(won(owner, numbers), tricks);
    const forbidden = shape.only
      ? noun('other trick')
      : noun('trick', `of the first ${inWords(avoided.length)}`);

    return [
      ...(due.length > 0 ? [tally(among(due), noun('named trick'), { min: due.length })] : []),
      ...(avoided.length > 0 ? [tally(among(avoided), forbidden, { max: 0 })] : []),
    ];
  },
};

export const trickCount: Kind<'TRICK_COUNT'> = {
  sentence({ count = 0, prediction }) {
    if (prediction === 'OPEN') return 'Predict your number of tricks, and win exactly that many';
    if (prediction) return 'Predict your number of tricks in secret, and win exactly that many';
    return count === 0 ? 'Win no trick' : `Win exactly ${inWords(count)} ${TRICKS(count)}`;
  },

  condition(shape, { owner, prediction }) {
    const target = shape.count ?? prediction;
    if (target === null) return LAST_TRICK_OVER;

    // Ending the attempt early would give a hidden number away.
    const condition = exactly(target, won(owner));
    return shape.prediction === 'HIDDEN' ? atEnd(condition) : condition;
  },

  cause(_, holding, failure) {
    const { owner, prediction } = holding;
    if (prediction === null) return wrongWinner(holding, failure);

    const counts = [tricksWonBy(failure.tricks, owner), prediction] as const;
    return { reason: 'PREDICTION_MISSED', seat: owner, counts };
  },

  tallies(shape, { owner, prediction }, tricks) {
    const target = shape.count ?? prediction ?? undefined;
    return [tally(tricksWonBy(tricks, owner), TRICKS, { min: target, max: target })];
  },
};

export const run: Kind<'RUN'> = {
  sentence: ({ length, only }) =>
    `Win ${inWords(length)} tricks in a row${only ? ', and no other' : ''}`,

  condition({ length, only }, { owner, trickCount }) {
    const winsRun = (due: number[]): Condition =>
      winsJust(owner, due, only ? tricksOtherThan(due, trickCount) : []);
    return any(runsOf(length, trickCount).map(winsRun));
  },

  cause: (_, holding, failure) => wrongWinner(holding, failure),

  tallies({ length, only }, { owner }, tricks) {
    const streaks = streaksOf(owner, tricks);
    if (only) return [tally(tricksWonBy(tricks, owner), IN_A_ROW, { min: length, max: length })];

    const count = streaks.includes(length) ? length : (streaks.at(-1) ?? 0);
    return [tally(count, IN_A_ROW, { min: length })];
  },
};

export const noRun: Kind<'NO_RUN'> = {
  sentence: () => 'Never win two tricks in a row',

  condition: (_, { owner, trickCount }) =>
    all([...runsOf(2, trickCount).map((pair) => atMost(1, won(owner, pair))), LAST_TRICK_OVER]),

  cause: (_, holding, failure) => wrongWinner(holding, failure),
  tallies: (_, { owner }, tricks) => [
    tally(streaksOf(owner, tricks).at(-1) ?? 0, IN_A_ROW, { max: 1 }),
  ],
};

const RIVALS: Record<Rivals, string> = {
  COMMANDER: 'the captain',
  EACH_OTHER: 'any other seat',
  ALL_OTHERS: 'all the others together',
};

const COMPARISONS: Record<Relation, string> = {
  MORE: 'more tricks than',
  FEWER: 'fewer tricks than',
  EQUAL: 'as many tricks as',
};

export const compareTricks: Kind<'COMPARE_TRICKS'> = {
  sentence: ({ relation, than }) => `Win ${COMPARISONS[relation]} ${RIVALS[than]}`,

  condition: ({ relation, than }, holding) =>
    all(rivalsOf(than, holding).map((rival) => compared(won(holding.owner), relation, rival))),

  cause: (shape, holding, { tricks }) => ({
    reason: 'TRICK_COUNTS_WRONG',
    seat: holding.owner,
    counts: [tricksWonBy(tricks, holding.owner), closestRival(shape, holding, tricks)],
  }),

  tallies(shape, holding, tricks) {
    const nearest = `the other seat with the ${shape.relation === 'MORE' ? 'most' : 'fewest'}`;
    const rival = shape.than === 'EACH_OTHER' ? nearest : RIVALS[shape.than];

    return [
      tally(tricksWonBy(tricks, holding.owner), TRICKS),
      tally(closestRival(shape, holding, tricks), noun('trick', `for ${rival}`)),
    ];
  },
};

function won(seat: Seat, tricks?: readonly number[]): TrickCount {
  return tricksWon({ seats: [seat], tricks });
}

function winsJust(owner: Seat, due: readonly number[], avoided: readonly number[]): Condition {
  return all([
    ...(due.length > 0 ? [exactly(due.length, won(owner, due))] : []),
    ...(avoided.length > 0 ? [none(won(owner, avoided))] : []),
  ]);
}

/** The numbers of the tricks that the owner must win, and of those that it must not. */
export function tricksNamed(
  { win = [], avoid = [], only }: ShapeOf<'WHICH_TRICKS'>,
  trickCount: number,
): { due: number[]; avoided: number[] } {
  const due = win.map((trick) => (trick === 'LAST' ? trickCount : trick));
  return { due, avoided: only ? tricksOtherThan(due, trickCount) : [...avoid] };
}

function tricksOtherThan(numbers: readonly number[], trickCount: number): number[] {
  return tricksFrom(1, trickCount).filter((trick) => !numbers.includes(trick));
}

function describeTricks(tricks: readonly TrickNumber[]): string {
  if (tricks.length > 1 && !tricks.includes('LAST'))
    return `the first ${inWords(tricks.length)} tricks`;
  return `${listed(tricks.map((trick) => (trick === 'LAST' ? 'the last' : 'the first')))} trick`;
}

function runsOf(length: number, trickCount: number): number[][] {
  return tricksFrom(length, trickCount).map((end) => tricksFrom(end - length + 1, end));
}

/** How many tricks in a row the seat had won, after each trick. */
function streaksOf(seat: Seat, tricks: readonly CompletedTrick[]): number[] {
  let streak = 0;
  return tricks.map(({ winner }) => (streak = winner === seat ? streak + 1 : 0));
}

function wrongWinner({ owner }: Holding, { trick }: Failure): Cause {
  const reason = trick.winner === owner ? 'EXTRA_TRICK_WON' : 'TRICK_MISSED';
  return { reason, seat: owner, card: trick.winningCard };
}

function rivalsOf(than: Rivals, { owner, commander, seats }: Holding): TrickCount[] {
  switch (than) {
    case 'COMMANDER':
      return [won(commander)];
    case 'EACH_OTHER':
      return without(seats, owner).map((seat) => won(seat));
    case 'ALL_OTHERS':
      return [tricksWon({ seats: without(seats, owner) })];
  }
}

function compared(own: TrickCount, relation: Relation, rival: TrickCount): Condition {
  if (relation === 'EQUAL') return level(own, rival);
  return relation === 'MORE' ? ahead(own, rival, 1) : ahead(rival, own, 1);
}

/** The tricks of the rival who is the hardest to beat. */
function closestRival(
  { relation, than }: ShapeOf<'COMPARE_TRICKS'>,
  holding: Holding,
  tricks: readonly CompletedTrick[],
): number {
  const counts = rivalsOf(than, holding).map((rival) => countSoFar(rival, tricks));
  return relation === 'FEWER' ? Math.min(...counts) : Math.max(...counts);
}
