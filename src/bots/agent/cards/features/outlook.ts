import {
  ALL_RANKS,
  MAX_SEATS,
  NONE,
  ROCKETS,
  SUITS,
  above,
  bitOf,
  cardAt,
  countOf,
  lowestRank,
  suitAt,
} from '../../../play/bits.ts';
import type { Board } from '../../../play/board.ts';
import type { Knowledge } from '../../knowledge.ts';

/** How a seat stands to the viewer: it is the viewer, plays later, plays last, or has played. */
export const OWN = 0;
export const LATER = 1;
export const LAST = 2;
export const PLAYED = 3;

/** Where the viewer knows a card to be, if not with a certain seat. */
export const UNKNOWN = NONE;

const ODDS_STEPS = 16;
const MISSES_A_STEP = 10;

/** The chance to hold none of n cards, for each step of the chance to hold any one of them. */
const MISSES = Float64Array.from({ length: (ODDS_STEPS + 1) * MISSES_A_STEP }, (_, index) => {
  const odds = Math.min(Math.floor(index / MISSES_A_STEP) / ODDS_STEPS, 0.97);
  return (1 - odds) ** (index % MISSES_A_STEP);
});

/**
 * What one seat can tell about the position, from public facts and its own hand. Features read the
 * hands only through this class, so a simulated seat never uses a card that it cannot see.
 */
export class Outlook {
  board!: Board;
  knowledge!: Knowledge;
  seat = 0;

  /** Masks by suit: the viewer's cards, and the unplayed cards in other hands. */
  readonly own = new Int32Array(SUITS);
  readonly unseen = new Int32Array(SUITS);
  /** Masks by seat and suit: the cards that another seat is sure to hold, and those that it may. */
  readonly sure = new Int32Array(MAX_SEATS * SUITS);
  readonly maybe = new Int32Array(MAX_SEATS * SUITS);

  readonly relations = new Int32Array(MAX_SEATS);
  /** The seats that have yet to play to this trick, without the viewer. */
  readonly toCome = new Int32Array(MAX_SEATS);
  toComeCount = 0;

  /** By seat, the number of its open tasks, and of those that no other task must precede. */
  readonly tasks = new Int32Array(MAX_SEATS);
  readonly ready = new Int32Array(MAX_SEATS);
  /** Masks by suit: the open tasks that are not in this trick, and those that may not be won in it. */
  readonly open = new Int32Array(SUITS);
  readonly blocked = new Int32Array(SUITS);
  /** Masks by seat and suit, of the seat's tasks that are open and not blocked. */
  readonly wanted = new Int32Array(MAX_SEATS * SUITS);

  /** By seat, where its chances start in `MISSES`. */
  private readonly odds = new Int32Array(MAX_SEATS);

  /** Between tricks, a viewer that is not to lead sees the others as if it were. */
  take(board: Board, knowledge: Knowledge, seat: number): void {
    this.board = board;
    this.knowledge = knowledge;
    this.seat = seat;

    for (let suit = 0; suit < SUITS; suit++) {
      this.own[suit] = board.held(seat, suit);
      this.unseen[suit] = board.live[suit]! & ~this.own[suit]!;
      this.open[suit] = board.open[suit]!;
    }
    for (let play = board.plays - board.inTrick; play < board.plays; play++) {
      const card = board.cards[play]!;
      this.unseen[suitAt(card)]! &= ~bitOf(card);
      this.open[suitAt(card)]! &= ~bitOf(card);
    }

    this.findRelations();
    for (let suit = 0; suit < SUITS; suit++) this.findHolders(suit);
    this.findOdds();
    this.findTasks();
  }

  /** The chance that another seat holds none of these ranks of a suit. */
  lacks(seat: number, suit: number, ranks: number): number {
    const at = seat * SUITS + suit;
    if ((this.sure[at]! & ranks) !== 0) return 0;
    return MISSES[this.odds[seat]! + countOf(this.maybe[at]! & ranks)]!;
  }

  /** The chance that another seat has a card that it may play, and that beats `best`. */
  canBeat(seat: number, led: number, best: number): number {
    if (suitAt(best) !== ROCKETS) {
      const trumps = this.lacks(seat, led, ALL_RANKS) * (1 - this.lacks(seat, ROCKETS, ALL_RANKS));
      return 1 - this.lacks(seat, led, above(ALL_RANKS, best)) + trumps;
    }
    const holdsHigher = 1 - this.lacks(seat, ROCKETS, above(ALL_RANKS, best));
    return led === ROCKETS ? holdsHigher : holdsHigher * this.lacks(seat, led, ALL_RANKS);
  }

