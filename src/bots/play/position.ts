import type { Play } from '../../engine/pieces/trick.ts';
import {
  CARD_LIMIT,
  MAX_SEATS,
  NONE,
  ROCKETS,
  SUITS,
  beats,
  bitOf,
  cardAt,
  countOf,
  isIn,
  lowestRank,
  numberOf,
  suitAt,
} from './bits.ts';

const MAX_PLAYS = 40;

/** What the rules of trick play depend on. */
export interface TrickTerms {
  readonly seats: number;
  readonly trickCount: number;
  readonly rocketsAnyTime: boolean;
}

const zeros = (length: number): number[] => Array<number>(length).fill(0);

/** The location of every card, in numeric arrays for speed. `Board` adds play and undo. */
export abstract class Position {
  abstract readonly terms: TrickTerms;

  /** A mask of held ranks for each seat and suit. It omits JARVIS's face-down cards. */
  readonly hands = zeros(MAX_SEATS * SUITS);
  /** For each face-up card of JARVIS, the face-down card under it, or NONE. */
  readonly under = Array<number>(CARD_LIMIT).fill(NONE);
  /**
   * Masks by suit. `live` has the cards not in a completed trick, and `open` the task cards among
   * them.
   */
  readonly live = zeros(SUITS);
  readonly open = zeros(SUITS);
  openCount = 0;

  /** For each seat, a mask of the tricks that it has won. Trick 1 is the lowest bit. */
  readonly wonTricks = zeros(MAX_SEATS);
  /** A mask for each seat and suit, of the cards in the tricks that the seat has won. */
  readonly taken = zeros(MAX_SEATS * SUITS);
  tricksDone = 0;

  /** The number of cards in the current trick. */
  inTrick = 0;
  turn = 0;

  /**
   * The number of cards played. For each play, the arrays below hold its card, its seat, and the
   * index of the play that was then winning the trick.
   */
  plays = 0;
  readonly cards = zeros(MAX_PLAYS);
  readonly players = zeros(MAX_PLAYS);
  private readonly leading = zeros(MAX_PLAYS);

  /** The card that is winning the current trick or, between tricks, that won the last one. */
  get bestCard(): number {
    return this.cards[this.leading[this.plays - 1]!]!;
  }

  get bestSeat(): number {
    return this.players[this.leading[this.plays - 1]!]!;
  }

  get ledSuit(): number {
    return this.inTrick === 0 ? NONE : suitAt(this.cards[this.plays - this.inTrick]!);
  }

  /** The index of the play that won a completed trick. `trick` counts from 0. */
  winningPlayOf(trick: number): number {
    return this.leading[(trick + 1) * this.terms.seats - 1]!;
  }

  held(seat: number, suit: number): number {
    return this.hands[seat * SUITS + suit]!;
  }

  /** The seat's cards in deck order. For JARVIS, only the face-up cards. */
  handOf(seat: number): number[] {
    const cards = [];
    for (let suit = 0; suit < SUITS; suit++) {
      for (let left = this.held(seat, suit); left !== 0; left &= left - 1)
        cards.push(cardAt(suit, lowestRank(left)));
    }
    return cards;
  }

  isLive(card: number): boolean {
    return isIn(this.live, card);
  }

  countLive(suitMasks: readonly number[]): number {
    let count = 0;
    for (let suit = 0; suit < SUITS; suit++) count += countOf(this.live[suit]! & suitMasks[suit]!);
    return count;
  }

  /** Mask of the cards in `suit` that the seat to move may legally play. */
  playable(suit: number): number {
    const led = this.ledSuit;
    const isFree = led === NONE || led === suit || this.held(this.turn, led) === 0;
    return isFree || (suit === ROCKETS && this.terms.rocketsAnyTime)
      ? this.held(this.turn, suit)
      : 0;
  }

  /** Writes the legal cards of the seat to move into `list`, and returns their count. */
  listPlayable(list: number[]): number {
    let count = 0;
    for (let suit = 0; suit < SUITS; suit++) {
      for (let left = this.playable(suit); left !== 0; left &= left - 1) {
        list[count++] = cardAt(suit, lowestRank(left));
      }
    }
    return count;
  }

  /** Records a trick that was completed before this board was created. */
  addPastTrick(plays: readonly Play[]): void {
    for (const play of plays) this.record(play.seat, numberOf(play.card), play === plays[0]);
    for (const { card } of plays) this.flipTaken(this.bestSeat, numberOf(card));
    this.wonTricks[this.bestSeat]! |= 1 << this.tricksDone++;
  }

  /** How many of these cards are in the tricks that the seat has won. */
  countTaken(seat: number, suitMasks: readonly number[]): number {
    let count = 0;
    for (let suit = 0; suit < SUITS; suit++)
      count += countOf(this.taken[seat * SUITS + suit]! & suitMasks[suit]!);
    return count;
  }

  setHand(seat: number, suitMasks: readonly number[]): void {
    for (let suit = 0; suit < SUITS; suit++) this.hands[seat * SUITS + suit] = suitMasks[suit]!;
  }

  /** Toggles a card in a hand: removes it if it is there, and otherwise adds it. */
  flip(seat: number, card: number): void {
    this.hands[seat * SUITS + suitAt(card)]! ^= bitOf(card);
  }

  protected flipTaken(seat: number, card: number): void {
    this.taken[seat * SUITS + suitAt(card)]! ^= bitOf(card);
  }

  protected record(seat: number, card: number, isLead: boolean): void {
    const { plays } = this;
    const takesLead = isLead || beats(card, this.bestCard);

    this.cards[plays] = card;
    this.players[plays] = seat;
    this.leading[plays] = takesLead ? plays : this.leading[plays - 1]!;
    this.plays = plays + 1;
  }
}
