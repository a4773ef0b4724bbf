import { NONE, ROCKETS, SUITS, above, below, bitOf, countOf, suitAt } from '../../play/bits.ts';
import type { Board } from '../../play/board.ts';
import { isToCome } from '../../play/due-winner.ts';
import type { Knowledge } from '../knowledge.ts';

/** How likely a seat is to be able to beat a card. At FORCED, it has no lower card to follow with. */
const [UNABLE, UNLIKELY, LIKELY, ABLE, FORCED] = [0, 1, 2, 3, 4];
export const THREAT_LEVELS = FORCED + 1;

/** What one seat can tell about the other hands, from its own hand and public knowledge. */
export class Sight {
  /** Masks by suit, of the unplayed cards that are not in the seat's hand. */
  readonly unseen = new Int32Array(SUITS);
  /** Those of them whose holder is not known. */
  private readonly unplaced = new Int32Array(SUITS);

  constructor(
    readonly board: Board,
    readonly knowledge: Knowledge,
  ) {}

  /** Takes the view of this seat. It holds until the next card is played or shown. */
  lookFrom(viewer: number): void {
    const { board, unseen, unplaced } = this;
    for (let suit = 0; suit < SUITS; suit++)
      unseen[suit] = board.live[suit]! & ~board.held(viewer, suit);
    for (let play = board.plays - board.inTrick; play < board.plays; play++) {
      unseen[suitAt(board.cards[play]!)]! &= ~bitOf(board.cards[play]!);
    }

    for (let suit = 0; suit < SUITS; suit++) {
      let left = unseen[suit]!;
      for (let seat = 0; seat < board.terms.seats; seat++) left &= ~this.surely(seat, suit);
      unplaced[suit] = left;
    }
  }

  playsLater(seat: number): boolean {
    return seat !== NONE && seat !== this.board.turn && isToCome(this.board, seat);
  }

  /** The cards of a suit that another seat is known to be able to play. */
  surely(seat: number, suit: number): number {
    const { board, knowledge } = this;
    return seat === knowledge.openSeat
      ? board.held(seat, suit)
      : knowledge.known[seat * SUITS + suit]!;
  }

  /** The cards of a suit that another seat may be able to play. */
  possibly(seat: number, suit: number): number {
    const { board, knowledge } = this;
    if (seat === knowledge.openSeat) return board.held(seat, suit);

    const at = seat * SUITS + suit;
    return knowledge.known[at]! | (knowledge.allowed[at]! & this.unplaced[suit]!);
  }

  /** From 0 to 4: how likely a later seat is to be able to beat `best`, in a trick of this suit. */
  threat(seat: number, best: number, led: number): number {
    const following = this.possibly(seat, led);
    const sure = this.surely(seat, led);
    const higher = suitAt(best) === led ? above(following, best) : 0;
    if (higher !== 0) {
      if (below(following, best) === 0) return FORCED;
      if (higher & sure || countOf(higher) > 3) return ABLE;
      return countOf(higher) > 1 ? LIKELY : UNLIKELY;
    }
    if (led === ROCKETS || sure !== 0 || countOf(following) > 2) return UNABLE;

    const enough = suitAt(best) === ROCKETS ? above(-1, best) : -1;
    if ((this.possibly(seat, ROCKETS) & enough) === 0) return UNABLE;
    if (following !== 0) return UNLIKELY;
    return this.surely(seat, ROCKETS) & enough ? ABLE : LIKELY;
  }
}
