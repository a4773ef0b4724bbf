import {
  type Attempt,
  type Offer,
  type Phase,
  handOf,
  openTrick,
  seatWith,
  seatsOf,
} from '../attempt/attempt.ts';
import {
  type Hint,
  communicationsOf,
  hidesHints,
  sharedCommunicationsLeft,
} from '../attempt/communication.ts';
import type { DistressVote } from '../attempt/distress.ts';
import type { Progress } from '../conditions/condition.ts';
import { canKeepTasksOf } from '../deep-sea/dealing/kept-tasks.ts';
import type { Answer } from '../missions/answers.ts';
import { EMPTY_LOGBOOK } from '../missions/logbook.ts';
import { type CommunicationMode, objectivesOf } from '../missions/mission.ts';
import type { Role } from '../missions/roles.ts';
import { communicableBy } from '../moves/communicate.ts';
import type { Decision } from '../phases/decision.ts';
import { decisionOf, prompt } from '../phases/phases.ts';
import type { Card } from '../pieces/cards.ts';
import { trickCount } from '../pieces/deck.ts';
import { JARVIS, faceUp, hasJarvis, isJarvis } from '../pieces/jarvis.ts';
import { type Direction, type Seat, type Viewer, giverTo, ofSeat } from '../pieces/seats.ts';
import { type Play, type Trick, tricksWonBy } from '../pieces/trick.ts';
import { type ObjectiveView, type TaskView, viewObjective, viewTask } from './goal-view.ts';
import { type MissionView, viewMission } from './mission-view.ts';
import { type OutcomeView, viewOutcome } from './outcome-view.ts';
import { type Reveal, reveal } from './reveal.ts';

// Views are built field by field, never by copying the state: a new field stays hidden until it
// is named here.

export interface AttemptView {
  readonly number: number;
  readonly mission: MissionView;
  readonly practice: boolean;
  readonly chosenDeal: boolean;
  readonly phase: Phase;
  readonly prompt: string;
  readonly decision: Decision | null;
  readonly commander: Seat;
  readonly hand: readonly Card[] | null;
  readonly crew: readonly CrewMemberView[];
  readonly tasks: readonly TaskView[];
  readonly objectives: readonly ObjectiveView[];
  readonly offer: Offer | null;
  readonly volunteers: readonly Seat[];
  readonly communication: CommunicationMode;
  readonly communicationsLeft: number | null;
  readonly communicable: readonly CommunicationView[];
  readonly passDirection: Direction | null;
  readonly passedCard: Card | null;
  readonly receivedCard: Card | null;
  readonly jarvisPassedCard: Card | null;
  readonly jarvisReceivedCard: Card | null;
  readonly trickCount: number;
  readonly currentTrick: TrickView | null;
  readonly tricks: readonly TrickView[];
  readonly outcome: OutcomeView | null;
  readonly tasksCanBeKept: boolean;
  readonly reveal: Reveal | null;
}

export interface CrewMemberView {
  readonly seat: Seat;
  readonly cardCount: number;
  readonly tricksWon: number;
  readonly role: Role | null;
  readonly answer: Answer | null;
  readonly vote: DistressVote | null;
  /** The latest of `communications`. */
  readonly communication: CommunicationView | null;
  readonly communications: readonly CommunicationView[];
  readonly holding: boolean;
  readonly conceded: boolean;
  readonly faceUp: readonly Card[];
  readonly piles: readonly { readonly faceUp: Card | null; readonly hasFaceDown: boolean }[];
}

export interface CommunicationView {
  readonly card: Card;
  readonly hint: Hint | null;
}

export interface TrickView {
  readonly number: number;
  readonly leader: Seat;
  readonly plays: readonly Play[];
  readonly winner: Seat | null;
}

