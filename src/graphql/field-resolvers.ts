// Resolvers for the fields that are not operations, and that a view does not already hold.

import { viewQuietHours } from '../deadlines/availability.ts';
import { availabilityOf, timesOf } from '../deadlines/deadline.ts';
import { holidayMinutesLeft, viewHoliday } from '../deadlines/holidays.ts';
import { keepsTableWaiting } from '../games/state/absence.ts';
import type { GameEventView, PlayerEventView } from '../games/views/entry-view.ts';
import type { TurnView } from '../games/views/waiting-view.ts';
import { inboxGame } from '../inbox/inbox.ts';
import type { Context } from '../operations/context.ts';
import type { Resolvers, ResolversTypes } from '../operations/generated.ts';
import { iso } from '../platform/time.ts';
import { type Player, quietZoneOf } from '../players/accounts.ts';
import { isBot } from '../players/bot-ids.ts';
import { requireCaller } from '../players/caller.ts';
import { isAmbiguousTimeZone } from '../players/time-zones/time-zone.ts';
import { unreadCount } from '../talk/reading.ts';
import { eventSummary, named, namesAt } from './sentences.ts';

/** Compiles only if the schema has a type for every event, and each view has that type's fields. */
type Conforming<View extends GameEventView> = View extends ResolversTypes[View['type']]
  ? View['type']
  : never;

function player({ playerId }: PlayerEventView, _: unknown, context: Context): Promise<Player> {
  return context.players.accounts.player(playerId);
}

async function earliestDeadline(
  turns: readonly TurnView[],
  { players }: Context,
): Promise<string | null> {
  const clocks = turns.flatMap(({ clock }) => clock ?? []);
  const times = await Promise.all(
    clocks.map((clock) => timesOf(players.accounts, clock, 'CACHED')),
  );
  return times.length > 0 ? iso(Math.min(...times.map(({ deadline }) => deadline))) : null;
}

export const FIELD_RESOLVERS: Omit<Resolvers, 'Query' | 'Mutation' | 'Subscription'> = {
  Account: {
    // From the same record, since the cache of accounts could still hold the name before a rename.
    player: ({ id, name, isProgram }) => ({ id, name, isProgram }),
    timeZoneAmbiguous: (account) =>
      [account.timeZone, quietZoneOf(account)].some((zone) => zone && isAmbiguousTimeZone(zone)),
    quietHours: viewQuietHours,
    holiday: (account, _, { system }) => viewHoliday(account, system.now()),
    holidayMinutesLeft: (account, _, { system }) =>
      holidayMinutesLeft(account, system.now().getTime()),
  },

  IssuedToken: {
    endedTokens: ({ endedTokens = [] }) => endedTokens,
    endedWebhooks: ({ endedWebhooks = [] }) => endedWebhooks,
    endedChannels: ({ endedChannels = [] }) => endedChannels,
  },

  InboxUpdate: {
    game: ({ gameId }, _, context) =>
      gameId === null ? null : inboxGame(context, requireCaller(context.caller, 'READ'), gameId),
  },

  Message: {
    author: ({ playerId }, _, { players }) => players.accounts.player(playerId),
  },

  MessageConnection: {
    unreadCount: ({ gameId, readerId }, _, context) => unreadCount(context, gameId, readerId),
  },

  TalkUpdate: {
    unreadCount: ({ gameId }, _, context) =>
      unreadCount(context, gameId, requireCaller(context.caller, 'READ').playerId),
  },

  Game: {
    spectators: ({ spectatorIds }, _, { players }) =>
      spectatorIds.map((id) => players.accounts.player(id)),
    waitingList: ({ waitingIds }, _, { players }) =>
      waitingIds.map((id) => players.accounts.player(id)),
    legalMoves: ({ legalMoves, seating, edition }) =>
      legalMoves.map((move) => ({ ...move, seated: seating.seats, edition })),
    seenVersion: ({ gameId, viewerId }, _, { games }) =>
      games.memberships.seenVersion(viewerId, gameId),
    canVoteOutHost: ({ hostAbsence }, _, { players, system }) =>
      hostAbsence?.delay
        ? keepsTableWaiting(players.accounts, hostAbsence.delay, system.now().getTime())
        : false,
    canSetDeadlineForHost: ({ hostAbsence }, _, { system }) =>
      hostAbsence !== null && system.now().getTime() >= hostAbsence.stuckAt,
  },

  Attempt: {
    prompt: named('prompt'),
    objectives: ({ objectives, seated, edition }) =>
      objectives.map((objective) => ({ ...objective, seated, edition })),
    outcome: ({ outcome, seated, edition }) => outcome && { ...outcome, seated, edition },
  },

  Objective: { description: named('description') },
  Outcome: { summary: named('summary') },
  Analysis: { summary: named('summary') },
  TakeBackRequest: { summary: named('summary') },
  Move: { label: named('label') },

  Seat: {
    player: ({ playerId }, _, { players }) => (playerId ? players.accounts.player(playerId) : null),
    name: async (seat, _, context) => (await namesAt(context, seat))[seat.index] ?? null,
    async holiday({ playerId }, _, { players, system }) {
      if (playerId === null || isBot(playerId)) return null;
      return viewHoliday(await availabilityOf(players.accounts, playerId, 'CACHED'), system.now());
    },
  },

  SeatChange: {
    holders: ({ holderIds }, _, { players }) => holderIds.map((id) => players.accounts.player(id)),
  },

  Contest: {
    organiser: ({ organiserId }, _, { players }) => players.accounts.player(organiserId),
  },

  Standing: {
    players: ({ playerIds }, _, { players }) => playerIds.map((id) => players.accounts.player(id)),
  },

  Waiting: {
    summary: named('summary'),
    deadline: ({ pressing }, _, context) => earliestDeadline(pressing, context),
  },

  Turn: {
    deadline: (turn, _, context) => earliestDeadline([turn], context),
  },

  GameEvent: {
    __resolveType: (event): Conforming<GameEventView> => event.type,
    summary: eventSummary,
  },

  AttemptEnded: { outcome: ({ outcome, seated, edition }) => ({ ...outcome, seated, edition }) },
  ObjectiveDecided: {
    objective: ({ objective, seated, edition }) => ({ ...objective, seated, edition }),
  },

  PlayerJoined: { player },
  PlayerLeft: { player },
  SpectatorJoined: { player },
  SpectatorLeft: { player },
  WaitingListJoined: { player },
  WaitingListLeft: { player },
};
