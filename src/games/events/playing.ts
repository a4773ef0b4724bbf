import type { ContestEvent } from '../../contests/in-game/events.ts';
import type { Deal } from '../../engine/dealing/deal.ts';
import type { MissionChoice } from '../../engine/dealing/start-attempt.ts';
import type { Seat } from '../../engine/pieces/seats.ts';
import { type MoveCommand, sealMoveCommand } from '../signing/sealing.ts';
import { nextDealOf } from '../state/game.ts';
import type { CommandDefinitions, CrewEventDefinitions } from './definition.ts';
import type { PacingEvent } from './pacing.ts';

/** A player's random value for the shuffle whose seed has this commitment. */
export interface Entropy {
  readonly commitment: string;
  readonly value: string;
}

export type PlayingCommand = Readonly<
  | { type: 'ContributeEntropy'; seat: Seat; entropy: Entropy }
  | {
      type: 'StartAttempt';
      seat: Seat | null;
      mission: MissionChoice;
      deal: Deal | null;
      keepTasks?: true;
      entropy: Entropy | null;
    }
  | MoveCommand
  | { type: 'RunOutOfTime'; seat: null }
>;

export type PlayingEvent = Readonly<
  | { type: 'SeedCommitted'; commitment: string; seed: string }
  | { type: 'EntropyContributed'; seat: Seat; playerId: string; commitment: string; value: string }
>;

export type PlayingView = Readonly<
  | { type: 'SeedCommitted'; commitment: string }
  | { type: 'EntropyContributed'; seat: Seat; commitment: string; entropy: string }
>;

export const PLAYING_COMMANDS: CommandDefinitions<
  PlayingCommand,
  PlayingEvent | PacingEvent | ContestEvent
> = {
  ContributeEntropy: { sealing: 'public', origins: ['PLAYER'], causes: ['EntropyContributed'] },
  StartAttempt: {
    sealing: (command, seal) => ({ ...command, deal: command.deal && seal(command.deal) }),
    origins: ['PLAYER', 'STANDING_ORDER'],
    causes: ['EntropyContributed', 'ContestDealt', 'SeedCommitted'],
  },
  MakeMove: {
    sealing: sealMoveCommand,
    origins: ['PLAYER', 'STANDING_ORDER', 'DEADLINE', 'BOT'],
    causes: ['DeadlinePassed'],
  },
  RunOutOfTime: { sealing: 'public', origins: ['DEADLINE'], causes: [] },
};

export const PLAYING_EVENTS: CrewEventDefinitions<PlayingEvent, PlayingView> = {
  SeedCommitted: {
    evolve: (game, { commitment, seed }) => ({
      ...game,
      nextDeal: { commitment, seed, entropy: [] },
    }),
    sealing: (event, seal) => ({ ...event, seed: seal(event.seed) }),
    view: ({ type, commitment }) => ({ type, commitment }),
    summary: () => 'The server committed to a seed for the next shuffle.',
  },

  EntropyContributed: {
    evolve(game, { playerId, value }) {
      const nextDeal = nextDealOf(game);
      const entropy = [...nextDeal.entropy, { playerId, value }];
      return { ...game, nextDeal: { ...nextDeal, entropy } };
    },
    sealing: 'public',
    view: ({ type, seat, commitment, value }) => ({ type, seat, commitment, entropy: value }),
    summary: ({ seat }) => `Seat ${seat} mixed randomness into the next shuffle.`,
  },
};
