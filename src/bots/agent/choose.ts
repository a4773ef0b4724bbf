import type { Attempt } from '../../engine/attempt/attempt.ts';
import { ASIDES, type Move } from '../../engine/moves/move.ts';
import { NONE, cardOf } from '../play/bits.ts';
import { boardOf } from '../play/board-of.ts';
import { answerQuestion, volunteers } from './choose-answer.ts';
import { chooseCard } from './choose-card.ts';
import { chooseForConditions, showForConditions } from './conditions/choose.ts';
import { needsConditionPolicy } from './conditions/scope.ts';
import type { Observation } from './observation.ts';
import { afterMove } from './search/before-play.ts';
import { bestOf } from './search/elimination.ts';
import { Search } from './search/search.ts';
import { cardToShow } from './signals.ts';

/** The maximum number of playouts for one decision. */
export const EFFORTS = { FULL: 1000, QUICK: 6 };

/**
 * Offering a task or moving a token makes people wait, so it must raise the win probability by this
 * much.
 */
const SKIP_BONUS = 0.02;

/**
 * Sampling ignores the players' answers, so a volunteer's results are multiplied by this instead.
 */
const VOLUNTEER = 1.6;

/** Chooses the move of a seat that the table is waiting for. */
export function chooseMove(observation: Observation, effort: number): Move {
  const moves = observation.legalMoves.filter(({ type }) => !ASIDES.includes(type));
  const [first, second] = moves;
  if (!first) throw new Error(`Nobody waits for seat ${observation.seat}.`);
  if (!second) return first;

  // The signal costs a point in the logbook, so a bot leaves that decision to the people.
  if (observation.view.phase === 'DISTRESS_VOTE') return { type: 'VOTE_DISTRESS', vote: 'ANY' };
  if (needsConditionPolicy(observation)) return chooseForConditions(observation, moves, effort);

  const search = new Search(observation, effort);
  switch (observation.view.phase) {
    case 'QUESTION':
      return { type: 'ANSWER', answer: answerQuestion(search) };
    case 'TRICKS': {
      const cards = moves.flatMap((move) => (move.type === 'PLAY_CARD' ? move.card : []));
      return { type: 'PLAY_CARD', card: chooseCard(search, cards) };
    }
    default:
      return chooseStep(search, moves);
  }
}

/**
 * Chooses a card to communicate. Returns null if the seat may not communicate now, or should wait.
 */
export function chooseCommunication(observation: Observation, effort: number): Move | null {
  const moves = observation.legalMoves.filter((move) => move.type === 'COMMUNICATE');
  if (moves.length === 0 || observation.view.currentTrick?.plays.length !== 0) return null;

  const card = needsConditionPolicy(observation)
    ? showForConditions(observation)
    : cardToShow(boardOf(new Search(observation, effort).sample()), observation.seat);
  return moves.find((move) => card !== NONE && move.card === cardOf(card)) ?? null;
}

/** Chooses a move in a phase before the first trick, such as the draft. */
function chooseStep(search: Search, moves: readonly Move[]): Move {
  const { seat, view } = search.observation;
  const candidates = moves.map((choice) => ({
    choice,
    bonus: choice.type === 'SKIP' && view.phase !== 'DRAFT' ? SKIP_BONUS : 0,
  }));

  return bestOf(candidates, search.setUpPlayouts, () => {
    const [sample, playOut] = [search.sample(), search.withSameSeed()];
    return (move) => playOut(afterMove(sample, seat, move)) * weightOf(sample, move);
  });
}

function weightOf(sample: Attempt, move: Move): number {
  if (move.type !== 'CHOOSE_SEAT') return 1;

  // The commander and JARVIS give no answer, so their results are not weighted.
  const answer = sample.answers[move.seat] ?? null;
  if (answer === null) return 1;
  return volunteers(sample, answer) ? VOLUNTEER : 1 / VOLUNTEER;
}
