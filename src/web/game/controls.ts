import type { Card, Game, GameUpdate, Move, MoveType } from '../../client/index.ts';

/** The current game, and the functions that change it. */
export interface GameControls {
  readonly game: Game;
  readonly isBusy: boolean;
  readonly change: (request: () => Promise<GameUpdate>) => void;
  readonly make: (move: Move) => void;
}

/** The player makes these moves on the card or task that they name. The rest are under the hand. */
export const BY_HAND: readonly MoveType[] = ['PLAY_CARD', 'PASS_CARD'];
export const BY_TASK: readonly MoveType[] = ['TAKE_TASK', 'WANT_TASK'];

export function moveFor(
  { legalMoves }: Game,
  types: readonly MoveType[],
  card: Card | null,
): Move | undefined {
  return legalMoves.find((move) => types.includes(move.type) && move.card === card);
}
