import type { Card } from '../pieces/cards.ts';
import type { CompletedTrick, Play } from '../pieces/trick.ts';
import {
  type CardCount,
  type Count,
  type Filter,
  type Sum,
  type TrickCount,
  type TrickTest,
  admits,
} from './condition.ts';

/**
 * The input for evaluating a condition. It omits the hands, so no hidden card can end an attempt.
 */
export interface PlaySoFar {
  readonly tricks: readonly CompletedTrick[];
  readonly trickCount: number;
  /**
   * With three seats, one card is never played. If true, that card is treated as still playable.
   */
  readonly awaitsLeftOver: boolean;
}

/** A count's current value, and the highest value that it can still reach. */
export interface Bounds {
  readonly low: number;
  readonly high: number;
}

export function boundsOf(count: Count, play: PlaySoFar): Bounds {
  return count.of === 'CARDS' ? cardBounds(count, play) : trickBounds(count, play);
}

/** A count's value after these tricks. */
export function countSoFar(count: Count, tricks: readonly CompletedTrick[]): number {
  return boundsOf(count, { tricks, trickCount: tricks.length, awaitsLeftOver: false }).low;
}

function cardBounds(count: CardCount, play: PlaySoFar): Bounds {
  let low = 0;
  let unplayed = count.cards.length;

  for (const card of count.cards) {
    const trick = trickWith(card, play);
    if (!trick) continue;
    unplayed -= 1;
    if (isCounted(count, trick, card)) low += 1;
  }

  const canRise = play.awaitsLeftOver || tricksToCome(count, play) > 0;
  return { low, high: canRise ? low + unplayed : low };
}

function isCounted(count: CardCount, trick: CompletedTrick, card: Card): boolean {
  if (!admits(count.tricks, trick.number)) return false;

  switch (count.as) {
    case 'TAKEN':
      return admits(count.seats, trick.winner);
    case 'WINNING':
      return card === trick.winningCard && admits(count.seats, trick.winner);
    case 'LED':
      return isPlayOf(count, card, trick.plays[0]);
    case 'PLAYED_LAST':
      return isPlayOf(count, card, trick.plays.at(-1));
  }
}

function isPlayOf({ seats }: Filter, card: Card, play: Play | undefined): boolean {
  return play?.card === card && admits(seats, play.seat);
}

function trickBounds(count: TrickCount, play: PlaySoFar): Bounds {
  const { seats, tricks, test } = count;
  let low = 0;

  for (const trick of play.tricks) {
    const isWon = admits(seats, trick.winner) && admits(tricks, trick.number);
    if (isWon && (!test || passes(test, trick))) low += 1;
  }

  const canRise = !test || canStillPass(test, play);
  return { low, high: canRise ? low + tricksToCome(count, play) : low };
}

function passes({ wonWith, sums }: TrickTest, { winningCard, plays }: CompletedTrick): boolean {
  const isInRange = ({ points, min, max }: Sum): boolean => {
    const total = plays.reduce((sum, { card }) => sum + (points[card] ?? 0), 0);
    return total >= min && total <= max;
  };
  return admits(wonWith, winningCard) && sums.every(isInRange);
}

function canStillPass({ wonWith, sums }: TrickTest, play: PlaySoFar): boolean {
  const isUnplayed = (card: Card): boolean => !trickWith(card, play);

  const isInReach = ({ points, min }: Sum): boolean => {
    const left = (Object.keys(points) as Card[]).filter(isUnplayed);
    return left.reduce((sum, card) => sum + Math.max(points[card] ?? 0, 0), 0) >= min;
  };
  return (wonWith?.some(isUnplayed) ?? true) && sums.every(isInReach);
}

function tricksToCome({ tricks }: Filter, play: PlaySoFar): number {
  const done = play.tricks.length;
  return tricks ? tricks.filter((number) => number > done).length : play.trickCount - done;
}

function trickWith(card: Card, { tricks }: PlaySoFar): CompletedTrick | null {
  for (const trick of tricks) {
    for (const play of trick.plays) if (play.card === card) return trick;
  }
  return null;
}
