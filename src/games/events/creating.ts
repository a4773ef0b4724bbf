import type { ContestEvent } from '../../contests/in-game/events.ts';
import type { Seat } from '../../engine/pieces/seats.ts';
import { DEFAULT_EDITION, type Edition } from '../../engine/rulesets/edition.ts';
import { type RulesView, viewRules } from '../../engine/views/rules-view.ts';
import type { ContinuingEvent } from '../continuing/events.ts';
import { type EarlierEntry, type StoredSetup, newGame } from '../state/game.ts';
import type { Pace } from '../state/pace.ts';
import type { CommandDefinitions, CrewEventDefinitions } from './definition.ts';
import type { JoiningEvent } from './joining.ts';
import type { PacingEvent } from './pacing.ts';
import type { PlayingEvent } from './playing.ts';

export type CreatingCommand = Readonly<
  { type: 'CreateGame'; seat: Seat; pace?: Pace; continueFrom?: EarlierEntry } & StoredSetup
>;

export type CreatingEvent = Readonly<{ type: 'GameCreated' } & StoredSetup>;

export type CreatingView = Readonly<{
  type: 'GameCreated';
  players: number;
  edition: Edition;
  rules: RulesView;
}>;

export const CREATING_COMMANDS: CommandDefinitions<
  CreatingCommand,
  CreatingEvent | ContinuingEvent | ContestEvent | JoiningEvent | PacingEvent | PlayingEvent
> = {
  CreateGame: {
    sealing: 'public',
    origins: ['PLAYER'],
    causes: [
      'GameCreated',
      'GameContinued',
      'ContestEntered',
      'PlayerJoined',
      'PaceChanged',
      'SeedCommitted',
    ],
  },
};

export const CREATING_EVENTS: CrewEventDefinitions<CreatingEvent, CreatingView> = {
  GameCreated: {
    evolve: (_, event) => newGame(event),
    sealing: 'public',
    view: ({ type, players, edition = DEFAULT_EDITION, rules }) => ({
      type,
      players,
      edition,
      rules: viewRules(rules),
    }),
    summary: ({ players }) => `A game for ${players} players was created.`,
  },
};
