import type { Attempt, Phase } from '../attempt.ts';
import type { AttemptEvent } from '../events.ts';
import { unassigned } from '../tasks.ts';

/** Starts the first phase that still has something to decide. */
export function startNextPhase(attempt: Attempt): AttemptEvent {
  return { type: 'PhaseStarted', phase: nextPhase(attempt) };
}

function nextPhase(attempt: Attempt): Exclude<Phase, 'ENDED'> {
  if (unassigned(attempt.tasks).length > 0) return 'DRAFT';
  if (attempt.setup.rules.distressSignal) return 'DISTRESS_VOTE';
  return 'TRICKS';
}
