import { contestAfter } from '../../contests/in-game/following.ts';
import type { Model } from '../../log/entry.ts';
import { displayName } from '../../platform/text.ts';
import { sealCommand } from '../events/all-commands.ts';
import { type GameEvent, evolveGame, sealEvent } from '../events/all-events.ts';
import { signingAfter } from '../signing/following.ts';
import { takeBacksAfter } from '../take-backs/following.ts';
import type { GameDomain, GameEntry } from './domain.ts';
import type { Game } from './game.ts';
import { hintsAfter } from './hints.ts';
import { missionClockAfter } from './mission-clock.ts';
import { formerHoldersAfter } from './seating.ts';
import { stepAfter } from './steps.ts';
import { waitingAfter } from './waiting-after.ts';

/** A snapshot is due when an attempt ends. This covers games in which none ends for a long time. */
const MAX_ENTRIES_BETWEEN_SNAPSHOTS = 500;

export const MAX_FORMER_INVITES = 20;

export const GAME_MODEL: Model<GameDomain> = {
  stateVersion: 12,

  apply(before, entry) {
    const { version, events, attachments } = entry;
    const game = events.reduce<Game | null>(evolveGame, before);
    if (!game) throw new Error('The first entry of a game must create it.');
    const step = stepAfter(game.step, entry);

    return {
      ...game,
      ...attachments,
      ...(attachments.name && { name: displayName(attachments.name, 'Game') }),
      formerHolders: formerHoldersAfter(game, entry),
      formerInviteSecrets: formerInvitesAfter(game, entry),
      // A removal renews the code too, but there the host does not mean to take invitations back.
      invited: entry.command.type === 'RenewInviteCode' ? [] : game.invited,
      step,
      waiting: waitingAfter(before ?? game, game, entry),
      missionClock: missionClockAfter(game, entry),
      takeBacks: takeBacksAfter(before ?? game, game, entry),
      hints: hintsAfter(game.hints, entry),
      signing: signingAfter(game.signing, entry, { hash: entry.hash, step }),
      seedVersions: holds(entry, 'SeedCommitted')
        ? [version, ...game.seedVersions.slice(0, 1)]
        : game.seedVersions,
      ...(game.contest && { contest: contestAfter(game.contest, game.seats, events) }),
      roster: rosterAfter(game.roster, entry),
      attemptStart: holds(entry, 'AttemptStarted') ? version : game.attemptStart,
      attemptEnds: holds(entry, 'AttemptEnded') ? [...game.attemptEnds, version] : game.attemptEnds,
    };
  },

  needsSnapshot: (entry) =>
    holds(entry, 'AttemptEnded') || entry.version % MAX_ENTRIES_BETWEEN_SNAPSHOTS === 0,
  sealCommand,
  sealEvent,
};

function formerInvitesAfter(game: Game, { attachments }: GameEntry): readonly string[] {
  const { inviteSecret, formerInviteSecrets } = game;
  if (!inviteSecret || !attachments.inviteSecret) return formerInviteSecrets;
  return [inviteSecret, ...formerInviteSecrets].slice(0, MAX_FORMER_INVITES);
}

function rosterAfter(before: Game['roster'], { events, version }: GameEntry): Game['roster'] {
  return events.reduce((roster, event) => {
    if (event.type === 'PlayerJoined') return { ...roster, [event.playerId]: null };
    return event.type === 'PlayerLeft' ? { ...roster, [event.playerId]: version } : roster;
  }, before);
}

function holds({ events }: GameEntry, type: GameEvent['type']): boolean {
  return events.some((event) => event.type === type);
}
