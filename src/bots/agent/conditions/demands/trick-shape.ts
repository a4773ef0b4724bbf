import type { Sum, TrickTest } from '../../../../engine/conditions/condition.ts';
import { type Card, isRocket, valueOf } from '../../../../engine/pieces/cards.ts';
import {
  CARD_LIMIT,
  ROCKETS,
  above,
  beats,
  cardAt,
  isIn,
  lowestRank,
  numberOf,
  suitAt,
  suitMasksOf,
} from '../../../play/bits.ts';
import type { Sight } from '../sight.ts';

/** How well a trick that is under way can still pass a test. */
const [HOPELESS, UNLIKELY, POSSIBLE, ON_COURSE] = [0, 1, 2, 3];

interface Total {
  readonly points: Int8Array;
  readonly min: number;
  readonly max: number;
  /** The fewest and the most points that any one card is worth. */
  readonly least: number;
  readonly most: number;
}

/** A test that one trick must pass, such as "is won with a 7 and holds a 5". */
export class TrickShape {
  /** Sorts tests into 11 families that are played alike. */
  readonly family: number;
  readonly winners: readonly number[] | null;
  /** The cards that the test's first sum counts. */
  readonly counted: readonly number[];
  private readonly totals: Total[];

  constructor(test: TrickTest) {
    this.family = familyOf(test);
    this.winners = test.wonWith ? suitMasksOf(test.wonWith) : null;
    this.counted = suitMasksOf(
      Object.keys(test.sums.at(test.wonWith ? 0 : -1)?.points ?? {}) as Card[],
    );
    this.totals = test.sums.map(totalOf);
  }

  /** From 0 to 3: the prospect that `seat` wins this trick in this shape, if `card` is played. */
  prospect(sight: Sight, seat: number, card: number): number {
    let prospect = this.winnerProspect(sight, seat, card);
    for (const total of this.totals) {
      if (prospect === HOPELESS) break;
      prospect = Math.min(prospect, totalProspect(total, sight, card));
    }
    return prospect;
  }

  private winnerProspect(sight: Sight, seat: number, card: number): number {
    const { winners } = this;
    if (!winners) return ON_COURSE;

    const { board } = sight;
    const takesLead = board.inTrick === 0 || beats(card, board.bestCard);
    const best = takesLead ? card : board.bestCard;
    if (!sight.playsLater(seat)) {
      const isWinning = seat === (takesLead ? board.turn : board.bestSeat);
      return isWinning && isIn(winners, best) ? ON_COURSE : HOPELESS;
    }

    const led = board.inTrick === 0 ? suitAt(card) : board.ledSuit;
    const suit = winners[ROCKETS] === 0 ? led : ROCKETS;
    if (suitAt(best) !== suit && suit !== ROCKETS) return HOPELESS;

    const enough = suitAt(best) === suit ? above(winners[suit]!, best) : winners[suit]!;
    if (suit !== led) {
      if (sight.surely(seat, led) !== 0 || (sight.possibly(seat, suit) & enough) === 0)
        return HOPELESS;
      return sight.possibly(seat, led) === 0 ? ON_COURSE : POSSIBLE;
    }
    if (sight.surely(seat, suit) & enough) return ON_COURSE;
    return sight.possibly(seat, suit) & enough ? POSSIBLE : HOPELESS;
  }
}

/** Expects the later seats to follow suit with cards that the seat to move has not seen. */
function totalProspect(
  { points, min, max, least, most }: Total,
  { board, unseen }: Sight,
  card: number,
): number {
  const { cards, plays, inTrick, terms } = board;
  const later = terms.seats - inTrick - 1;
  let total = points[card]!;
  for (let play = plays - inTrick; play < plays; play++) total += points[cards[play]!]!;
  if (total + later * most < min || total + later * least > max) return HOPELESS;
  if (later === 0) return ON_COURSE;

  const led = inTrick === 0 ? suitAt(card) : board.ledSuit;
  let [low, high, sum, count] = [most, least, 0, 0];
  for (let left = unseen[led]!; left !== 0; left &= left - 1) {
    const worth = points[cardAt(led, lowestRank(left))]!;
    low = Math.min(low, worth);
    high = Math.max(high, worth);
    sum += worth;
    count += 1;
  }
  if (count === 0) return POSSIBLE;
  if (total + later * high < min || total + later * low > max) return UNLIKELY;

  const expected = total + (later * sum) / count;
  return expected >= min - later / 3 && expected <= max + later / 3 ? ON_COURSE : POSSIBLE;
}

function totalOf({ points: named, min, max }: Sum): Total {
  const points = new Int8Array(CARD_LIMIT);
  for (const [card, worth] of Object.entries(named) as [Card, number][])
    points[numberOf(card)] = worth;
  return { points, min, max, least: Math.min(...points), most: Math.max(...points) };
}

function familyOf({ wonWith, sums }: TrickTest): number {
  if (wonWith?.some(isRocket)) return 0;
  if (wonWith)
    return 1 + 2 * Number(sums.length > 0) + Number(wonWith.some((card) => valueOf(card) > 4));

  const { points = {}, min = 0, max = Infinity } = sums.at(-1) ?? {};
  const worths = Object.values<number>(points);
  if (worths.some((worth) => worth < 0)) return 5;
  if (worths.some((worth) => worth > 1)) return min === 0 ? 6 : max === Infinity ? 7 : 8;
  return (Object.keys(points) as Card[]).some((card) => valueOf(card) > 7) ? 9 : 10;
}
