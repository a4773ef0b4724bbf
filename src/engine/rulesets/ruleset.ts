import type { Attempt, Phase } from '../attempt/attempt.ts';
import type { Deal } from '../dealing/deal.ts';
import type { Randomness } from '../dealing/shuffle.ts';
import type { TaskKey } from '../deep-sea/tasks/deck.ts';
import type { AttemptEvent } from '../events/all-events.ts';
import type { CustomMission } from '../missions/custom.ts';
import type { Logbook } from '../missions/logbook.ts';
import type { Mission } from '../missions/mission.ts';
import type { MoveOf, MoveRule, MoveType } from '../moves/move.ts';
import type { Refusal } from '../moves/refusal.ts';
import type { PhaseRules, PlayRules } from '../phases/phase-rules.ts';
import type { TaskDraw } from '../tasks/task.ts';
import type { RulesetId } from './edition.ts';
import type { Setup } from './house-rules.ts';

/**
 * One version of one edition's rules. A released ruleset must never change, because audits replay
 * stored attempts with it. To make a new version, copy the last with `...` and override what
 * differs.
 */
export interface Ruleset extends RulesetId, PlayRules {
  /** The setup as a table of this edition stores it, or a refusal if it is not allowed. */
  setUp(wanted: Setup): Setup | Refusal;
  /** The logbook's missions. Mission 1 is at index 0. */
  readonly missions: readonly Mission[];
  /** One of `missions`, in the form that this table plays. */
  missionAsPlayed(setup: Setup, mission: Mission): Mission;
  customMission(setup: Setup, custom: CustomMission): Mission | Refusal;

  /** The tasks that a crew plays again if it asks to keep them. */
  tasksToKeep(
    table: { readonly logbook: Logbook; readonly attempt: Attempt | null },
    mission: Mission,
    isPractice: boolean,
  ): readonly TaskKey[] | Refusal;
  shuffledDeal(
    setup: Setup,
    mission: Mission,
    randomness: Randomness,
    keptTasks?: readonly TaskKey[],
  ): Deal;
  checkChosenDeal(setup: Setup, mission: Mission, deal: Deal): Refusal | null;
  /** A deal's tasks as the log stores them. */
  taskDraw(mission: Mission, deal: Deal): TaskDraw;
  /** Draws, at the deal, the random numbers that later play needs. */
  drawRandomness(setup: Setup, mission: Mission, randomness: Randomness): AttemptEvent[];

  readonly phases: { readonly [Name in Exclude<Phase, 'ENDED'>]?: PhaseRules };
  /** Legal moves are listed in the order of these keys. */
  readonly moves: { readonly [Type in MoveType]?: MoveRule<MoveOf<Type>> };
}
