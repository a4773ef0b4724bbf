import { closedGame } from '../../games/events/hosting.ts';
import type { CommandDefinitions, CrewEventDefinitions } from '../../games/events/definition.ts';
import { type Game, nextDealOf } from '../../games/state/game.ts';
import type { InContest } from './state.ts';
import type { DealId, Terms } from './terms.ts';

export type ContestCommand = Readonly<
  { type: 'CloseContest'; seat: null } | { type: 'OpenContestSeed'; seat: null }
>;

export type ContestEvent = Readonly<
  | { type: 'ContestEntered'; terms: Terms; entry: number }
  | ({ type: 'ContestDealt'; dealSeed: string } & DealId)
  | { type: 'ContestClosed' }
  | { type: 'ContestSeedOpened'; seed: string }
>;

export type ContestEventView = Readonly<
  | { type: 'ContestEntered'; contestId: string; entry: number; commitment: string }
  | { type: 'ContestDealt'; missionNumber: number; attemptAtMission: number }
  | { type: 'ContestClosed' }
  | { type: 'ContestSeedOpened'; seed: string }
>;

export const CONTEST_COMMANDS: CommandDefinitions<ContestCommand, ContestEvent> = {
  CloseContest: { sealing: 'public', origins: ['DEADLINE'], causes: ['ContestClosed'] },
  OpenContestSeed: { sealing: 'public', origins: ['DEADLINE'], causes: ['ContestSeedOpened'] },
};

export const CONTEST_EVENTS: CrewEventDefinitions<ContestEvent, ContestEventView> = {
  ContestEntered: {
    // The contest's seed is in the entry's attachments, which no export holds.
    evolve: (game, { terms, entry }) => ({
      ...game,
      contest: { terms, entry, attempts: [], lineup: [], members: {}, openedSeed: null },
    }),
    sealing: 'public',
    view: ({ type, terms: { contestId, commitment }, entry }) => ({
      type,
      contestId,
      entry,
      commitment,
    }),
    summary: ({ entry }) => `The crew entered a contest, as crew ${entry}.`,
  },

  ContestDealt: {
    // The deal's seed takes the place of the game's own, and of the players' entropy.
    evolve: (game, { dealSeed }) => ({
      ...game,
      nextDeal: { ...nextDealOf(game), seed: dealSeed, entropy: [] },
    }),
    sealing: (event, seal) => ({ ...event, dealSeed: seal(event.dealSeed) }),
    view: ({ type, mission, number }) => ({
      type,
      missionNumber: mission,
      attemptAtMission: number,
    }),
    summary: ({ missionNumber, attemptAtMission }) =>
      `Every crew of the contest gets this deal for attempt ${attemptAtMission} at mission ${missionNumber}, whatever randomness was mixed in.`,
  },

  ContestClosed: {
    evolve: closedGame,
    sealing: 'public',
    view: ({ type }) => ({ type }),
    summary: () => 'The contest closed, and this game with it.',
  },

  ContestSeedOpened: {
    evolve: (game, { seed }) => ({ ...game, contest: { ...contestOf(game), openedSeed: seed } }),
    sealing: 'public',
    view: ({ type, seed }) => ({ type, seed }),
    summary: () => "The contest's seed was opened, so anyone can check its deals.",
  },
};

export function contestOf({ contest }: Game): InContest {
  if (!contest) throw new Error('The game is in no contest.');
  return contest;
}
