import type { Seat } from '../engine/pieces/seats.ts';
import { badInput } from '../platform/api-error.ts';

export const NOTICE_KINDS = [
  'YOUR_TURN',
  'DEADLINE_NEAR',
  'DEADLINE_PASSED',
  'NUDGED',
  'ATTEMPT_ENDED',
  'SEAT_OPEN',
  'TABLE_FULL',
  'SEATED',
  'REMOVED',
  'TAKE_BACK_ASKED',
  'INVITED',
  'CONTEST_CLOSED',
] as const;

export type NoticeKind = (typeof NOTICE_KINDS)[number];

/** These kinds are the same for every player at the table. The others are about one player. */
export const TABLE_KINDS: readonly Notice['kind'][] = [
  'ATTEMPT_ENDED',
  'SEAT_OPEN',
  'TABLE_FULL',
  'CONTEST_CLOSED',
];

/**
 * Whoever wants to hear of their turns needs to hear when turns begin and cease to come, and when
 * the crew waits for their answer.
 */
const WITH_YOUR_TURN: readonly NoticeKind[] = [
  'SEATED',
  'REMOVED',
  'TAKE_BACK_ASKED',
  'INVITED',
  'CONTEST_CLOSED',
];

export type RemovalCause = 'REMOVED_BY_HOST' | 'REMOVED_BY_VOTE' | 'TIMED_OUT';

/**
 * Refers to a log entry, and holds no text and no card. The message is written when the notice is
 * sent.
 */
export interface GameNotice {
  readonly kind: NoticeKind;
  readonly gameId: string;
  readonly version: number;
  readonly at: number;
  /** The seat of the recipient. Null in an invitation. */
  readonly seat: Seat | null;
  /** Who nudged. */
  readonly bySeat?: Seat;
  /** The seat that has become vacant. */
  readonly openSeat?: Seat;
  /** Why the recipient lost their seat. */
  readonly cause?: RemovalCause;
  /** True if the notice asks the player to move. It is then out of date once their turn ends. */
  readonly asksForMove: boolean;
}

/** A notice about the channel itself. It ignores quiet hours. */
export interface GamelessNotice {
  readonly kind: 'TEST' | 'CONFIRMATION';
  readonly at: number;
}

export type Notice = GameNotice | GamelessNotice;

export function isAboutGame(notice: Notice): notice is GameNotice {
  return 'gameId' in notice;
}

export type KindsInput = readonly Notice['kind'][] | null;

/** Returns null if the caller named none. */
export function parseKinds(named: KindsInput = null): NoticeKind[] | null {
  if (named === null) return null;

  const kinds = NOTICE_KINDS.filter((kind) => named.includes(kind));
  if (kinds.length > 0) return kinds;
  throw badInput('kinds must name at least one kind of notice besides TEST and CONFIRMATION.');
}

export function isWanted(kind: NoticeKind, wanted: readonly NoticeKind[]): boolean {
  return wanted.includes(kind) || (WITH_YOUR_TURN.includes(kind) && wanted.includes('YOUR_TURN'));
}
