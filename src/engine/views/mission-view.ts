import { describeDeepSeaMission } from '../deep-sea/missions/describe.ts';
import type { TaskKey } from '../deep-sea/tasks/deck.ts';
import { describeMission } from '../missions/describe.ts';
import {
  type Assignment,
  type Mission,
  type MissionCommunication,
  communicationOf,
} from '../missions/mission.ts';
import { DEFAULT_EDITION, type Edition } from '../rulesets/edition.ts';
import type { OrderToken } from '../tasks/tokens.ts';
import { type SpecialView, viewSpecial } from './special-view.ts';

export interface MissionView {
  readonly edition: Edition;
  readonly number: number | null;
  readonly description: string;
  readonly specialRules: readonly SpecialView[];
  readonly taskCount: number;
  readonly difficulty: number | null;
  readonly fixedTaskKeys: readonly TaskKey[];
  readonly tokens: readonly OrderToken[];
  readonly assignment: Assignment | null;
  readonly communication: MissionCommunication;
  readonly deadZone: boolean;
  readonly disruption: number | null;
  readonly handover: boolean;
  /** The time on the clock. Null unless the mission is played against it. */
  readonly seconds: number | null;
  /** How a table that plays against the clock gets this mission. */
  readonly timed: TimedView | null;
  readonly scored: boolean;
}

export interface TimedView {
  readonly seconds: number;
  readonly difficulty: number;
  readonly communication: MissionCommunication;
}

export function viewMission(mission: Mission): MissionView {
  const { edition = DEFAULT_EDITION, difficulty, timed } = mission;
  const communication = communicationOf(mission);

  return {
    edition,
    number: mission.number,
    description:
      edition === 'DEEP_SEA' ? describeDeepSeaMission(mission) : describeMission(mission),
    specialRules: mission.specials.map(viewSpecial),
    taskCount: mission.taskCount,
    difficulty: difficulty === 0 ? null : (difficulty ?? null),
    fixedTaskKeys: mission.fixedTasks ?? [],
    tokens: mission.tokens,
    assignment: mission.assignment,
    communication,
    deadZone: mission.deadZone,
    disruption: mission.disruption,
    handover: mission.handover,
    seconds: mission.seconds ?? null,
    timed: timed ? { difficulty: difficulty ?? 0, communication, ...timed } : null,
    scored: mission.number !== null && !mission.unscored,
  };
}
