import type { TurnClock } from '../../games/views/waiting-view.ts';
import { MINUTE } from '../../platform/time.ts';
import type { Accounts, Availability } from '../../players/accounts.ts';
import type { Freshness } from '../../players/brief-cache.ts';
import { afterRunning } from './running-time.ts';

/** The part of a turn that has run when its reminder comes. */
const REMINDER_AT = 3 / 4;

/** The part of a turn that is left after a reminder, however late that came. */
const LEAST_AFTER_REMINDER = 1 / 8;

const ALWAYS: Availability = { timeZone: null };

export interface TurnTimes {
  readonly reminder: number;
  readonly deadline: number;
}

export async function availabilityOf(
  accounts: Accounts,
  playerId: string,
  freshness: Freshness,
): Promise<Availability> {
  return (await accounts.find(playerId, freshness)) ?? ALWAYS;
}

export async function timesOf(
  accounts: Accounts,
  { playerId, turnMinutes, clockFrom, remindedAt }: TurnClock,
  freshness: Freshness,
): Promise<TurnTimes> {
  const availability = await availabilityOf(accounts, playerId, freshness);
  const after = (start: number, part: number): number =>
    afterRunning(availability, start, turnMinutes * MINUTE * part);

  const afterReminder = remindedAt === null ? 0 : after(remindedAt, LEAST_AFTER_REMINDER);
  return {
    reminder: after(clockFrom, REMINDER_AT),
    deadline: Math.max(after(clockFrom, 1), afterReminder),
  };
}
