import type { Seat } from '../../engine/pieces/seats.ts';
import type { Game } from '../state/game.ts';
import type { CommandDefinitions, CrewEventDefinitions } from './definition.ts';

export type HostingCommand = Readonly<
  | { type: 'RenameGame'; seat: Seat }
  | { type: 'RenewInviteCode'; seat: Seat }
  | { type: 'AllowSpectators'; seat: Seat; allowed: boolean }
  | { type: 'HandOverHosting'; seat: Seat; toSeat: Seat }
  | { type: 'CloseGame'; seat: Seat }
>;

export type HostingEvent = Readonly<
  | { type: 'GameRenamed' }
  | { type: 'InviteCodeRenewed' }
  | { type: 'SpectatingChanged'; allowed: boolean }
  | { type: 'HostChanged'; seat: Seat }
  | { type: 'GameClosed' }
>;

export type HostingView = Readonly<
  | { type: 'GameRenamed' }
  | { type: 'InviteCodeRenewed' }
  | { type: 'SpectatingChanged'; allowed: boolean }
  | { type: 'HostChanged'; seat: Seat }
  | { type: 'GameClosed' }
>;

export const HOSTING_COMMANDS: CommandDefinitions<HostingCommand, HostingEvent> = {
  RenameGame: { sealing: 'public', origins: ['PLAYER'], causes: ['GameRenamed'] },
  RenewInviteCode: { sealing: 'public', origins: ['PLAYER'], causes: ['InviteCodeRenewed'] },
  AllowSpectators: { sealing: 'public', origins: ['PLAYER'], causes: ['SpectatingChanged'] },
  HandOverHosting: { sealing: 'public', origins: ['PLAYER'], causes: ['HostChanged'] },
  CloseGame: { sealing: 'public', origins: ['PLAYER'], causes: ['GameClosed'] },
};

export const HOSTING_EVENTS: CrewEventDefinitions<HostingEvent, HostingView> = {
  GameRenamed: {
    // The new name is in the entry's attachments, not in the event.
    evolve: (game) => game,
    sealing: 'public',
    view: ({ type }) => ({ type }),
    summary: () => 'The host renamed the game.',
  },

  InviteCodeRenewed: {
    // The new secret is in the entry's attachments, not in the event.
    evolve: (game) => game,
    sealing: 'public',
    view: ({ type }) => ({ type }),
    summary: () => 'The invite code was renewed.',
  },

  SpectatingChanged: {
    evolve: (game, { allowed }) => ({ ...game, allowsSpectators: allowed, spectators: [] }),
    sealing: 'public',
    view: ({ type, allowed }) => ({ type, allowed }),
    summary: ({ allowed }) =>
      allowed ? 'The host let spectators in.' : 'The host sent all spectators away.',
  },

  HostChanged: {
    evolve: (game, { seat }) => ({ ...game, host: seat }),
    sealing: 'public',
    view: ({ type, seat }) => ({ type, seat }),
    summary: ({ seat }) => `Seat ${seat} became the host.`,
  },

  GameClosed: {
    evolve: closedGame,
    sealing: 'public',
    view: ({ type }) => ({ type }),
    summary: () => 'The host closed the game.',
  },
};

export function closedGame(game: Game): Game {
  return { ...game, isClosed: true, nextDeal: null, removalVotes: [] };
}
