import type { Phase } from './attempt.ts';
import type { Card } from './cards.ts';
import type { Hint } from './communication.ts';
import type { DistressVote } from './distress.ts';
import type { Mission } from './missions/mission.ts';
import type { Outcome } from './outcome.ts';
import type { Direction, Seat } from './seats.ts';
import type { OrderToken } from './tokens.ts';

/** Holds the whole mission, so that replay does not depend on today's list of missions. */
export interface AttemptStarted {
  readonly type: 'AttemptStarted';
  readonly number: number;
  readonly mission: Mission;
  readonly practice: boolean;
  readonly chosenDeal: boolean;
  readonly rulesVersion: number;
}

export type AttemptEvent = Readonly<
  | { type: 'CardsDealt'; hands: readonly (readonly Card[])[]; commander: Seat }
  | { type: 'TasksDrawn'; tasks: readonly { card: Card; token: OrderToken | null }[] }
  | { type: 'PhaseStarted'; phase: Exclude<Phase, 'ENDED'> }
  | { type: 'TaskTaken'; seat: Seat; card: Card; automatic: boolean }
  | { type: 'DistressVoted'; seat: Seat; vote: DistressVote }
  | { type: 'DistressDecided'; direction: Direction | null }
  | { type: 'PassChosen'; seat: Seat; card: Card }
  | { type: 'CardsPassed'; direction: Direction; cards: readonly Card[] }
  | { type: 'CardCommunicated'; seat: Seat; card: Card; hint: Hint; deadZone: boolean }
  | { type: 'HoldPlaced'; seat: Seat }
  | { type: 'HoldReleased'; seat: Seat }
  | { type: 'CardPlayed'; seat: Seat; card: Card }
  | { type: 'TrickWon'; trick: number; seat: Seat; card: Card }
  | { type: 'TasksDone'; seat: Seat; cards: readonly Card[] }
  | { type: 'TasksFailed'; cards: readonly Card[] }
  | { type: 'Conceded'; seat: Seat }
  | { type: 'AttemptEnded'; outcome: Outcome }
>;

/**
 * A fact, as it is stored. Replay applies facts and never judges them again, so a corrected rule
 * cannot break a stored game. Add types and optional fields; never change what one means.
 */
export type TableEvent = AttemptStarted | AttemptEvent;

const STEP_EVENTS: ReadonlySet<string> = new Set<TableEvent['type']>([
  'PhaseStarted',
  'TaskTaken',
  'TrickWon',
  'AttemptEnded',
]);

/** Whether the event closes one decision of the table and opens the next. */
export function beginsStep(event: { readonly type: string }): boolean {
  return STEP_EVENTS.has(event.type);
}

/** Ends a switch over events. Only a log written by newer code can get here. */
export function unknownEvent(event: never): never {
  throw new Error(`Unknown event type ${(event as { type: string }).type}.`);
}
