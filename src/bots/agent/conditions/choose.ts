import { playerFor } from '../../../engine/attempt/attempt.ts';
import { type Move, isSameMove } from '../../../engine/moves/move.ts';
import { seededRandom } from '../../../engine/offline/random.ts';
import { cardOf, numberOf } from '../../play/bits.ts';
import { dueWinner, spoilsTrick } from '../../play/due-winner.ts';
import type { Observation } from '../observation.ts';
import { afterMove } from '../search/before-play.ts';
import { bestOf } from '../search/elimination.ts';
import { Assigner, type RatedMove } from './assigning/assigner.ts';
import { setUpByRating } from './assigning/set-up.ts';
import { bestRated, network, taskFit } from './policy/trained.ts';
import { ConditionSearch } from './search.ts';

/**
 * These convert a rating to a bonus in win probability. The bonus favours the move that the other
 * bots expect, and decides when the playouts cannot tell the moves apart.
 */
const CARD_WEIGHT = 0.005;
const STEP_WEIGHT = 0.04;

/** These playouts are slow, so a mission up to this difficulty gets only a share of them. */
const MODERATE = { difficulty: 12, share: 0.6 };

/** A playout slows with each task, so a decision gets fewer if there are more tasks than this. */
const USUAL_TASKS = 6;

/** Chooses among two or more legal moves. */
export function chooseForConditions(
  observation: Observation,
  moves: readonly Move[],
  effort: number,
): Move {
  const { phase, tasks } = observation.view;
  const search = new ConditionSearch(observation);
  const share = (observation.mission.difficulty ?? 0) <= MODERATE.difficulty ? MODERATE.share : 1;
  const playouts = effort * share * Math.min(1, USUAL_TASKS / tasks.length);
  if (phase === 'TRICKS') return chooseCard(search, moves, playouts);

  const rated = rateLegal(search, moves);
  // An answer or a wish only informs the others, so it says plainly what suits the hand.
  if (phase === 'QUESTION' || phase === 'WISHES') {
    return rated.reduce((best, each) => (each.rating > best.rating ? each : best)).move;
  }
  return chooseStep(search, rated, playouts);
}

/** The card to communicate, or NONE if the seat should wait. */
export function showForConditions(observation: Observation): number {
  const search = new ConditionSearch(observation);
  return search.playoutOf(search.sample()).cardToShow(bestRated, observation.seat);
}

function chooseCard(search: ConditionSearch, moves: readonly Move[], playouts: number): Move {
  const first = search.playoutOf(search.sample());
  const due = dueWinner(first.board);
  const legal = moves.flatMap((move) => (move.type === 'PLAY_CARD' ? numberOf(move.card) : []));
  const sound = legal.filter((card) => !spoilsTrick(first.board, due, card));
  const cards = sound.length > 0 ? sound : legal;

  const menu = first.describe(bestRated.emptyMenu(), cards);
  network.rate(menu);
  const candidates = cards.map((choice, index) => ({
    choice,
    bonus: CARD_WEIGHT * menu.ratings[index]!,
  }));

  const best = bestOf(candidates, playouts, () => {
    const playout = search.playoutOf(search.sample());
    return (card) => playout.run(bestRated, card);
  });
  return { type: 'PLAY_CARD', card: cardOf(best) };
}

/** Chooses a move in a phase before the first trick, such as the draft. */
function chooseStep(search: ConditionSearch, rated: readonly RatedMove[], playouts: number): Move {
  const candidates = rated.map(({ move, rating }) => ({
    choice: move,
    bonus: STEP_WEIGHT * rating,
  }));

  return bestOf(candidates, playouts, () => {
    const [sample, seed] = [search.sample(), search.random()];
    const assigner = new Assigner(taskFit, sample);
    return (move) => {
      const next = afterMove(sample, search.observation.seat, move);
      return search.playoutOf(setUpByRating(next, assigner, seededRandom(seed))).run(bestRated);
    };
  });
}

/** The legal moves that have a rating. If none has one, all of them. */
function rateLegal(search: ConditionSearch, moves: readonly Move[]): RatedMove[] {
  const { seat: player, view } = search.observation;
  const sample = search.sample();
  const seat = view.decision!.seats.find((each) => playerFor(sample, each) === player)!;

  const rated = new Assigner(taskFit, sample)
    .rateMoves(sample, seat)
    .filter(({ move }) => moves.some((legal) => isSameMove(move, legal)));
  return rated.length > 0 ? rated : moves.map((move) => ({ move, rating: 0 }));
}
