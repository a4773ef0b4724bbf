import type { ConditionOf } from '../../../engine/conditions/condition.ts';
import type { Goal } from '../../../engine/judging/goals.ts';
import { type Card, isRocket } from '../../../engine/pieces/cards.ts';
import { MAX_SEATS, SUITS, countOf, isIn, suitMasksOf } from '../bits.ts';
import type { Position } from '../position.ts';
import { trickMaskOf, tricksToCome } from './counter.ts';
import { type Leaf, leavesOf, requiredParts } from './parts.ts';

/** The policy network has one input for each of these shapes of condition. */
const SHAPES = {
  winWithCards: 0,
  neverWinWithCards: 1,
  winWithRockets: 2,
  order: 3,
  seatNeverWinsWithCards: 4,
  tricksOfEverySeat: 5,
  numberOfTricks: 6,
  namedTricks: 7,
  cardInNamedTrick: 8,
};

export const SHAPE_COUNT = Object.keys(SHAPES).length;

/** What a seat must do in the tricks after the current one. */
const [FREE, WINS_NONE, WINS_SOME, WINS_NEXT, WINS_LAST] = [0, 1, 2, 3, 4];
export const LATER_DUTIES = 5;
export const DUTY_COUNT = 3 * LATER_DUTIES;

/** A seat has to win from `min` to `max` of the tricks in a mask. */
interface TrickQuota {
  readonly tricks: number;
  readonly min: number;
  readonly max: number;
}

/**
 * Summarises, as inputs for the policy, the goals other than winning given cards. Uses only public
 * facts.
 */
export class GoalHints {
  /** A mask of the `SHAPES` in the goals. */
  readonly shapes: number = 0;
  /** Masks by suit, of the cards whose play a goal depends on. */
  readonly keyCards: readonly number[];
  /** True if a goal limits the tricks that a seat wins. */
  readonly hasQuotas: boolean;
  private readonly quotas: TrickQuota[][] = [];
  /** Cards that may be played only in the tricks of a mask. */
  private readonly timed: { readonly cards: readonly number[]; readonly tricks: number }[] = [];

  constructor(goals: readonly Goal[]) {
    const keyCards: Card[] = [];
    for (let seat = 0; seat < MAX_SEATS; seat++) this.quotas.push([]);

    for (const { seat, condition } of goals) {
      for (const leaf of leavesOf(condition)) {
        this.shapes |= shapeBitOf(leaf, seat !== null);
        keyCards.push(...keyCardsOf(leaf));
      }
      for (const part of requiredParts(condition)) if (part.kind === 'COUNT') this.note(part);
    }
    this.keyCards = suitMasksOf(keyCards);
    this.hasQuotas = this.quotas.some((quotas) => quotas.length > 0);
  }

  private note({ count, min, max }: ConditionOf<'COUNT'>): void {
    const tricks = trickMaskOf(count.tricks);

    if (count.of === 'CARDS') {
      if (count.tricks && min === count.cards.length)
        this.timed.push({ cards: suitMasksOf(count.cards), tricks });
    } else if (!count.test && count.seats?.length === 1) {
      this.quotas[count.seats[0]!]!.push({ tricks, min, max });
    }
  }

  get needsKeyCardsToWin(): boolean {
    return (this.shapes & (1 << SHAPES.winWithCards)) !== 0;
  }

  /** True if the card must be kept for another trick than the current one. */
  isHeldBack(board: Position, card: number): boolean {
    for (const { cards, tricks } of this.timed) {
      if (isIn(cards, card) && ((tricks >> board.tricksDone) & 1) === 0) return true;
    }
    return false;
  }

  countKeyCards(suitMasks: ArrayLike<number>): number {
    let count = 0;
    for (let suit = 0; suit < SUITS; suit++)
      count += countOf(this.keyCards[suit]! & suitMasks[suit]!);
    return count;
  }

  countWinsByKeyCards(board: Position): number {
    let count = 0;
    for (let trick = 0; trick < board.tricksDone; trick++)
      count += Number(this.isKeyCard(board.cards[board.winningPlayOf(trick)]!));
    return count;
  }

  /** True if a goal depends on how this particular card is played. */
  isKeyCard(card: number): boolean {
    return isIn(this.keyCards, card);
  }

  /** Returns 1 if the seat must win the current trick, -1 if it must not, and 0 otherwise. */
  needOf(board: Position, seat: number): number {
    for (const { tricks, min, max } of this.quotas[seat]!) {
      if (((tricks >> board.tricksDone) & 1) === 0) continue;

      const won = countOf(board.wonTricks[seat]! & tricks);
      if (won >= max) return -1;
      if (min - won >= tricksToCome(board, tricks)) return 1;
    }
    return 0;
  }

  /** What the seat must do in the current trick and in later ones, as a number below `DUTY_COUNT`. */
  dutyOf(board: Position, seat: number): number {
    return (this.needOf(board, seat) + 1) * LATER_DUTIES + this.laterDutyOf(board, seat);
  }

  private laterDutyOf({ terms, tricksDone, wonTricks }: Position, seat: number): number {
    const later = (1 << terms.trickCount) - (2 << tricksDone);
    let [barred, due] = [0, 0];

    for (const { tricks, min, max } of this.quotas[seat]!) {
      const won = countOf(wonTricks[seat]! & tricks);
      if (won >= max) barred |= tricks & later;
      if (won < min) due |= tricks & later;
    }
    if (due === 0) return later > 0 && barred === later ? WINS_NONE : FREE;
    if (due === 1 << (terms.trickCount - 1)) return WINS_LAST;
    return due === later ? WINS_SOME : WINS_NEXT;
  }
}

/** The condition's bit in `SHAPES`, or 0 if the network has no input for its shape. */
function shapeBitOf(leaf: Leaf, namesSeat: boolean): number {
  if (leaf.kind === 'ORDER') return 1 << SHAPES.order;
  if (leaf.kind === 'COMPARE') return 0;

  const { count, min } = leaf;
  if (count.of === 'TRICKS') {
    if (count.test) return 0;
    if (!namesSeat) return 1 << SHAPES.tricksOfEverySeat;
    return 1 << (count.tricks ? SHAPES.namedTricks : SHAPES.numberOfTricks);
  }

  if (count.as !== 'WINNING') return count.tricks ? 1 << SHAPES.cardInNamedTrick : 0;
  if (min > 0)
    return 1 << (count.cards.every(isRocket) ? SHAPES.winWithRockets : SHAPES.winWithCards);
  return 1 << (count.seats ? SHAPES.seatNeverWinsWithCards : SHAPES.neverWinWithCards);
}

/**
 * The cards that a condition depends on. Counts omit rockets, which have their own network inputs.
 */
function keyCardsOf(leaf: Leaf): readonly Card[] {
  if (leaf.kind === 'ORDER') return leaf.cards;

  const { count } = leaf;
  if (count.of === 'TRICKS' || count.as === 'TAKEN') return [];
  return count.cards.filter((card) => !isRocket(card));
}
