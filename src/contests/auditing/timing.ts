// Compares the times in a contest's games with its closing. The games are closed one after another,
// so an honest service can differ by a little. The report gives the times, and the auditor judges.

import type { AuditedEntry } from '../../audit/judging/auditor.ts';
import { MINUTE } from '../../platform/time.ts';

/** For clocks that disagree. */
const MARGIN = MINUTE;

export interface Timing {
  /** The time of the last deal or move, if that is after the contest's closing. */
  readonly playedUntil: string | null;
  /** When the contest closed the game, if that is before its own closing. */
  readonly closedEarlyAt: string | null;
}

export const IN_TIME: Timing = { playedUntil: null, closedEarlyAt: null };

export function timingAfter(timing: Timing, { entry }: AuditedEntry, closedAt: string): Timing {
  const { at, command } = entry;
  const sinceClosing = Date.parse(at) - Date.parse(closedAt);
  const isPlay = command.type === 'StartAttempt' || command.type === 'MakeMove';

  if (isPlay && sinceClosing > 0) return { ...timing, playedUntil: at };
  if (command.type === 'CloseContest' && sinceClosing < -MARGIN)
    return { ...timing, closedEarlyAt: at };
  return timing;
}
