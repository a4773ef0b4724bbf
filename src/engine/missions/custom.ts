import { type Refusal, refusal } from '../moves/refusal.ts';
import { taskDeckOf, trickCount } from '../pieces/deck.ts';
import type { Setup } from '../rulesets/house-rules.ts';
import { notInEdition } from '../rulesets/words.ts';
import { ARROW_TOKENS, NUMBER_TOKENS, type OrderToken } from '../tasks/tokens.ts';
import { counted, eitherOf } from '../wording.ts';
import type { Assignment, Mission, MissionCommunication } from './mission.ts';

/** As a player asked for it. Each edition refuses the fields of the other. */
export interface CustomMission {
  readonly taskCount?: number;
  readonly difficulty?: number;
  readonly communication?: MissionCommunication;
  readonly tokens: readonly OrderToken[];
  readonly assignment: Assignment;
  readonly deadZone: boolean;
  readonly disruption: number | null;
}

const OWN_ASSIGNMENTS: readonly Assignment[] = [
  'DRAFT',
  'COMMANDER_DECISION',
  'COMMANDER_DISTRIBUTION',
];

export function customMission(setup: Setup, custom: CustomMission): Mission | Refusal {
  const { taskCount = 0, tokens, assignment, deadZone, disruption } = custom;

  const fault =
    faultInFields(custom) ??
    faultInRange('taskCount', custom.taskCount, taskDeckOf(setup).length) ??
    faultInRange('disruption', disruption ?? 1, trickCount(setup)) ??
    faultInTokens(tokens, taskCount);
  if (fault !== null) return refusal('INVALID_MISSION', fault);

  return {
    number: null,
    taskCount,
    tokens,
    assignment,
    deadZone,
    disruption,
    handover: false,
    specials: [],
  };
}

function faultInFields({ difficulty, communication, assignment }: CustomMission): string | null {
  if (difficulty !== undefined)
    return notInEdition('PLANET_NINE', 'custom.difficulty', 'custom.taskCount');
  if (communication !== undefined)
    return notInEdition('PLANET_NINE', 'custom.communication', 'custom.deadZone');
  if (OWN_ASSIGNMENTS.includes(assignment)) return null;
  return `custom.assignment must be ${eitherOf(OWN_ASSIGNMENTS)} in Planet Nine, not ${assignment}.`;
}

export function faultInRange(
  field: string,
  value: number | undefined,
  most: number,
): string | null {
  if (value === undefined) return `custom.${field} is needed: a number from 1 to ${most}.`;
  if (Number.isInteger(value) && value >= 1 && value <= most) return null;
  return `custom.${field} must be from 1 to ${most}, not ${value}.`;
}

function faultInTokens(tokens: readonly OrderToken[], taskCount: number): string | null {
  if (tokens.length > taskCount) {
    return `custom.tokens holds ${tokens.length} tokens for only ${counted(taskCount, 'task')}.`;
  }

  const twice = tokens.find((token, index) => tokens.indexOf(token) !== index);
  if (twice) return `custom.tokens holds ${twice} twice.`;

  const isUsed = (token: OrderToken): boolean => tokens.includes(token);
  if (NUMBER_TOKENS.some(isUsed) && ARROW_TOKENS.some(isUsed)) {
    return 'custom.tokens mixes numbers with arrows.';
  }

  for (const series of [NUMBER_TOKENS, ARROW_TOKENS]) {
    const needed = series.slice(0, series.filter(isUsed).length);
    const missing = needed.find((token) => !isUsed(token));
    if (missing) return `custom.tokens has a gap: ${missing} is missing.`;
  }
  return null;
}
