import type { Phase } from '../attempt.ts';
import type { Card } from '../cards.ts';
import type { Hint } from '../communication.ts';
import type { DistressVote } from '../distress.ts';
import { type TableEvent, unknownEvent } from '../events.ts';
import { type Direction, type Seat, neighbor, ofSeat } from '../seats.ts';
import type { Task } from '../tasks.ts';
import type { Viewer } from './attempt-view.ts';
import { type MissionView, viewMission } from './mission-view.ts';
import { type OutcomeView, viewOutcome } from './outcome-view.ts';

/** An event as one seat may know it. A field name has one type throughout, as in the schema. */
export type EventView = Readonly<
  | {
      type: 'AttemptStarted';
      attemptNumber: number;
      mission: MissionView;
      practice: boolean;
      chosenDeal: boolean;
    }
  | { type: 'CardsDealt'; commander: Seat; hand: readonly Card[] | null; cardCounts: number[] }
  | { type: 'TasksDrawn'; tasks: Task[] }
  | { type: 'PhaseStarted'; phase: Exclude<Phase, 'ENDED'> }
  | { type: 'TaskTaken'; seat: Seat; card: Card; automatic: boolean }
  | { type: 'DistressVoted'; seat: Seat; vote: DistressVote }
  | { type: 'DistressDecided'; direction: Direction | null }
  | { type: 'PassChosen'; seat: Seat; passedCard: Card | null }
  | {
      type: 'CardsPassed';
      direction: Direction;
      passedCard: Card | null;
      receivedCard: Card | null;
    }
  | { type: 'CardCommunicated'; seat: Seat; card: Card; hint: Hint | null }
  | { type: 'HoldPlaced'; seat: Seat }
  | { type: 'HoldReleased'; seat: Seat }
  | { type: 'CardPlayed'; seat: Seat; card: Card }
  | { type: 'TrickWon'; trickNumber: number; seat: Seat; card: Card }
  | { type: 'TasksDone'; seat: Seat; cards: readonly Card[] }
  | { type: 'TasksFailed'; cards: readonly Card[] }
  | { type: 'Conceded'; seat: Seat }
  | { type: 'AttemptEnded'; outcome: OutcomeView }
>;

/** An allow-list: a new event does not compile, and a new field is not shown, until it is named. */
export function viewEvent(event: TableEvent, viewer: Viewer): EventView {
  const { type } = event;
  switch (type) {
    case 'AttemptStarted':
      return {
        type,
        attemptNumber: event.number,
        mission: viewMission(event.mission),
        practice: event.practice,
        chosenDeal: event.chosenDeal,
      };
    case 'CardsDealt':
      return {
        type,
        commander: event.commander,
        hand: viewer === null ? null : ofSeat(event.hands, viewer),
        cardCounts: event.hands.map((hand) => hand.length),
      };
    case 'TasksDrawn':
      return {
        type,
        tasks: event.tasks.map(({ card, token }) => ({ card, token, owner: null, status: 'OPEN' })),
      };
    case 'PhaseStarted':
      return { type, phase: event.phase };
    case 'TaskTaken':
      return { type, seat: event.seat, card: event.card, automatic: event.automatic };
    case 'DistressVoted':
      return { type, seat: event.seat, vote: event.vote };
    case 'DistressDecided':
      return { type, direction: event.direction };
    case 'PassChosen':
      return { type, seat: event.seat, passedCard: event.seat === viewer ? event.card : null };
    case 'CardsPassed':
      return {
        type,
        direction: event.direction,
        ...ownPasses(event.cards, event.direction, viewer),
      };
    case 'CardCommunicated': {
      const hintIsKnown = event.seat === viewer || !event.deadZone;
      return { type, seat: event.seat, card: event.card, hint: hintIsKnown ? event.hint : null };
    }
    case 'HoldPlaced':
    case 'HoldReleased':
    case 'Conceded':
      return { type, seat: event.seat };
    case 'CardPlayed':
      return { type, seat: event.seat, card: event.card };
    case 'TrickWon':
      return { type, trickNumber: event.trick, seat: event.seat, card: event.card };
    case 'TasksDone':
      return { type, seat: event.seat, cards: event.cards };
    case 'TasksFailed':
      return { type, cards: event.cards };
    case 'AttemptEnded':
      return { type, outcome: viewOutcome(event.outcome) };
    default:
      return unknownEvent(event);
  }
}

function ownPasses(
  cardsByGiver: readonly Card[],
  direction: Direction,
  viewer: Viewer,
): { passedCard: Card | null; receivedCard: Card | null } {
  const seatCount = cardsByGiver.length;
  const received = cardsByGiver.find(
    (_, giver) => neighbor(giver, direction, seatCount) === viewer,
  );
  return {
    passedCard: viewer === null ? null : ofSeat(cardsByGiver, viewer),
    receivedCard: received ?? null,
  };
}