/** The logbook matters only after a loss, when it decides whether the tasks can be kept. */
export function viewAttempt(
  attempt: Attempt,
  viewer: Viewer,
  logbook = EMPTY_LOGBOOK,
): AttemptView {
  if (attempt.phase === 'DEALING') throw new Error('An attempt cannot be viewed in mid-deal.');

  return {
    number: attempt.number,
    mission: viewMission(attempt.mission),
    practice: attempt.practice,
    chosenDeal: attempt.chosenDeal,
    phase: attempt.phase,
    prompt: prompt(attempt, viewer),
    decision: decisionOf(attempt),
    commander: attempt.commander,
    hand: viewer === null ? null : handOf(attempt, viewer),
    crew: seatsOf(attempt).map((seat) => viewCrewMember(attempt, seat, viewer)),
    tasks: attempt.tasks.map((task) => viewTask(attempt, task, viewer)),
    objectives: viewObjectives(attempt),
    offer: attempt.offer,
    volunteers: attempt.volunteers,
    communication: attempt.communicationMode,
    communicationsLeft: sharedCommunicationsLeft(attempt),
    communicable: viewer === null ? [] : communicableBy(attempt, viewer),
    passDirection: attempt.passDirection,
    passedCard: viewer === null ? null : ofSeat(attempt.passes, viewer),
    receivedCard: viewer === null ? null : cardPassedTo(attempt, viewer),
    jarvisPassedCard: jarvisPassSeenBy(attempt, viewer),
    jarvisReceivedCard: hasJarvis(attempt.setup) ? cardPassedTo(attempt, JARVIS) : null,
    trickCount: trickCount(attempt.setup),
    currentTrick: attempt.phase === 'TRICKS' ? viewTrick(openTrick(attempt), null) : null,
    tricks: attempt.tricks.map((trick) => viewTrick(trick, trick.winner)),
    outcome: attempt.outcome && viewOutcome(attempt.outcome),
    tasksCanBeKept: canKeepTasksOf(attempt, logbook),
    reveal: reveal(attempt),
  };
}

function viewCrewMember(attempt: Attempt, seat: Seat, viewer: Viewer): CrewMemberView {
  const hintIsKnown = seat === viewer || !hidesHints(attempt);
  const communications = communicationsOf(attempt, seat).map(({ card, hint }) => ({
    card,
    hint: hintIsKnown ? hint : null,
  }));
  const piles = isJarvis(attempt.setup, seat) ? attempt.piles : [];

  return {
    seat,
    cardCount: handOf(attempt, seat).length,
    tricksWon: tricksWonBy(attempt.tricks, seat),
    role: ofSeat(attempt.roles, seat),
    answer: ofSeat(attempt.answers, seat),
    vote: ofSeat(attempt.votes, seat),
    communication: communications.at(-1) ?? null,
    communications,
    holding: attempt.holding.includes(seat),
    conceded: attempt.conceded.includes(seat),
    faceUp: faceUp(piles),
    piles: piles.map(({ up, down }) => ({ faceUp: up, hasFaceDown: down !== null })),
  };
}

function viewObjectives(attempt: Attempt): ObjectiveView[] {
  return objectivesOf(attempt.mission).map((objective, index) => {
    const seat = 'holder' in objective ? seatWith(attempt, objective.holder) : null;
    return viewObjective(objective, seat, attempt.objectives[index] as Progress);
  });
}

/** The card chosen for JARVIS to pass. Only the commander sees it until every seat has chosen. */
function jarvisPassSeenBy(attempt: Attempt, viewer: Viewer): Card | null {
  const isKnown = viewer === attempt.commander || !attempt.passes.includes(null);
  return hasJarvis(attempt.setup) && isKnown ? ofSeat(attempt.passes, JARVIS) : null;
}

/** Null until every seat has chosen, and the cards have moved. */
function cardPassedTo({ passes, passDirection }: Attempt, seat: Seat): Card | null {
  if (!passDirection || passes.includes(null)) return null;
  return ofSeat(passes, giverTo(seat, passDirection, passes.length));
}

function viewTrick({ number, leader, plays }: Trick, winner: Seat | null): TrickView {
  return { number, leader, plays, winner };
}
