import type { Attempt } from '../attempt/attempt.ts';
import type { Loss } from '../attempt/outcome.ts';
import type { AttemptEvent } from '../events/all-events.ts';
import { objectivesOf } from '../missions/mission.ts';
import type { Objective } from '../objectives/objective.ts';
import type { GoalRules, ObjectiveRule } from './goal-rules.ts';
import { type JudgedPlay, type Judgement, verdictOn } from './verdict.ts';

export function judgeObjectives(attempt: Attempt, play: JudgedPlay, rules: GoalRules): Judgement {
  const { context } = play;
  const events: AttemptEvent[] = [];
  const losses: Loss[] = [];
  let isAllDone = true;

  for (const [index, objective] of objectivesOf(attempt.mission).entries()) {
    if (attempt.objectives[index] === 'DONE') continue;

    const rule: ObjectiveRule<Objective> = rules.objectives[objective.kind];
    const verdict = verdictOn(rule.condition(objective, context), play);
    if (verdict === 'OPEN') {
      isAllDone = false;
      continue;
    }

    const seat = 'holder' in objective ? context.seatOf(objective.holder) : null;
    const status = verdict === 'DONE' ? 'DONE' : 'FAILED';
    events.push({ type: 'ObjectiveDecided', index, objective, seat, status });
    if (verdict === 'DONE') continue;

    const blamesLeftOver = verdict.needsLeftOver && !rule.ignoresLeftOver;
    losses.push(blamesLeftOver ? leftOver(attempt) : rule.loss(objective, verdict));
  }
  return { events, losses, isAllDone };
}

function leftOver({ hands }: Attempt): Loss {
  const seat = hands.findIndex((hand) => hand.length > 0);
  const card = hands[seat]?.[0];
  if (!card) throw new Error('An objective needs the card left over, but there is none.');
  return { reason: 'CARD_LEFT_OVER', seat, card };
}
