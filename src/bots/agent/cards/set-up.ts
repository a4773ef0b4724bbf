import { type Attempt, playerFor } from '../../../engine/attempt/attempt.ts';
import type { DistressVote } from '../../../engine/attempt/distress.ts';
import type { Move } from '../../../engine/moves/move.ts';
import { decisionOf } from '../../../engine/phases/phases.ts';
import type { Seat } from '../../../engine/pieces/seats.ts';
import { afterMove } from '../search/before-play.ts';
import type { Hand } from './features/of-task.ts';
import type { Policy } from './network/menu.ts';
import { handsOf, stepOf } from './steps.ts';

/** Simulates the phases before the first trick. Nobody moves a token, and all cast `vote`. */
export function setUp(sample: Attempt, policy: Policy, vote: DistressVote = 'ANY'): Attempt {
  if (sample.phase === 'TRICKS') return sample;

  // Cards change hands only in the last of these phases.
  const hands = handsOf(sample);
  let attempt = sample;
  while (attempt.phase !== 'TRICKS') {
    const seat = decisionOf(attempt)!.seats[0]!;
    const move: Move =
      attempt.phase === 'DISTRESS_VOTE'
        ? { type: 'VOTE_DISTRESS', vote }
        : moveOf(attempt, seat, hands, policy);
    attempt = afterMove(attempt, playerFor(attempt, seat), move);
  }
  return attempt;
}

function moveOf(attempt: Attempt, seat: Seat, hands: readonly Hand[], policy: Policy): Move {
  const step = stepOf(attempt, seat);
  if (!step) return { type: 'SKIP' };
  if (step.moves.length === 1) return step.moves[0]!;

  const menu = policy.emptyMenu();
  step.describe(menu, hands);
  return step.moves[policy.pick(menu)]!;
}
