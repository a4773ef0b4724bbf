import type { Seat } from '../../engine/pieces/seats.ts';
import type { CommandDefinitions, CrewEventDefinitions } from './definition.ts';

export type HintingCommand = Readonly<{ type: 'AskForHint'; seat: Seat }>;

/** The log records that a hint was asked for, and not what it said. */
export type HintingEvent = Readonly<{ type: 'HintAsked'; seat: Seat }>;

export const HINTING_COMMANDS: CommandDefinitions<HintingCommand, HintingEvent> = {
  AskForHint: { sealing: 'public', origins: ['PLAYER'], causes: ['HintAsked'] },
};

// A hint is known by the version of its entry, which `evolve` does not have, so `hintsAfter` applies
// this event.
export const HINTING_EVENTS: CrewEventDefinitions<HintingEvent, HintingEvent> = {
  HintAsked: {
    evolve: (game) => game,
    sealing: 'public',
    view: ({ type, seat }) => ({ type, seat }),
    summary: ({ seat }) => `Seat ${seat} asked for a hint.`,
  },
};
