import { type CustomMission, faultInRange } from '../../missions/custom.ts';
import type { Mission } from '../../missions/mission.ts';
import { type Refusal, refusal } from '../../moves/refusal.ts';
import type { Setup } from '../../rulesets/house-rules.ts';
import { notInEdition } from '../../rulesets/words.ts';
import { MAX_DIFFICULTY, deepSeaMission } from './catalog.ts';

export function customMission(_: Setup, custom: CustomMission): Mission | Refusal {
  const { difficulty, assignment, communication } = custom;

  const fault = faultInFields(custom) ?? faultInRange('difficulty', difficulty, MAX_DIFFICULTY);
  if (fault !== null) return refusal('INVALID_MISSION', fault);
  return deepSeaMission({ difficulty, assignment, communication });
}

function faultInFields(custom: CustomMission): string | null {
  const { taskCount, tokens, deadZone, disruption, assignment } = custom;

  if (taskCount !== undefined)
    return notInEdition('DEEP_SEA', 'custom.taskCount', 'custom.difficulty');
  if (tokens.length > 0) return notInEdition('DEEP_SEA', 'custom.tokens');
  if (deadZone) return notInEdition('DEEP_SEA', 'custom.deadZone', 'custom.communication');
  if (disruption !== null) return notInEdition('DEEP_SEA', 'custom.disruption');
  if (assignment === 'DRAFT' || assignment === 'FREE') return null;
  return `custom.assignment must be DRAFT or FREE in Mission Deep Sea, not ${assignment}.`;
}
