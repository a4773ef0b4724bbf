import {
  MAX_SEATS,
  NONE,
  ROCKETS,
  above,
  beats,
  below,
  bitOf,
  countOf,
  isIn,
  rankAt,
  suitAt,
} from '../../../play/bits.ts';
import type { Board } from '../../../play/board.ts';
import { type Demand, NO_CARDS } from '../demands/demand.ts';
import { type Sight, THREAT_LEVELS } from '../sight.ts';
import { DEEP, PLACES, POWERS, WIDE } from './layout.ts';
import type { Menu } from './menu.ts';

const [LEAD, FOLLOW, DISCARD] = [0, 1, 2];

/** A seat's place in the trick. A level of threat is added to the last two. */
const [OUT, WINNING, TO_COME] = [0, 1, 1 + THREAT_LEVELS];

/** Sorts places into four outlooks: out, winning, unlikely to overtake, and likely to. */
const OUTLOOKS = [0, 1, 1, 1, 1, 1, 2, 2, 3, 3, 3];

/** The ranks of the eights and nines. */
const HIGH_RANKS = 0b110000000;

/**
 * Describes the cards that the seat to move may play. It reads only that seat's hand, public
 * knowledge and the demands that the seat knows of.
 */
export class PlayFeatures {
  private readonly board: Board;
  /** For each demand, from 0 to 3: how much of the hand is its cards, or else is high cards. */
  private readonly holdings: number[] = [];
  // These describe the card that is being added.
  private readonly places = new Int32Array(MAX_SEATS);
  private action = LEAD;
  private power = 0;
  private length = 0;
  private order = 0;

  constructor(private readonly sight: Sight) {
    this.board = sight.board;
  }

  describe(menu: Menu, demands: readonly Demand[], cards: readonly number[], count: number): Menu {
    const { turn } = this.board;
    this.sight.lookFrom(turn);
    this.addShared(menu, demands);

    for (let index = 0; index < count; index++) {
      const card = cards[index]!;
      this.placeSeats(card);
      this.addCard(menu, card);
      for (let each = 0; each < demands.length; each++) {
        const demand = demands[each]!;
        if (!demand.isSecret || demand.seat === turn)
          this.addEffect(menu, demand, this.holdings[each]!, card);
      }
      menu.endOption();
    }
    return menu;
  }

  private addShared({ shared }: Menu, demands: readonly Demand[]): void {
    const { board, sight } = this;
    const { turn, inTrick, terms, tricksDone } = board;
    let highCards = 0;
    for (let suit = 0; suit < ROCKETS; suit++)
      highCards += countOf(board.held(turn, suit) & HIGH_RANKS);

    shared.add(DEEP.turn + (terms.seats - 3) * 5 + inTrick);
    shared.add(DEEP.tricksLeft + terms.trickCount - tricksDone - 1);
    shared.add(
      DEEP.strength + upTo(3, highCards) * 4 + upTo(3, countOf(board.held(turn, ROCKETS))),
    );

    for (let index = 0; index < demands.length; index++) {
      const { kind, seat, cards, isSecret } = demands[index]!;
      if (isSecret && seat !== turn) continue;

      const holding =
        cards === NO_CARDS
          ? upTo(3, highCards + countOf(board.held(turn, ROCKETS)))
          : this.holdingOf(cards);
      this.holdings[index] = holding;
      const isOwn = seat === turn || seat === NONE;
      const relation = isOwn ? 0 : sight.playsLater(seat) ? 1 : seat === board.bestSeat ? 2 : 3;
      shared.add(DEEP.demand + (kind * 4 + relation) * 4 + holding);
    }
  }

  /** How many of these cards the seat to move holds: 0, 1, 2 for more, or 3 if it has little else. */
  private holdingOf(cards: readonly number[]): number {
    const { board } = this;
    let held = 0;
    for (let suit = 0; suit <= ROCKETS; suit++)
      held += countOf(board.held(board.turn, suit) & cards[suit]!);

    const others = board.terms.trickCount - board.tricksDone - held;
    return held > 0 && others <= 2 ? 3 : upTo(2, held);
  }

  /** Works out each seat's place in the trick, if this card is played. */
  private placeSeats(card: number): void {
    const { board, places, sight } = this;
    const { turn, inTrick, terms } = board;
    const takesLead = inTrick === 0 || beats(card, board.bestCard);
    const best = takesLead ? card : board.bestCard;
    const led = inTrick === 0 ? suitAt(card) : board.ledSuit;
    let greatest = 0;

    for (let step = 0; step < terms.seats; step++) {
      const seat = turn + step < terms.seats ? turn + step : turn + step - terms.seats;
      const isLater = step > 0 && step < terms.seats - inTrick;
      const threat = isLater ? sight.threat(seat, best, led) : 0;
      places[seat] = isLater ? TO_COME + threat : OUT;
      greatest = Math.max(greatest, threat);
    }
    places[takesLead ? turn : board.bestSeat] = WINNING + greatest;
    this.action = inTrick === 0 ? LEAD : suitAt(card) === led ? FOLLOW : DISCARD;
  }

