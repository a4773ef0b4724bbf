import type { CommunicationMode, Mission } from '../missions/mission.ts';
import { type Card, suitOf, valueOf } from '../pieces/cards.ts';
import type { Seat } from '../pieces/seats.ts';
import type { Trick } from '../pieces/trick.ts';

export type Hint = 'HIGHEST' | 'LOWEST' | 'ONLY';

export interface Communication {
  readonly seat: Seat;
  readonly card: Card;
  readonly hint: Hint;
}

/** The fields of an attempt that decide when players may communicate. */
interface Timing {
  readonly mission: Mission;
  readonly tricks: readonly Trick[];
  readonly trick: Trick | null;
  readonly holding: readonly Seat[];
}

/** The fields of an attempt that say how players communicate, and what they have shown. */
interface Talk {
  readonly communicationMode: CommunicationMode;
  readonly communications: readonly Communication[];
  readonly hands: readonly unknown[];
}

export function communicationsOf({ communications }: Talk, seat: Seat): Communication[] {
  return communications.filter((shown) => shown.seat === seat);
}

/** True in a dead zone, which Mission Deep Sea calls currents. */
export function hidesHints({ communicationMode }: Talk): boolean {
  return communicationMode === 'CURRENTS';
}

/** How many of the crew's shared communications are left. Null if each player has their own. */
export function sharedCommunicationsLeft(attempt: Talk): number | null {
  const { communicationMode, communications, hands } = attempt;
  return communicationMode === 'RAPTURE' ? hands.length - 2 - communications.length : null;
}

/**
 * The hint for communicating this card. Null if it is not the highest, lowest or only of its
 * colour.
 */
export function hintFor(hand: readonly Card[], card: Card): Hint | null {
  const values = hand.filter((held) => suitOf(held) === suitOf(card)).map(valueOf);

  if (values.length === 1) return 'ONLY';
  if (valueOf(card) === Math.max(...values)) return 'HIGHEST';
  if (valueOf(card) === Math.min(...values)) return 'LOWEST';
  return null;
}

export function isDisrupted({ mission, tricks }: Timing): boolean {
  return mission.disruption !== null && tricks.length < mission.disruption - 1;
}

/** The seats whose holds block the lead right now. There are none while nobody may communicate. */
export function awaitedHolders(attempt: Timing): readonly Seat[] {
  const isWindow = attempt.trick?.plays.length === 0 && !isDisrupted(attempt);
  return isWindow ? attempt.holding : [];
}
