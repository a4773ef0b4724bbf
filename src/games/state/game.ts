import type { InContest } from '../../contests/in-game/state.ts';
import { type Seat, allSeats, withSeat } from '../../engine/pieces/seats.ts';
import type { Edition } from '../../engine/rulesets/edition.ts';
import type { Setup } from '../../engine/rulesets/house-rules.ts';
import { type Table, newTable, runningAttempt, withVacantSeats } from '../../engine/table.ts';
import { isBot } from '../../players/bot-ids.ts';
import { NOTHING_SIGNED, type Signing } from '../signing/state.ts';
import { NO_TAKE_BACKS, type TakeBacks } from '../take-backs/state.ts';
import { FIRST_PACE, type Pace } from './pace.ts';
import { NOT_WAITING, type Waiting } from './waiting.ts';

/**
 * Values that are stored next to an entry and not in its body, so they are never hashed or exported.
 * Each stays in force until a later entry replaces it.
 */
export interface Attachments {
  readonly name: string | null;
  readonly inviteSecret: string | null;
  readonly spectatorSecret: string | null;
  /** Only in a contest's game, whose deals follow from it. */
  readonly contestSeed?: string;
}

/** What the next shuffle will be made from. */
export interface NextDeal {
  readonly commitment: string;
  readonly seed: string;
  readonly entropy: readonly { readonly playerId: string; readonly value: string }[];
}

/** A vote by the player in `seat` to remove the player in `toSeat`. */
export interface RemovalVote {
  readonly seat: Seat;
  readonly toSeat: Seat;
}

/** At this version a seat changed hands. It had this holder before. */
export interface FormerHolder {
  readonly version: number;
  readonly seat: Seat;
  readonly playerId: string | null;
}

export interface MissionClock {
  /** The version of the entry that started it. */
  readonly version: number;
  readonly endsAt: number;
}

/** The entry of an earlier game whose logbook a game began with. */
export interface EarlierEntry {
  readonly gameId: string;
  readonly version: number;
  readonly hash: string;
}

/** The hints of the latest attempt. */
export interface Hints {
  readonly count: number;
  /** Those that are about the present position, each with the version of the entry that asked. */
  readonly current: readonly { readonly seat: Seat; readonly version: number }[];
}

export const NO_HINTS: Hints = { count: 0, current: [] };

/** A game's whole state, secrets included. Players are only ever sent `viewGame` of it. */
export interface Game extends Attachments {
  /** The person or bot in each seat; null while it is free. JARVIS's seat is not among them. */
  readonly seats: readonly (string | null)[];
  /** The latest changes of the seats, the newest first. */
  readonly formerHolders: readonly FormerHolder[];
  /** Null only while no person has a seat. */
  readonly host: Seat | null;
  readonly removalVotes: readonly RemovalVote[];
  /**
   * The players who have left since the latest deal, each with the seat whose hand they have seen.
   */
  readonly leavers: Readonly<Record<string, Seat>>;
  /** By seat, everyone who has held its hand since the latest deal, in order and each once. */
  readonly holders: readonly (readonly string[])[];
  /** Who is to take a bot's seat when the running attempt ends, in order. They watch meanwhile. */
  readonly waitingList: readonly string[];
  /** The latest invite secrets that were replaced, so that their holders can be told so. */
  readonly formerInviteSecrets: readonly string[];
  readonly allowsSpectators: boolean;
  readonly spectators: readonly string[];
  readonly isClosed: boolean;
  /** Counts the decisions of the table, such as tricks. A move can name the step that it is for. */
  readonly step: number;
  /** The version at which the latest attempt began. */
  readonly attemptStart: number;
  /** The version at which each attempt ended. A snapshot is stored for each. */
  readonly attemptEnds: readonly number[];
  readonly nextDeal: NextDeal | null;
  /** The versions of the last two entries that committed to a seed, the newest first. */
  readonly seedVersions: readonly number[];
  /** Everyone who has had a seat, with the version at which they left it; null while they have it. */
  readonly roster: Readonly<Record<string, number | null>>;
  readonly pace: Pace;
  readonly waiting: Waiting;
  /** Null unless the tricks of a real-time mission are being played. */
  readonly missionClock: MissionClock | null;
  readonly takeBacks: TakeBacks;
  readonly hints: Hints;
  readonly signing: Signing;
  /** Null unless the game began with the logbook of an earlier one. */
  readonly continues: EarlierEntry | null;
  /** The earlier game's players who may still accept their invitation. */
  readonly invited: readonly string[];
  /** Absent outside a contest. */
  readonly contest?: InContest;
  readonly table: Table;
}

