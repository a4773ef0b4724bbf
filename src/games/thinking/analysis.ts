import type { Card } from '../../engine/pieces/cards.ts';
import type { Play } from '../../engine/pieces/trick.ts';

// Analyses are stored in this shape. Add optional fields; never change what one means.

export type Winnability = 'WINNABLE' | 'UNWINNABLE' | 'UNKNOWN';

export type Finding =
  'WON' | 'NOT_PLAYED' | 'LOST_FROM_THE_START' | 'LOST_BY_A_CARD' | 'STILL_WINNABLE' | 'UNKNOWN';

/** The position before this card is proved winnable, and the one after it is proved lost. */
export interface LosingCard extends Play {
  readonly trick: number;
  readonly version: number;
  readonly alternative: Card;
  /** A winning sequence of cards that starts with the alternative. */
  readonly line: readonly Play[];
}

/** Whether and how an ended attempt could have been won, with all hands known. */
export interface Analysis {
  readonly finding: Finding;
  /** Whether it could be won at the first lead. Null if play never began. */
  readonly winnable: Winnability | null;
  /**
   * A winning sequence from the first lead. It follows the cards played for as long as they are
   * proved to win.
   */
  readonly line: readonly Play[] | null;
  readonly losingCard: LosingCard | null;
  /** Set if the attempt was still winnable when a real-time mission's clock ended it. */
  readonly timeRanOut?: true;
}
