import { type Attempt, type Phase, handOf, openTrick, seatsOf, tricksWonBy } from '../attempt.ts';
import type { Card } from '../cards.ts';
import type { Hint } from '../communication.ts';
import { trickCount } from '../deck.ts';
import type { DistressVote } from '../distress.ts';
import type { Role } from '../missions/mission.ts';
import type { Answer } from '../moves/move.ts';
import { prompt } from '../phases/phases.ts';
import { type Direction, type Seat, ofSeat } from '../seats.ts';
import type { Progress, Task } from '../tasks.ts';
import type { Play, Trick } from '../trick.ts';
import { type MissionView, viewMission } from './mission-view.ts';
import { type OutcomeView, viewOutcome } from './outcome-view.ts';

// Views are built field by field, never by copying the state: a new field stays hidden until it
// is named here.

/** The viewer's seat; null for someone who may know public facts only. */
export type Viewer = Seat | null;

export interface AttemptView {
  readonly number: number;
  readonly mission: MissionView;
  readonly practice: boolean;
  readonly chosenDeal: boolean;
  readonly phase: Phase;
  readonly prompt: string;
  readonly commander: Seat;
  readonly hand: readonly Card[] | null;
  readonly crew: readonly CrewMemberView[];
  readonly tasks: readonly Task[];
  readonly objectives: readonly ObjectiveView[];
  readonly passDirection: Direction | null;
  readonly passedCard: Card | null;
  readonly trickCount: number;
  readonly currentTrick: TrickView | null;
  readonly tricks: readonly TrickView[];
  readonly outcome: OutcomeView | null;
}

export interface CrewMemberView {
  readonly seat: Seat;
  readonly cardCount: number;
  readonly tricksWon: number;
  readonly role: Role | null;
  readonly answer: Answer | null;
  readonly vote: DistressVote | null;
  readonly communication: { readonly card: Card; readonly hint: Hint | null } | null;
  readonly holding: boolean;
  readonly conceded: boolean;
  readonly faceUp: readonly Card[];
}

export interface ObjectiveView {
  readonly description: string;
  readonly seat: Seat | null;
  readonly status: Progress;
}

export interface TrickView {
  readonly number: number;
  readonly leader: Seat;
  readonly plays: readonly Play[];
  readonly winner: Seat | null;
}

export function viewAttempt(attempt: Attempt, viewer: Viewer): AttemptView {
  if (attempt.phase === 'DEALING') throw new Error('An attempt cannot be viewed in mid-deal.');

  return {
    number: attempt.number,
    mission: viewMission(attempt.mission),
    practice: attempt.practice,
    chosenDeal: attempt.chosenDeal,
    phase: attempt.phase,
    prompt: prompt(attempt, viewer),
    commander: attempt.commander,
    hand: viewer === null ? null : handOf(attempt, viewer),
    crew: seatsOf(attempt).map((seat) => viewCrewMember(attempt, seat, viewer)),
    tasks: attempt.tasks.map(({ card, token, owner, status }) => ({ card, token, owner, status })),
    objectives: [],
    passDirection: attempt.passDirection,
    passedCard: viewer === null ? null : ofSeat(attempt.passes, viewer),
    trickCount: trickCount(attempt.setup),
    currentTrick: attempt.phase === 'TRICKS' ? viewTrick(openTrick(attempt), null) : null,
    tricks: attempt.tricks.map((trick) => viewTrick(trick, trick.winner)),
    outcome: attempt.outcome && viewOutcome(attempt.outcome),
  };
}

function viewCrewMember(attempt: Attempt, seat: Seat, viewer: Viewer): CrewMemberView {
  const shown = ofSeat(attempt.communications, seat);
  const hintIsKnown = seat === viewer || !attempt.mission.deadZone;

  return {
    seat,
    cardCount: handOf(attempt, seat).length,
    tricksWon: tricksWonBy(attempt, seat),
    role: null,
    answer: null,
    vote: ofSeat(attempt.votes, seat),
    communication: shown && { card: shown.card, hint: hintIsKnown ? shown.hint : null },
    holding: attempt.holding.includes(seat),
    conceded: attempt.conceded.includes(seat),
    faceUp: [],
  };
}

function viewTrick({ number, leader, plays }: Trick, winner: Seat | null): TrickView {
  return { number, leader, plays, winner };
}
