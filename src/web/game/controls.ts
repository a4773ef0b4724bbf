import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Game, GameUpdate, Move } from '../../client/index.ts';
import type { Plans } from './plans/use-plans.ts';

/** The game that is open, and the ways to change it. */
export interface Controls {
  readonly game: Game;
  /** Shows the result of a mutation at once, without waiting for its push. */
  readonly show: (update: GameUpdate) => void;
  readonly make: (move: Move) => Promise<void>;
  readonly plans: Plans;
}

export const ControlsContext = createContext<Controls | null>(null);

export function useControls(): Controls {
  const controls = useContext(ControlsContext);
  if (!controls) throw new Error('A part of a game was shown outside its page.');
  return controls;
}
