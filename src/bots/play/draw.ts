import { communicationsOf } from '../../engine/attempt/communication.ts';
import type { Attempt } from '../../engine/attempt/attempt.ts';
import { isJarvis } from '../../engine/pieces/jarvis.ts';
import { NONE, numberOf } from './bits.ts';
import type { Position } from './position.ts';

/**
 * Applies and undoes the random draw from a neighbour. The cards drawn follow from the attempt's
 * random numbers (`lots`) and its communications.
 */
export class Draw {
  private given: number[] = [];
  /** The face-up card on the pile from which JARVIS's card was drawn. */
  private cover = NONE;

  constructor(
    readonly afterTrick: number,
    private readonly attempt: Attempt,
  ) {}

  make(board: Position): void {
    const { lots, piles, setup } = this.attempt;
    const covers = piles
      .flatMap(({ up, down }) => (up && down ? numberOf(up) : []))
      .filter((card) => board.isLive(card));

    this.given = lots.map((lot, seat) => {
      if (!isJarvis(setup, seat)) return pick(this.drawable(board, seat), lot);
      this.cover = pick(covers, lot);
      return board.under[this.cover]!;
    });
    this.exchange(board, 'MAKE');
  }

  undo(board: Position): void {
    this.exchange(board, 'UNDO');
  }

  private drawable(board: Position, seat: number): number[] {
    const shown = communicationsOf(this.attempt, seat).at(-1);
    return board.handOf(seat).filter((card) => !shown || card !== numberOf(shown.card));
  }

  private exchange(board: Position, way: 'MAKE' | 'UNDO'): void {
    for (const [seat, given] of this.given.entries()) {
      const received = this.given.at(seat - 1)!;
      if (isJarvis(this.attempt.setup, seat)) {
        board.under[this.cover] = way === 'MAKE' ? received : given;
      } else {
        board.flip(seat, given);
        board.flip(seat, received);
      }
    }
  }
}

function pick(cards: readonly number[], lot: number): number {
  return cards[lot % cards.length]!;
}
