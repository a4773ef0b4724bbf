import {
  CONTEST_EVENTS,
  type ContestEvent,
  type ContestEventView,
} from '../../contests/in-game/events.ts';
import { type TableEvent, beginsStep, sealTableEvent } from '../../engine/events/all-events.ts';
import type { Edition } from '../../engine/rulesets/edition.ts';
import { inWordsOf } from '../../engine/rulesets/words.ts';
import { evolve } from '../../engine/table.ts';
import type { Seal } from '../../log/seal.ts';
import {
  CONTINUING_EVENTS,
  type ContinuingEvent,
  type ContinuingView,
} from '../continuing/events.ts';
import { type Game, newGame } from '../state/game.ts';
import { TAKE_BACK_EVENTS, type TakeBackEvent } from '../take-backs/events.ts';
import { CREATING_EVENTS, type CreatingEvent, type CreatingView } from './creating.ts';
import type { CrewEventDefinition, CrewEventDefinitions } from './definition.ts';
import { HINTING_EVENTS, type HintingEvent } from './hinting.ts';
import { HOSTING_EVENTS, type HostingEvent, type HostingView } from './hosting.ts';
import { JOINING_EVENTS, type JoiningEvent, type JoiningView } from './joining.ts';
import { LEAVING_EVENTS, type LeavingEvent, type LeavingView } from './leaving.ts';
import { PACING_EVENTS, type PacingEvent, type PacingView } from './pacing.ts';
import { PLAYING_EVENTS, type PlayingEvent, type PlayingView } from './playing.ts';

/** A fact about the people or the seeds. The engine knows neither. */
export type CrewEvent =
  | CreatingEvent
  | JoiningEvent
  | LeavingEvent
  | HostingEvent
  | PacingEvent
  | PlayingEvent
  | TakeBackEvent
  | HintingEvent
  | ContinuingEvent
  | ContestEvent;

export type GameEvent = CrewEvent | TableEvent;

type View =
  | CreatingView
  | JoiningView
  | LeavingView
  | HostingView
  | PacingView
  | PlayingView
  | TakeBackEvent
  | HintingEvent
  | ContinuingView
  | ContestEventView;

export type CrewEventView = View & { readonly summary: string };

const CREW_EVENTS: CrewEventDefinitions<CrewEvent, View> = {
  ...CREATING_EVENTS,
  ...JOINING_EVENTS,
  ...LEAVING_EVENTS,
  ...HOSTING_EVENTS,
  ...PACING_EVENTS,
  ...PLAYING_EVENTS,
  ...TAKE_BACK_EVENTS,
  ...HINTING_EVENTS,
  ...CONTINUING_EVENTS,
  ...CONTEST_EVENTS,
};

type AnyDefinition = CrewEventDefinition<CrewEvent, View>;

const CREW_TYPES = new Set(Object.keys(CREW_EVENTS));

export function isCrewEvent(event: { readonly type: string }): event is CrewEvent {
  return CREW_TYPES.has(event.type);
}

/** Returns the game after one event. `game` is null before the first event. */
export function evolveGame(game: Game | null, event: GameEvent): Game {
  if (!game) {
    if (event.type === 'GameCreated') return newGame(event);
    throw new Error(`${event.type} came before GameCreated.`);
  }
  if (isCrewEvent(event)) return definitionOf(event).evolve(game, event);

  const table = evolve(game.table, event);
  if (event.type !== 'AttemptStarted') return { ...game, table };

  // After a new deal, only the players who are seated now have seen a hand.
  const holders = game.seats.map((playerId) => (playerId === null ? [] : [playerId]));
  return { ...game, leavers: {}, holders, table };
}

/** True if the event moves the table on to a new decision, or back to an earlier one. */
export function beginsDecision(event: GameEvent): boolean {
  return event.type === 'TakenBack' || beginsStep(event);
}

export function sealEvent(event: GameEvent, seal: Seal): object {
  if (!isCrewEvent(event)) return sealTableEvent(event, seal);

  const { sealing } = definitionOf(event);
  return sealing === 'public' ? event : sealing(event, seal);
}

export function viewCrewEvent(event: CrewEvent, edition: Edition): CrewEventView {
  const { view, summary } = definitionOf(event);
  const seen = view(event);
  return { summary: inWordsOf(edition, summary(seen)), ...seen };
}

function definitionOf({ type }: CrewEvent): AnyDefinition {
  // The compiler cannot see that an event's type selects the definition for that very event.
  return CREW_EVENTS[type] as AnyDefinition;
}
