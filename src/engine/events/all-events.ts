import type { Attempt } from '../attempt/attempt.ts';
import { copyOf } from '../attempt/copy.ts';
import { DEEP_SEA_EVENTS, type DeepSeaEvent, type DeepSeaView } from '../deep-sea/events.ts';
import type { Viewer } from '../pieces/seats.ts';
import type { Edition } from '../rulesets/edition.ts';
import { inWordsOf } from '../rulesets/words.ts';
import { ASSIGNING_EVENTS, type AssigningEvent, type AssigningView } from './assigning.ts';
import {
  COMMUNICATING_EVENTS,
  type CommunicatingEvent,
  type CommunicatingView,
} from './communicating.ts';
import { DEALING_EVENTS, type DealingEvent, type DealingView } from './dealing.ts';
import type { EventDefinition, EventDefinitions, Seal } from './definition.ts';
import { HANDOVER_EVENTS, type HandoverEvent, type HandoverView } from './handover.ts';
import { PASSING_EVENTS, type PassingEvent, type PassingView } from './passing.ts';
import { PREPARING_EVENTS, type PreparingEvent, type PreparingView } from './preparing.ts';
import { RESULTS_EVENTS, type ResultsEvent, type ResultsView } from './results.ts';
import { TRICKS_EVENTS, type TricksEvent, type TricksView } from './tricks.ts';

/** An event as it is stored, hidden cards included. */
export type TableEvent =
  | DealingEvent
  | PreparingEvent
  | AssigningEvent
  | HandoverEvent
  | PassingEvent
  | CommunicatingEvent
  | TricksEvent
  | ResultsEvent
  | DeepSeaEvent;

/** An event within an attempt. */
export type AttemptEvent = Exclude<TableEvent, { type: 'AttemptStarted' }>;

/**
 * An event as one seat may see it. Fields with the same name have the same type, as in the schema.
 */
export type EventView =
  | DealingView
  | PreparingView
  | AssigningView
  | HandoverView
  | PassingView
  | CommunicatingView
  | TricksView
  | ResultsView
  | DeepSeaView;

const TABLE_EVENTS: EventDefinitions<TableEvent, EventView> = {
  ...DEALING_EVENTS,
  ...PREPARING_EVENTS,
  ...ASSIGNING_EVENTS,
  ...HANDOVER_EVENTS,
  ...PASSING_EVENTS,
  ...COMMUNICATING_EVENTS,
  ...TRICKS_EVENTS,
  ...RESULTS_EVENTS,
  ...DEEP_SEA_EVENTS,
};

type AnyDefinition = EventDefinition<TableEvent, EventView>;

// The cast is safe as long as a definition is given only events of the type that it is listed under.
const BY_TYPE = new Map(Object.entries(TABLE_EVENTS) as [string, AnyDefinition][]);

export function evolveAttempt(attempt: Attempt, event: TableEvent): Attempt {
  return Object.assign(copyOf(attempt), definitionOf(event).evolve(attempt, event));
}

/**
 * True if the event moves the table on to a new decision. False for a crew event, such as a join.
 */
export function beginsStep({ type }: { readonly type: string }): boolean {
  return BY_TYPE.get(type)?.beginsStep ?? false;
}

/** The event as the log stores it, with each secret passed through `seal`. */
export function sealTableEvent(event: TableEvent, seal: Seal): object {
  const { sealing } = definitionOf(event);
  return sealing === 'public' ? event : sealing(event, seal);
}

export function viewEvent(event: TableEvent, viewer: Viewer): EventView {
  return definitionOf(event).view(event, viewer);
}

export function summarize(view: EventView, edition: Edition): string {
  return inWordsOf(edition, definitionOf(view).summary(view));
}

function definitionOf({ type }: TableEvent | EventView): AnyDefinition {
  const definition = BY_TYPE.get(type);
  // This happens only with a log that newer code has written.
  if (!definition) throw new Error(`Unknown event type ${type}.`);
  return definition;
}
