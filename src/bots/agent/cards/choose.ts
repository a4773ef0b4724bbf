import { playerFor, usableCards } from '../../../engine/attempt/attempt.ts';
import { type Move, isSameMove } from '../../../engine/moves/move.ts';
import { NONE, above, below, cardOf, suitAt } from '../../play/bits.ts';
import type { Board } from '../../play/board.ts';
import type { Observation } from '../observation.ts';
import { afterMove } from '../search/before-play.ts';
import { type Candidate, type Thrift, bestOf } from '../search/elimination.ts';
import type { Menu } from './network/menu.ts';
import { bestRated } from './network/trained.ts';
import { Playout } from './playout.ts';
import { CardSearch } from './search.ts';
import { handsOf, stepOf } from './steps.ts';

/** The most work for each kind of decision, in playouts for each unit of effort. */
const BUDGETS = { play: 3.5, communication: 1.5, step: 2.5 };

/** Drawing a sample that fits the crewmates' choices takes as long as about two playouts. */
const THRIFT: Thrift = { sampleCost: 2, tolerance: 0.02 };

/**
 * These convert a rating to a bonus in win probability. The bonus favours the network's choice,
 * which has seen many more deals than one search, and which the crewmates expect.
 */
const WEIGHTS = { play: 0.008, communication: 0.015, step: 0.012 };

/** A rating this far below the best counts as no lower, so that playouts can still overrule it. */
const LOWEST_RATING = -8;

/** A communication that is rated this far below the best is not worth any playouts. */
const HOPELESS = -4;

/** The rating of a move that the network does not know, such as a skip in the draft. */
const UNRATED = -3;

/** Offering a task or moving a token makes people wait, so it must gain this much. */
const SKIP_BONUS = 0.02;

/** A playout before the first trick must first assign the tasks, so it slows with their number. */
const QUICK_TASKS = 5;

/** Chooses among two or more legal moves. */
export function chooseForCards(
  observation: Observation,
  moves: readonly Move[],
  effort: number,
): Move {
  const search = new CardSearch(observation);
  if (observation.view.phase !== 'TRICKS') return chooseStep(search, moves, effort);
  return { type: 'PLAY_CARD', card: cardOf(chooseCard(search, effort)) };
}

/** The card to communicate, or NONE if the seat should wait. */
export function showForCards(observation: Observation, effort: number): number {
  const { seat } = observation;
  const search = new CardSearch(observation);
  const seen = new Playout(search.seen);
  const ratings = ratingsIn(seen.describeCommunications(bestRated.emptyMenu(), seat));

  const candidates = ratings.flatMap((rating, option) =>
    rating < HOPELESS
      ? []
      : { choice: seen.options[option]!, bonus: WEIGHTS.communication * rating },
  );
  const trial = (): ((card: number) => number) => {
    const playout = search.nextPlayout();
    return (card) => playout.runShowing(bestRated, seat, card);
  };
  return bestOf(candidates, effort * BUDGETS.communication, trial, THRIFT);
}

function chooseCard(search: CardSearch, effort: number): number {
  const seen = new Playout(search.seen);
  const count = seen.listSound() || seen.board.listPlayable(seen.options);
  const ratings = ratingsIn(seen.describePlays(bestRated.emptyMenu(), count));

  const candidates = ratings
    .map((rating, option) => ({ choice: seen.options[option]!, bonus: WEIGHTS.play * rating }))
    .sort((a, b) => b.bonus - a.bonus)
    .filter(({ choice }, place, all) =>
      all.slice(0, place).every((better) => !areAlike(seen.board, choice, better.choice)),
    );
  const trial = (): ((card: number) => number) => {
    const playout = search.nextPlayout();
    return (card) => playout.run(bestRated, card);
  };
  return bestOf(candidates, effort * BUDGETS.play, trial, THRIFT);
}

/** True for two plain cards of one suit, with no card of another hand or of the trick between. */
function areAlike(board: Board, one: number, other: number): boolean {
  const { terms, live, turn, under } = board;
  const suit = suitAt(one);
  const isPlain = (card: number): boolean =>
    terms.owners[card] === NONE && !terms.hints.isKeyCard(card) && under[card] === NONE;
  if (suit !== suitAt(other) || !isPlain(one) || !isPlain(other) || terms.draw) return false;

  const between = below(above(live[suit]!, Math.min(one, other)), Math.max(one, other));
  return (between & (~board.held(turn, suit) | board.open[suit]!)) === 0;
}

/** Chooses a move in a phase before the first trick, such as the draft. */
function chooseStep(search: CardSearch, moves: readonly Move[], effort: number): Move {
  const { seat, view } = search.observation;
  const candidates = rateSteps(search, moves);
  // An answer only informs the commander, so it says plainly what suits the hand.
  if (view.phase === 'QUESTION') return candidates.reduce(higher).choice;

  const unassigned = view.tasks.filter(({ owner }) => owner === null).length;
  const slowness = Math.max(1, unassigned / QUICK_TASKS) * (view.phase === 'CHOICE' ? 2 : 1);
  const trial = (): ((move: Move) => number) => {
    const sample = search.sample();
    return (move) => search.playOut(afterMove(sample, seat, move));
  };
  return bestOf(candidates, (effort * BUDGETS.step) / slowness, trial, THRIFT);
}

function rateSteps({ observation, seen }: CardSearch, moves: readonly Move[]): Candidate<Move>[] {
  const { seat: player, view } = observation;
  const seat = view.decision!.seats.find((each) => playerFor(seen, each) === player)!;
  const step = stepOf(seen, seat);
  const menu = bestRated.emptyMenu();
  step?.describe(menu, handsOf(seen));
  const ratings = step ? ratingsIn(menu) : [];

  // A commander who passes for two hands chooses for one at a time.
  const isOwn = (move: Move): boolean =>
    move.type !== 'PASS_CARD' || usableCards(seen, seat).includes(move.card);

  return moves.filter(isOwn).map((choice) => {
    const option = step?.moves.findIndex((move) => isSameMove(move, choice)) ?? NONE;
    const skipping = choice.type === 'SKIP' && view.phase !== 'DRAFT' ? SKIP_BONUS : 0;
    return { choice, bonus: WEIGHTS.step * (ratings[option] ?? UNRATED) + skipping };
  });
}

/** The ratings less the best one. */
function ratingsIn(menu: Menu): number[] {
  const best = menu.ratings[menu.best()]!;
  return Array.from(menu.ratings.subarray(0, menu.count), (rating) =>
    Math.max(rating - best, LOWEST_RATING),
  );
}

function higher(one: Candidate<Move>, other: Candidate<Move>): Candidate<Move> {
  return other.bonus > one.bonus ? other : one;
}
