import {
  type Attempt,
  playerFor,
  seatsOf,
  usableCards,
} from '../../../../engine/attempt/attempt.ts';
import type { DistressVote } from '../../../../engine/attempt/distress.ts';
import { unpredicted } from '../../../../engine/deep-sea/prediction.ts';
import type { Move } from '../../../../engine/moves/move.ts';
import { isRocket } from '../../../../engine/pieces/cards.ts';
import { trickCount } from '../../../../engine/pieces/deck.ts';
import { type Seat, neighbor, without } from '../../../../engine/pieces/seats.ts';
import { type Task, unassigned } from '../../../../engine/tasks/task.ts';
import { type Traits, traitsOf } from './hand-traits.ts';
import { type TaskFit, burdenOfPrediction, burdenOfTask } from './task-fit.ts';

/** A move that may not be legal, and roughly what it adds to the log-odds of winning. */
export interface RatedMove {
  readonly move: Move;
  readonly rating: number;
}

/** A seat asks for a task, or volunteers, if its advantage is more than this. */
export const WORTH_ASKING = 0.2;

/** The advantage that is assumed of a hidden hand, if its seat has asked and if it has not. */
const [ASKED, NOT_ASKED] = [0.6, -0.3];

/**
 * Rates the moves that assign tasks and predict tricks, without any search. A seat's ratings use
 * only the hands that its player sees.
 */
export class Assigner {
  private readonly traits: (Traits | undefined)[] = [];

  /**
   * Every attempt that is passed to the methods must have the hands of `dealt`. `vote` is what each
   * seat says to the distress signal.
   */
  constructor(
    private readonly fit: TaskFit,
    private readonly dealt: Attempt,
    private readonly vote: DistressVote = 'ANY',
  ) {}

  /** Empty in a phase that has no such moves. `seat` is the one to decide, and may be JARVIS. */
  rateMoves(attempt: Attempt, seat: Seat): RatedMove[] {
    const open = unassigned(attempt.tasks);

    switch (attempt.phase) {
      case 'DRAFT':
        return orSkip(
          open.map((task) => ({
            move: { type: 'TAKE_TASK', taskKey: task.id },
            rating:
              this.advantage([task], seat) + this.company(attempt, burdenOfTask(task.id), seat),
          })),
        );
      case 'WISHES':
        return orSkip(
          open
            .filter(({ wantedBy }) => !wantedBy.includes(seat))
            .map((task) => ({
              move: { type: 'WANT_TASK', taskKey: task.id },
              rating: this.advantage([task], seat) - WORTH_ASKING,
            })),
        );
      case 'QUESTION':
        return [
          { move: { type: 'ANSWER', answer: 'YES' }, rating: this.advantage(open, seat) },
          { move: { type: 'ANSWER', answer: 'NO' }, rating: WORTH_ASKING },
        ];
      case 'CHOICE':
        return seatsOf(attempt).map((named) => ({
          move: { type: 'CHOOSE_SEAT', seat: named },
          rating: this.advantageSeenBy(seat, open, named, attempt.answers[named] === 'YES'),
        }));
      case 'SHARING':
        return this.rateGifts(attempt, seat, open[0]!);
      case 'PREDICTION':
        return this.ratePredictions(attempt, seat);
      case 'DISTRESS_VOTE':
        return [{ move: { type: 'VOTE_DISTRESS', vote: this.vote }, rating: 0 }];
      case 'DISTRESS_PASS':
        return this.ratePasses(attempt, seat);
      default:
        return [];
    }
  }

  /** A card is good to pass if the hand suits its tasks better without it, and the next hand with it. */
  private ratePasses(attempt: Attempt, seat: Seat): RatedMove[] {
    const hand = usableCards(attempt, seat);
    const receiver = neighbor(seat, attempt.passDirection!, attempt.hands.length);
    const fitOf = (owner: Seat, traits: Traits): number =>
      attempt.tasks
        .filter((task) => task.owner === owner)
        .reduce((sum, { id }) => sum + this.fit.advantage(burdenOfTask(id), traits), 0);

    // The receiver's hand is hidden, so the seat's own hand stands in for it.
    return hand
      .filter((card) => !isRocket(card))
      .map((card) => {
        const rest = traitsOf(without(hand, card));
        return {
          move: { type: 'PASS_CARD', card },
          rating: fitOf(seat, rest) - fitOf(receiver, rest),
        };
      });
  }

  private rateGifts(attempt: Attempt, giver: Seat, task: Task): RatedMove[] {
    return seatsOf(attempt).map((seat) => ({
      move: { type: 'GIVE_TASK', taskKey: task.id, seat },
      rating:
        this.advantageSeenBy(giver, [task], seat, task.wantedBy.includes(seat)) +
        this.company(attempt, burdenOfTask(task.id), seat),
    }));
  }

  private ratePredictions(attempt: Attempt, seat: Seat): RatedMove[] {
    const { id } = unpredicted(attempt).find(({ owner }) => owner === seat)!;
    // A seat's two predictions can both come true only if they are the same.
    const earlier = attempt.tasks.find(
      ({ owner, prediction }) => owner === seat && prediction !== null,
    );

    return ratePredictions(this.fit, attempt, seat, this.traitsOf(seat))
      .map((rating, prediction) => ({
        move: { type: 'PREDICT', taskKey: id, prediction } as const,
        rating,
      }))
      .filter(({ move }) => !earlier || move.prediction === earlier.prediction);
  }

  private advantageSeenBy(
    viewer: Seat,
    tasks: readonly Task[],
    seat: Seat,
    hasAsked: boolean,
  ): number {
    const isSeen = seat >= this.dealt.setup.players || seat === playerFor(this.dealt, viewer);
    if (isSeen) return this.advantage(tasks, seat);
    return hasAsked ? ASKED : NOT_ASKED;
  }

  private advantage(tasks: readonly Task[], seat: Seat): number {
    const traits = this.traitsOf(seat);
    return tasks.reduce((sum, { id }) => sum + this.fit.advantage(burdenOfTask(id), traits), 0);
  }

  private company(attempt: Attempt, burden: number, seat: Seat): number {
    return company(this.fit, attempt, burden, seat);
  }

  private traitsOf(seat: Seat): Traits {
    return (this.traits[seat] ??= traitsOf(usableCards(this.dealt, seat)));
  }
}

/** A rating for each number of tricks that a seat with such a hand could predict, from 0. */
export function ratePredictions(
  fit: TaskFit,
  attempt: Attempt,
  seat: Seat,
  traits: Traits,
): number[] {
  return Array.from({ length: trickCount(attempt.setup) + 1 }, (_, tricks) => {
    const burden = burdenOfPrediction(tricks);
    return (
      fit.base(burden, attempt.hands.length) +
      fit.advantage(burden, traits) +
      company(fit, attempt, burden, seat)
    );
  });
}

/** How much better the burden goes with this seat's tasks than with those of another seat. */
function company(fit: TaskFit, { tasks, hands }: Attempt, burden: number, seat: Seat): number {
  let sum = 0;
  for (const { id, owner } of tasks) {
    if (owner === null) continue;
    sum += fit.affinity(burden, burdenOfTask(id)) * (owner === seat ? 1 : -1 / (hands.length - 1));
  }
  return sum;
}

function orSkip(moves: RatedMove[]): RatedMove[] {
  return [...moves, { move: { type: 'SKIP' }, rating: 0 }];
}
