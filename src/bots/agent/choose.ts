import { ASIDES, type Move } from '../../engine/moves/move.ts';
import { NONE, cardOf } from '../play/bits.ts';
import { chooseForCards, showForCards } from './cards/choose.ts';
import { CardSearch } from './cards/search.ts';
import { chooseForConditions, showForConditions } from './conditions/choose.ts';
import { needsConditionPolicy } from './conditions/scope.ts';
import { ConditionSearch } from './conditions/search.ts';
import { chooseVote } from './distress.ts';
import type { Observation } from './observation.ts';
import type { Search } from './search/search.ts';

/** Each kind of decision gets a number of playouts in proportion to the effort. */
export const EFFORTS = { FULL: 1000, QUICK: 6 };

/** Chooses the move of a seat that the table is waiting for. */
export function chooseMove(observation: Observation, effort: number): Move {
  const moves = observation.legalMoves.filter(({ type }) => !ASIDES.includes(type));
  const [first, second] = moves;
  if (!first) throw new Error(`Nobody waits for seat ${observation.seat}.`);
  if (!second) return first;

  if (observation.view.phase === 'DISTRESS_VOTE')
    return { type: 'VOTE_DISTRESS', vote: chooseVote(searchFor(observation), effort) };

  const choose = needsConditionPolicy(observation) ? chooseForConditions : chooseForCards;
  return choose(observation, moves, effort);
}

/**
 * Chooses a card to communicate. Returns null if the seat may not communicate now, or should wait.
 */
export function chooseCommunication(observation: Observation, effort: number): Move | null {
  const moves = observation.legalMoves.filter((move) => move.type === 'COMMUNICATE');
  if (moves.length === 0 || observation.view.currentTrick?.plays.length !== 0) return null;

  const card = needsConditionPolicy(observation)
    ? showForConditions(observation)
    : showForCards(observation, effort);
  return moves.find((move) => card !== NONE && move.card === cardOf(card)) ?? null;
}

export function searchFor(observation: Observation): Search {
  return needsConditionPolicy(observation)
    ? new ConditionSearch(observation)
    : new CardSearch(observation);
}