  private addCard({ deep }: Menu, card: number): void {
    const { action, board } = this;
    const suit = suitAt(card);
    const own = board.held(board.turn, suit);
    const unseen = this.sight.unseen[suit]!;
    const higher = countOf(above(unseen, card));
    const lower = countOf(below(unseen, card));
    const ownHigher = upTo(2, countOf(above(own, card)));
    const ownLower = upTo(2, countOf(below(own, card)));

    this.power = suit === ROCKETS ? POWERS - 1 : powerOf(higher, lower);
    this.length = upTo(2, ownHigher + ownLower);
    this.order = upTo(1, ownHigher) * 2 + upTo(1, ownLower);

    deep.add(DEEP.rank + action * 13 + rankAt(card) + (suit === ROCKETS ? 9 : 0));
    deep.add(DEEP.unseen + (action * 5 + upTo(4, higher)) * 4 + upTo(3, lower));
    deep.add(DEEP.own + (action * 3 + ownHigher) * 3 + ownLower);
    deep.add(DEEP.place + action * PLACES + this.places[board.turn]!);
  }

  /** Adds what the card does for one demand, both in this trick and to the hand that is left. */
  private addEffect({ deep, wide }: Menu, demand: Demand, holding: number, card: number): void {
    const { action, board, sight } = this;
    const seat = demand.seat === NONE ? board.turn : demand.seat;
    const suit = suitAt(card);
    const place = this.places[seat]!;
    const outlook = OUTLOOKS[place]!;
    const stake = demand.shape
      ? demand.shape.prospect(sight, seat, card)
      : this.stakeOf(demand, card);
    const ownTargets = demand.cards[suit]! & board.held(board.turn, suit) & ~bitOf(card);
    const otherTargets = demand.cards[suit]! & sight.unseen[suit]!;

    const whose = demand.kind * 2 + Number(seat === board.turn);
    const isNamed = Number(isIn(demand.cards, card));
    const targets = Number(ownTargets !== 0) * 2 + Number(otherTargets !== 0);
    const isLate = Number(board.terms.trickCount - board.tricksDone <= 4);

    deep.add(DEEP.effect + (whose * 2 + isNamed) * 4 + outlook);
    wide.add(WIDE.trick + ((whose * PLACES + place) * 2 + isNamed) * 4 + stake);
    wide.add(WIDE.power + ((whose * 3 + action) * 2 + isNamed) * POWERS + this.power);
    wide.add(WIDE.length + ((whose * 2 + isNamed) * 3 + this.length) * 4 + targets);
    wide.add(WIDE.order + ((whose * 4 + this.order) * 4 + outlook) * 2 + isLate);
    wide.add(WIDE.holding + ((whose * 4 + holding) * 4 + outlook) * 2 + isNamed);
    if (action === LEAD) wide.add(WIDE.lead + ((whose * 2 + isNamed) * 4 + outlook) * 4 + stake);
    if (targets === 0) return;

    const holder = otherTargets === 0 ? 0 : this.holderOf(otherTargets, suit, seat);
    const isHigher = Number(below(otherTargets || ownTargets, card) !== 0);
    const leads = whose * 2 + Number(action === LEAD);
    wide.add(WIDE.target + ((leads * 4 + holder) * 2 + isHigher) * 4 + outlook);
  }

  /**
   * How many of the demand's cards the others put in this trick: 0 for none, 1 if a later seat may
   * follow suit with one, 2 if there is one already, and 3 for more.
   */
  private stakeOf({ cards }: Demand, card: number): number {
    const { board } = this;
    const { plays, inTrick, terms } = board;
    let count = 0;
    for (let play = plays - inTrick; play < plays; play++)
      count += Number(isIn(cards, board.cards[play]!));
    if (count > 0) return upTo(3, count + 1);

    const led = inTrick === 0 ? suitAt(card) : board.ledSuit;
    return Number(inTrick + 1 < terms.seats && (this.sight.unseen[led]! & cards[led]!) !== 0);
  }

  /** Who is known to hold one of these cards: 1 for nobody, 2 for `owner`, 3 for another seat. */
  private holderOf(cards: number, suit: number, owner: number): number {
    for (let seat = 0; seat < this.board.terms.seats; seat++) {
      if (this.sight.surely(seat, suit) & cards) return seat === owner ? 2 : 3;
    }
    return 1;
  }
}

/** From 0 to 4: a colour card's strength, given how many unseen cards are above and below it. */
function powerOf(higher: number, lower: number): number {
  if (higher === 0) return 4;
  if (lower === 0) return 0;
  if (higher === lower) return 2;
  return higher > lower ? 1 : 3;
}

function upTo(most: number, value: number): number {
  return value < most ? value : most;
}
