import type {
  CardCount,
  Count,
  Sum,
  TrickCount,
  TrickTest,
} from '../../../engine/conditions/condition.ts';
import type { Card } from '../../../engine/pieces/cards.ts';
import { CARD_LIMIT, countOf, isIn, lowestRank, numberOf, suitMasksOf } from '../bits.ts';
import type { Position } from '../position.ts';

/** Evaluates a condition's `Count` on a board's completed tricks. */
export interface Counter {
  soFar(board: Position): number;
  /** An upper bound on how much the count can still rise. */
  toCome(board: Position): number;
}

/** A mask with every bit set, used when a filter is omitted. */
const ANY = -1;

export function counterOf(count: Count): Counter {
  return count.of === 'CARDS' ? cardCounter(count) : trickCounter(count);
}

/** Converts trick numbers to a mask, in which trick 1 is the lowest bit. */
export function trickMaskOf(tricks: readonly number[] | undefined): number {
  return tricks?.reduce((mask, trick) => mask | (1 << (trick - 1)), 0) ?? ANY;
}

/** The number of tricks in the mask that are not yet completed. */
export function tricksToCome({ terms, tricksDone }: Position, tricks: number): number {
  return countOf((tricks & ((1 << terms.trickCount) - 1)) >> tricksDone);
}

function cardCounter(count: CardCount): Counter {
  const cards = suitMasksOf(count.cards);
  const tricks = trickMaskOf(count.tricks);
  const seats = count.seats?.reduce((mask, seat) => mask | (1 << seat), 0) ?? ANY;
  const taker = count.as === 'TAKEN' && count.seats?.length === 1 ? count.seats[0] : undefined;

  function countIn(board: Position, trick: number): number {
    const first = trick * board.terms.seats;
    const last = first + board.terms.seats - 1;
    const winning = board.winningPlayOf(trick);
    const counts = (play: number, seat = board.players[play]!): number =>
      (seats >> seat) & Number(isIn(cards, board.cards[play]!));

    switch (count.as) {
      case 'WINNING':
        return counts(winning);
      case 'LED':
        return counts(first);
      case 'PLAYED_LAST':
        return counts(last);
      case 'TAKEN': {
        let taken = 0;
        for (let play = first; play <= last; play++) taken += counts(play, board.players[winning]);
        return taken;
      }
    }
  }

  return {
    soFar(board) {
      const isEveryTrick = (~tricks & ((1 << board.tricksDone) - 1)) === 0;
      if (taker !== undefined && isEveryTrick) return board.countTaken(taker, cards);

      let total = 0;
      for (let trick = 0; trick < board.tricksDone; trick++) {
        if ((tricks >> trick) & 1) total += countIn(board, trick);
      }
      return total;
    },
    toCome: (board) => (tricksToCome(board, tricks) > 0 ? board.countLive(cards) : 0),
  };
}

function trickCounter({ seats, tricks: numbers, test }: TrickCount): Counter {
  const tricks = trickMaskOf(numbers);
  const tester = test && testerOf(test);

  function wonTricks(board: Position): number {
    if (!seats) return tricks & ((1 << board.tricksDone) - 1);

    let won = 0;
    for (const seat of seats) won |= board.wonTricks[seat]!;
    return tricks & won;
  }

  return {
    soFar(board) {
      if (!tester) return countOf(wonTricks(board));

      let total = 0;
      for (let left = wonTricks(board); left !== 0; left &= left - 1) {
        if (tester.passes(board, lowestRank(left))) total += 1;
      }
      return total;
    },
    toCome: (board) => (!tester || tester.canStillPass(board) ? tricksToCome(board, tricks) : 0),
  };
}

interface Tester {
  /** True if the completed trick passes the test. `trick` counts from 0. */
  passes(board: Position, trick: number): boolean;
  canStillPass(board: Position): boolean;
}

function testerOf({ wonWith, sums }: TrickTest): Tester {
  const testers = sums.map(sumTester);
  const winners = wonWith && suitMasksOf(wonWith);

  return {
    passes: (board, trick) =>
      (!winners || isIn(winners, board.cards[board.winningPlayOf(trick)]!)) &&
      testers.every((tester) => tester.passes(board, trick)),

    canStillPass: (board) =>
      (!winners || board.countLive(winners) > 0) &&
      testers.every((tester) => tester.canStillPass(board)),
  };
}

function sumTester({ points: named, min, max }: Sum): Tester {
  const points = Array<number>(CARD_LIMIT).fill(0);
  const gaining: number[] = [];
  for (const [card, worth] of Object.entries(named) as [Card, number][]) {
    points[numberOf(card)] = worth;
    if (worth > 0) gaining.push(numberOf(card));
  }

  return {
    passes({ cards, terms }, trick) {
      let total = 0;
      for (let place = 0; place < terms.seats; place++) {
        total += points[cards[trick * terms.seats + place]!]!;
      }
      return total >= min && total <= max;
    },

    canStillPass: (board) =>
      gaining.reduce((total, card) => total + (board.isLive(card) ? points[card]! : 0), 0) >= min,
  };
}
