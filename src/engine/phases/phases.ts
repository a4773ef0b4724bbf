import type { Attempt } from '../attempt.ts';
import type { AttemptEvent } from '../events.ts';
import { describeOutcome } from '../outcome.ts';
import type { Seat } from '../seats.ts';
import { seatNames } from '../wording.ts';
import { distressPass, distressVote } from './distress.ts';
import { draft } from './draft.ts';
import type { PhaseRules } from './phase-rules.ts';
import { startNextPhase } from './sequence.ts';
import { tricks } from './tricks.ts';

const PHASES = {
  DRAFT: draft,
  DISTRESS_VOTE: distressVote,
  DISTRESS_PASS: distressPass,
  TRICKS: tricks,
} satisfies Record<Exclude<Attempt['phase'], 'DEALING' | 'ENDED'>, PhaseRules>;

function rulesOf({ phase }: Attempt): PhaseRules | null {
  return phase === 'DEALING' || phase === 'ENDED' ? null : PHASES[phase];
}

/** What follows now without anybody's choice. */
export function advance(attempt: Attempt): AttemptEvent[] {
  if (attempt.phase === 'DEALING') return [startNextPhase(attempt)];
  return rulesOf(attempt)?.advance(attempt) ?? [];
}

export function waitingFor(attempt: Attempt): readonly Seat[] {
  return rulesOf(attempt)?.waitingFor(attempt) ?? [];
}

/** What is being decided, in a sentence for the viewer. */
export function prompt(attempt: Attempt, viewer: Seat | null): string {
  const rules = rulesOf(attempt);
  if (!rules) return attempt.outcome ? describeOutcome(attempt.outcome) : '';

  const seats = rules.waitingFor(attempt);
  if (viewer !== null && seats.includes(viewer)) return rules.instruction(attempt, viewer);
  return `Waiting for ${seatNames(seats)} to ${rules.activity(attempt)}.`;
}