/** What is fixed when a game is created. `edition` is omitted for Planet Nine. */
export interface StoredSetup extends Setup {
  readonly edition?: Edition;
}

export function newGame({ players, rules, edition }: StoredSetup): Game {
  return {
    name: null,
    inviteSecret: null,
    spectatorSecret: null,
    seats: allSeats(players).map(() => null),
    formerHolders: [],
    host: null,
    removalVotes: [],
    leavers: {},
    holders: [],
    waitingList: [],
    formerInviteSecrets: [],
    allowsSpectators: false,
    spectators: [],
    isClosed: false,
    step: 0,
    attemptStart: 0,
    attemptEnds: [],
    nextDeal: null,
    seedVersions: [],
    roster: {},
    pace: FIRST_PACE,
    waiting: NOT_WAITING,
    missionClock: null,
    takeBacks: NO_TAKE_BACKS,
    hints: NO_HINTS,
    signing: NOTHING_SIGNED,
    continues: null,
    invited: [],
    table: newTable({ players, rules }, edition),
  };
}

export function withPlayer(before: Game, seat: Seat, playerId: string | null): Game {
  const game = { ...before, seats: withSeat(before.seats, seat, playerId) };
  return { ...game, table: withVacantSeats(game.table, freeSeats(game)) };
}

export function isSameVote(one: RemovalVote, other: RemovalVote): boolean {
  return one.seat === other.seat && one.toSeat === other.toSeat;
}

export function nextDealOf(game: Game): NextDeal {
  if (!game.nextDeal) throw new Error('No seed is committed for the next deal.');
  return game.nextDeal;
}

export function seatOf(game: Game, playerId: string): Seat | null {
  const seat = game.seats.indexOf(playerId);
  return seat < 0 ? null : seat;
}

/** True for a spectator, and for someone who waits for a seat. */
export function isWatching({ spectators, waitingList }: Game, playerId: string): boolean {
  return spectators.includes(playerId) || waitingList.includes(playerId);
}

export function freeSeats(game: Game): Seat[] {
  return allSeats(game.seats.length).filter((seat) => game.seats[seat] === null);
}

export function botSeats(game: Game): Seat[] {
  return allSeats(game.seats.length).filter((seat) => isBot(game.seats[seat]));
}

export function peopleSeats(game: Game): Seat[] {
  return allSeats(game.seats.length).filter((seat) => personIn(game, seat) !== null);
}

/** Null for a free seat, and for a bot's. */
export function personIn(game: Game, seat: Seat): string | null {
  const playerId = game.seats[seat] ?? null;
  return isBot(playerId) ? null : playerId;
}

export function seatedPeople(game: Game): string[] {
  return game.seats.flatMap((_, seat) => personIn(game, seat) ?? []);
}

/** Everyone who plays, watches or waits for a seat. */
export function peopleIn(game: Game): string[] {
  return [...seatedPeople(game), ...game.spectators, ...game.waitingList];
}

/** The rules forbid talk about cards, so during an attempt there are only fixed phrases by default. */
export function allowsFreeText({ table, pace }: Game): boolean {
  return pace.allowsFreeTalk === true || runningAttempt(table) === null;
}
