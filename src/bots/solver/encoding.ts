import { NONE, ROCKETS, SUITS, beats, suitAt } from '../play/bits.ts';
import type { Board } from '../play/board.ts';
import { Formula } from './sat/formula.ts';
import { FALSE, type Literal, TRUE, not } from './sat/literals.ts';

/** A card that is not in a completed trick. Each array has one literal per remaining trick. */
export interface LiveCard {
  readonly card: number;
  readonly seat: number;
  /** The face-up card of JARVIS that covers this one, or NONE. */
  readonly cover: number;
  readonly playedIn: Literal[];
  readonly goneBy: Literal[];
  readonly wins: Literal[];
}

/**
 * The rules of trick play as a SAT formula. Each solution is one legal way to play all remaining
 * tricks. The current trick has index 0.
 */
export class Encoding {
  readonly formula = new Formula();
  readonly tricks: number[];
  readonly cards: LiveCard[];
  /** `leads[trick][seat]` is true if the seat leads that trick, and so won the previous one. */
  readonly leads: Literal[][];
  /** `suitsLed[trick][suit]` is true if that suit is led. */
  readonly suitsLed: Literal[][];

  constructor(readonly board: Board) {
    const { formula } = this;
    const { terms, tricksDone, turn, inTrick, plays } = board;

    this.tricks = Array.from({ length: terms.trickCount - tricksDone }, (_, trick) => trick);
    this.leads = [0, ...this.tricks].map(() => formula.fresh(terms.seats));
    this.suitsLed = this.tricks.map(() => formula.fresh(SUITS));
    this.cards = unplayedCards(board).map((held) => {
      const [playedIn = [], goneBy = [], wins = []] = [0, 1, 2].map(() =>
        formula.fresh(this.tricks.length),
      );
      return { card: held.card, seat: held.seat, cover: held.cover, playedIn, goneBy, wins };
    });

    formula.anyOf(this.leads[0]![(turn - inTrick + terms.seats) % terms.seats]!);
    for (const card of board.cards.slice(plays - inTrick, plays))
      formula.anyOf(this.liveCard(card).playedIn[0]!);

    for (const choices of [...this.leads, ...this.suitsLed]) formula.exactly(1, choices);
    for (const trick of this.tricks) {
      for (let seat = 0; seat < terms.seats; seat++) this.addHand(trick, seat);
    }
  }

  liveCard(card: number): LiveCard {
    return this.cards.find((live) => live.card === card)!;
  }

  wonBy(seat: number, trick: number): Literal {
    return this.leads[trick + 1]![seat]!;
  }

  /**
   * If `guard` is true, requires `earlier` to be played in the same trick as `later`, or before.
   */
  requireNoLater(earlier: LiveCard, later: LiveCard, guard = TRUE): void {
    for (const trick of this.tricks) {
      this.formula.where([guard, later.goneBy[trick]!], earlier.goneBy[trick]!);
    }
  }

  private addHand(trick: number, seat: number): void {
    const { formula, board } = this;
    const hand = this.cards.filter((live) => live.seat === seat);
    const playing = (cards: LiveCard[]): Literal[] => cards.map(({ playedIn }) => playedIn[trick]!);
    const ofSuit = (suit: number): LiveCard[] => hand.filter(({ card }) => suitAt(card) === suit);

    formula.exactly(1, playing(hand));
    formula.where([this.wonBy(seat, trick)], ...hand.map(({ wins }) => wins[trick]!));

    for (const [suit, isLed] of this.suitsLed[trick]!.entries()) {
      const following = playing(ofSuit(suit));
      const allowed =
        board.terms.rocketsAnyTime && suit !== ROCKETS
          ? [...following, ...playing(ofSuit(ROCKETS))]
          : following;

      formula.where([this.leads[trick]![seat]!, isLed], ...following);
      for (const live of ofSuit(suit)) {
        formula.where([this.leads[trick]![seat]!, live.playedIn[trick]!], isLed);
        formula.where([isLed, this.isUsable(live, trick), not(live.goneBy[trick]!)], ...allowed);
      }
    }

    for (const live of hand) {
      this.addPlaying(trick, live, hand.length);
      this.addWinning(trick, live);
    }
  }

  private isUsable({ cover }: LiveCard, trick: number): Literal {
    return cover === NONE ? TRUE : (this.liveCard(cover).goneBy[trick - 1] ?? FALSE);
  }

  private addPlaying(trick: number, live: LiveCard, handSize: number): void {
    const { formula } = this;
    const [played, gone, goneBefore] = [
      live.playedIn[trick]!,
      live.goneBy[trick]!,
      live.goneBy[trick - 1] ?? FALSE,
    ];

    formula.where([played], this.isUsable(live, trick));
    formula.where([played], not(goneBefore));
    formula.where([played], gone);
    formula.where([goneBefore], gone);
    formula.where([gone], goneBefore, played);

    // Redundant clauses: every card is played by the time its hand is empty. They speed up the
    // solver, which is bad at counting arguments.
    if (trick === handSize - 1) {
      formula.anyOf(gone);
      formula.anyOf(...live.playedIn);
    }
  }

  private addWinning(trick: number, { card, seat, playedIn, wins }: LiveCard): void {
    const { formula } = this;
    const winning = wins[trick]!;

    formula.where([winning], playedIn[trick]!);
    formula.where([winning], this.wonBy(seat, trick));
    formula.where([playedIn[trick]!, this.wonBy(seat, trick)], winning);
    if (suitAt(card) !== ROCKETS) formula.where([winning], this.suitsLed[trick]![suitAt(card)]!);

    for (const other of this.cards) {
      if (other.seat !== seat && beats(other.card, card))
        formula.where([winning], not(other.playedIn[trick]!));
    }
  }
}

/** All cards not in a completed trick: in the hands, in the current trick, or face down. */
function unplayedCards(board: Board): Pick<LiveCard, 'card' | 'seat' | 'cover'>[] {
  const { cards, players, plays, inTrick, terms, under } = board;
  const faceUp = cards
    .slice(plays - inTrick, plays)
    .map((card, index) => ({ card, seat: players[plays - inTrick + index]!, cover: NONE }));

  for (let seat = 0; seat < terms.seats; seat++) {
    for (const card of board.handOf(seat)) faceUp.push({ card, seat, cover: NONE });
  }
  const faceDown = faceUp.flatMap(({ card, seat }) =>
    under[card] === NONE ? [] : { card: under[card]!, seat, cover: card },
  );
  return [...faceUp, ...faceDown];
}
