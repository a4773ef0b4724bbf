import type { Attempt } from '../attempt/attempt.ts';
import type { AttemptEvent } from '../events/all-events.ts';
import type { Seat } from '../pieces/seats.ts';
import { rulesetOf } from '../rulesets/look-up.ts';
import { inWordsOf, notInEdition } from '../rulesets/words.ts';
import type { Move, MoveRule } from './move.ts';
import { type Refusal, isRefusal, refusal } from './refusal.ts';

export type LabelledMove = Move & { readonly label: string };

export function judgeMove(attempt: Attempt, seat: Seat, move: Move): AttemptEvent[] | Refusal {
  const rule: MoveRule<Move> | undefined = rulesetOf(attempt).moves[move.type];
  if (!rule) {
    const message = notInEdition(attempt.edition, `move.type ${move.type}`, 'one of legalMoves');
    return refusal('OTHER_EDITION', message);
  }
  if (!fitsPhase(rule, attempt)) {
    return refusal('WRONG_PHASE', `${move.type} is not a move of the ${attempt.phase} phase.`);
  }
  return rule.judge(attempt, seat, move);
}

export function listMoves(attempt: Attempt, seat: Seat): LabelledMove[] {
  const rules: MoveRule<Move>[] = Object.values(rulesetOf(attempt).moves);
  return rules
    .filter((rule) => fitsPhase(rule, attempt))
    .flatMap((rule) =>
      rule
        .candidates(attempt, seat)
        .filter((move) => !isRefusal(rule.judge(attempt, seat, move)))
        .map((move) =>
          Object.assign(move, {
            label: inWordsOf(attempt.edition, rule.label(attempt, seat, move)),
          }),
        ),
    );
}

function fitsPhase({ phases }: MoveRule<Move>, attempt: Attempt): boolean {
  return phases === 'ANY' || phases.some((phase) => phase === attempt.phase);
}
