import type { Attempt } from '../../engine/attempt/attempt.ts';
import { hidesHints, sharedCommunicationsLeft } from '../../engine/attempt/communication.ts';
import { hasOnlyOneWindow } from '../../engine/moves/communicate.ts';
import { isJarvis } from '../../engine/pieces/jarvis.ts';
import {
  ALL_RANKS,
  MAX_SEATS,
  NONE,
  ROCKETS,
  SUITS,
  above,
  below,
  bitOf,
  countOf,
  numberOf,
  suitAt,
} from '../play/bits.ts';

/** Numeric codes for a communication's hint. */
const ONLY = 1;
const HIGHEST = 2;
const LOWEST = 3;

const HINTS = { ONLY, HIGHEST, LOWEST };

/** What the whole table knows about the hands, and who may still communicate. */
export class Knowledge {
  /** Masks by seat and suit: the unplayed cards that a seat is known to hold, and those it may. */
  readonly known = new Int32Array(MAX_SEATS * SUITS);
  readonly allowed = new Int32Array(MAX_SEATS * SUITS).fill(ALL_RANKS);
  /** The seat whose face-up cards everyone sees, or NONE. */
  readonly openSeat: number;
  readonly commander: number;
  readonly isShared: boolean;
  readonly hidesHints: boolean;
  /** A mask of the seats that have communicated, and how many communications the crew has left. */
  private spoken = 0;
  private left: number;
  /** Seats may communicate while the number of completed tricks is in this range. */
  private readonly opens: number;
  private readonly closes: number;

  constructor(private readonly attempt: Attempt) {
    const { commander, communications, hands, mission, setup, trick, tricks } = attempt;
    const shared = sharedCommunicationsLeft(attempt);
    this.openSeat = hands.findIndex((_, seat) => isJarvis(setup, seat));
    this.commander = commander;
    this.isShared = shared !== null;
    this.hidesHints = hidesHints(attempt);
    this.left = shared === null ? hands.length : shared + communications.length;
    this.opens = attempt.communicationMode === 'NONE' ? Infinity : (mission.disruption ?? 1) - 1;
    this.closes = hasOnlyOneWindow(attempt) ? 0 : Infinity;

    this.known[commander * SUITS + ROCKETS] = bitOf(numberOf('ROCKET_4'));
    for (const { seat, card, hint } of communications)
      this.noteShown(seat, numberOf(card), HINTS[hint]);
    for (const { plays } of trick ? [...tricks, trick] : tricks) {
      for (const { seat, card } of plays)
        this.notePlay(seat, numberOf(card), suitAt(numberOf(plays[0]!.card)));
    }
  }

  /** Overwrites this state with a copy of `other`. */
  resetTo(other: Knowledge): void {
    this.known.set(other.known);
    this.allowed.set(other.allowed);
    this.spoken = other.spoken;
    this.left = other.left;
  }

  mayShow(seat: number, tricksDone: number): boolean {
    if (this.left <= 0 || tricksDone < this.opens || tricksDone > this.closes) return false;
    if (!this.isShared && (this.spoken & (1 << seat)) !== 0) return false;
    return seat !== this.openSeat && this.attempt.roles[seat] !== 'SILENT';
  }

  noteShown(seat: number, card: number, hint: number): void {
    const at = seat * SUITS + suitAt(card);
    this.known[at]! |= bitOf(card);
    this.spoken |= 1 << seat;
    this.left -= 1;
    if (this.hidesHints) return;

    if (hint !== LOWEST) this.allowed[at]! &= ~above(ALL_RANKS, card);
    if (hint !== HIGHEST) this.allowed[at]! &= ~below(ALL_RANKS, card);
  }

  notePlay(seat: number, card: number, led: number): void {
    this.known[seat * SUITS + suitAt(card)]! &= ~bitOf(card);

    const isFree = suitAt(card) === ROCKETS && this.attempt.setup.rules.rocketsAnyTime;
    if (led !== NONE && suitAt(card) !== led && !isFree) this.allowed[seat * SUITS + led] = 0;
  }
}

/** The hint for communicating `card`, where `held` is the mask of the seat's cards in its suit. */
export function hintOf(held: number, card: number): number {
  if (countOf(held) === 1) return ONLY;
  return held < bitOf(card) * 2 ? HIGHEST : LOWEST;
}