  /** The chance that another seat must follow suit, and has only cards that beat `best`. */
  mustBeat(seat: number, led: number, best: number): number {
    if (suitAt(best) !== led) return 0;
    return this.lacks(seat, led, bitOf(best) - 1) - this.lacks(seat, led, ALL_RANKS);
  }

  /** The chance that the seat holds this card, and no other of its suit. */
  holdsAlone(seat: number, card: number): number {
    const holds = 1 - this.lacks(seat, suitAt(card), bitOf(card));
    return holds * this.lacks(seat, suitAt(card), ALL_RANKS & ~bitOf(card));
  }

  holderOf(card: number): number {
    if ((this.own[suitAt(card)]! & bitOf(card)) !== 0) return this.seat;

    for (let seat = 0; seat < this.board.terms.seats; seat++) {
      if ((this.sure[seat * SUITS + suitAt(card)]! & bitOf(card)) !== 0) return seat;
    }
    return UNKNOWN;
  }

  private findRelations(): void {
    const { seats } = this.board.terms;
    const later = seats - 1 - this.board.inTrick;
    this.toComeCount = later;
    this.relations[this.seat] = OWN;

    for (let step = 1, other = this.seat; step < seats; step++) {
      other = other + 1 === seats ? 0 : other + 1;
      this.relations[other] = step < later ? LATER : step === later ? LAST : PLAYED;
      this.toCome[step - 1] = other;
    }
  }

  private findHolders(suit: number): void {
    const { board, knowledge, sure, maybe } = this;
    const unseen = this.unseen[suit]!;
    const end = board.terms.seats * SUITS;
    let placed = 0;

    for (let seat = 0, at = suit; at < end; seat++, at += SUITS) {
      sure[at] = unseen & (this.sees(seat) ? board.hands[at]! : knowledge.known[at]!);
      placed |= sure[at]!;
    }

    let [once, twice] = [0, 0];
    for (let seat = 0, at = suit; at < end; seat++, at += SUITS) {
      maybe[at] = sure[at]! | (this.sees(seat) ? 0 : unseen & knowledge.allowed[at]! & ~placed);
      twice |= once & maybe[at]!;
      once |= maybe[at]!;
    }

    // A card that only one seat may hold is with that seat, unless it may lie face down.
    if (knowledge.openSeat !== NONE) return;
    for (let at = suit; at < end; at += SUITS) sure[at]! |= maybe[at]! & ~twice;
  }

  /** JARVIS's cards lie face up, and the commander who plays them knows their own hand too. */
  private sees(seat: number): boolean {
    const { openSeat, commander } = this.knowledge;
    return (
      seat === this.seat || seat === openSeat || (this.seat === openSeat && seat === commander)
    );
  }

  private findOdds(): void {
    const { terms, tricksDone } = this.board;

    for (let seat = 0; seat < terms.seats; seat++) {
      let [known, possible] = [0, 0];
      for (let at = seat * SUITS; at < (seat + 1) * SUITS; at++) {
        known += countOf(this.sure[at]!);
        possible += countOf(this.maybe[at]!);
      }

      const cards = terms.trickCount - tricksDone - Number(this.relations[seat] === PLAYED);
      const odds = Math.max(cards - known, 0) / Math.max(possible - known, 1);
      this.odds[seat] = Math.round(Math.min(odds, 1) * ODDS_STEPS) * MISSES_A_STEP;
    }
  }

  private findTasks(): void {
    const { board, tasks, ready, wanted } = this;
    for (let seat = 0; seat < MAX_SEATS; seat++) tasks[seat] = ready[seat] = 0;
    for (let at = 0; at < wanted.length; at++) wanted[at] = 0;

    for (let suit = 0; suit < ROCKETS; suit++) {
      this.blocked[suit] = 0;
      for (let left = this.open[suit]!; left !== 0; left &= left - 1) {
        const task = cardAt(suit, lowestRank(left));
        const owner = board.terms.owners[task]!;
        tasks[owner]! += 1;

        if (this.waitOf(task) > 0) {
          this.blocked[suit]! |= bitOf(task);
        } else {
          ready[owner]! += 1;
          wanted[owner * SUITS + suit]! |= bitOf(task);
        }
      }
    }
  }

  /** How many tasks that are not in this trick must be won before this one, or with it. */
  waitOf(task: number): number {
    const { board } = this;
    const { tokens, hints, owners } = board.terms;
    let wait = tokens ? tokens.waitsFor(board, task) : 0;

    for (let play = board.plays - board.inTrick; wait > 0 && play < board.plays; play++) {
      if (owners[board.cards[play]!] !== NONE) wait -= 1;
    }
    return wait + Number(hints.isHeldBack(board, task));
  }
}
