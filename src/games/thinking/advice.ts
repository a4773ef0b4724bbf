import type { Move } from '../../engine/moves/move.ts';

/** What a bot would do in a player's seat. */
export interface Advice {
  readonly move: Move;
  /** The bot's estimate, from 0 to 1, that the crew wins after this move. */
  readonly chance: number;
  /** One sentence for the player. It names only cards that they can see. */
  readonly reason: string;
}
