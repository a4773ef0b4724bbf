import type { LogEntry } from '../../../client/index.ts';

/** What the times of a game's entries tell about the server's clock. */
export interface ServerClock {
  /**
   * The least by which the server's clock is ahead of this device's. No entry arrives before it was
   * written, so the entry that arrived quickest gives the best figure.
   */
  readonly aheadMs: number;
  /** True once an entry has arrived as it was written. `aheadMs` is then wrong only by its delay. */
  readonly isMeasured: boolean;
  /** This device's time when the latest entry arrived. */
  readonly readAt: number;
}

export function clockAfter(
  clock: ServerClock | null,
  entries: readonly LogEntry[],
  isLive: boolean,
): ServerClock | null {
  const latest = entries.at(-1);
  if (!latest) return clock;

  const readAt = Date.now();
  return {
    aheadMs: Math.max(Date.parse(latest.at) - readAt, clock?.aheadMs ?? -Infinity),
    isMeasured: isLive || (clock?.isMeasured ?? false),
    readAt,
  };
}

/** The whole seconds until a time of the server that had not come when the clock was read. */
export function secondsUntil(time: string, clock: ServerClock): number {
  const end = Date.parse(time);

  // A page that has just been opened has only old entries. It trusts the device's clock, unless
  // that is before the latest entry or after the end.
  const isDeviceTrusted = !clock.isMeasured && clock.aheadMs <= 0 && clock.readAt < end;
  const now = Date.now() + (isDeviceTrusted ? 0 : clock.aheadMs);
  return Math.max(Math.ceil((end - now) / 1000), 0);
}
