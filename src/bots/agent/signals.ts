import { communicationsOf, hidesHints } from '../../engine/attempt/communication.ts';
import type { Attempt } from '../../engine/attempt/attempt.ts';
import { isJarvis } from '../../engine/pieces/jarvis.ts';
import {
  NONE,
  ROCKETS,
  bitOf,
  cardAt,
  countOf,
  highestRank,
  lowestRank,
  numberOf,
  suitAt,
} from '../play/bits.ts';
import type { Board } from '../play/board.ts';

/** Numeric codes for a communication's hint. UNTOLD means that no hint is known. */
export const UNTOLD = 0;
export const ONLY = 1;
export const HIGHEST = 2;
export const LOWEST = 3;

/** The minimum `worthOf` score for communicating a card, before the first trick and later. */
const WORTH_SHOWING = { first: 4, later: 2 };

/** Public knowledge about the hands: which suits each seat lacks, and what it has communicated. */
export class Signals {
  /** For each seat, a mask of the suits that it is known to lack. */
  readonly voids: number[];
  readonly shown: number[];
  readonly hints: number[];
  private readonly mayShow: boolean[];

  constructor(private readonly attempt: Attempt) {
    const { roles, setup, tricks, trick } = attempt;
    const communications = roles.map((_, seat) => communicationsOf(attempt, seat).at(-1));
    this.shown = communications.map((shown) => (shown ? numberOf(shown.card) : NONE));
    this.hints = communications.map((shown) =>
      shown && !hidesHints(attempt) ? { ONLY, HIGHEST, LOWEST }[shown.hint] : UNTOLD,
    );
    this.mayShow = roles.map((role, seat) => role !== 'SILENT' && !isJarvis(setup, seat));
    this.voids = roles.map(() => 0);

    for (const { plays } of [...tricks, ...(trick ? [trick] : [])]) {
      for (const { seat, card } of plays)
        this.notePlay(seat, numberOf(card), suitAt(numberOf(plays[0]!.card)));
    }
  }

  /** Overwrites this state with a copy of `other`. */
  resetTo(other: Signals): void {
    for (let seat = 0; seat < this.voids.length; seat++) {
      this.voids[seat] = other.voids[seat]!;
      this.shown[seat] = other.shown[seat]!;
      this.hints[seat] = other.hints[seat]!;
    }
  }

  notePlay(seat: number, card: number, led: number): void {
    const isFree = suitAt(card) === ROCKETS && this.attempt.setup.rules.rocketsAnyTime;
    if (led !== NONE && suitAt(card) !== led && !isFree) this.voids[seat]! |= 1 << led;
    if (card === this.shown[seat] && this.hints[seat] === ONLY)
      this.voids[seat]! |= 1 << suitAt(card);
  }

  /** Simulates communication before a lead: each seat that has a useful card communicates it. */
  communicateAll(board: Board): void {
    const { disruption } = this.attempt.mission;
    if (board.tricksDone + 1 < (disruption ?? 0)) return;

    for (let seat = 0; seat < this.shown.length; seat++) {
      if (this.shown[seat] !== NONE || !this.mayShow[seat]) continue;
      const card = cardToShow(board, seat);
      this.shown[seat] = card;
      if (card !== NONE && !hidesHints(this.attempt))
        this.hints[seat] = hintOf(board.held(seat, suitAt(card)), card);
    }
  }
}

/** The best card to communicate, or NONE if the seat should wait. Reads only that seat's hand. */
export function cardToShow(board: Board, seat: number): number {
  let best = NONE;
  let most = (board.tricksDone === 0 ? WORTH_SHOWING.first : WORTH_SHOWING.later) - 1;

  for (let suit = 0; suit < ROCKETS; suit++) {
    const held = board.held(seat, suit);
    if (held === 0) continue;

    for (const rank of [highestRank(held), lowestRank(held)]) {
      const worth = worthOf(board, seat, cardAt(suit, rank));
      if (worth <= most) continue;
      best = cardAt(suit, rank);
      most = worth;
    }
  }
  return best;
}

/**
 * Scores how useful it is to communicate a card. Another seat's task card scores highest, because
 * its owner needs to know who holds it and whether a lead will force it out.
 */
function worthOf(board: Board, seat: number, card: number): number {
  const { owners, goals, hints } = board.terms;
  const hint = hintOf(board.held(seat, suitAt(card)), card);
  const owner = owners[card]!;

  if (owner !== NONE && owner !== seat) return hint === ONLY ? 10 : hint === HIGHEST ? 7 : 6;
  if (owner === seat || hints.isKeyCard(card)) return hint === ONLY ? 8 : 4;
  if (board.open[suitAt(card)] === 0) return goals.length > 0 && hint === ONLY ? 2 : 0;
  return hint === ONLY ? 5 : hint === HIGHEST ? 2 : 1;
}

/** The hint for communicating `card`, where `held` is the mask of the seat's cards in its suit. */
export function hintOf(held: number, card: number): number {
  if (countOf(held) === 1) return ONLY;
  return held < bitOf(card) * 2 ? HIGHEST : LOWEST;
}
