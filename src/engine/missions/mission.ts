import type { TaskKey } from '../deep-sea/tasks/deck.ts';
import type { Objective } from '../objectives/objective.ts';
import type { Card } from '../pieces/cards.ts';
import type { OrderToken } from '../tasks/tokens.ts';
import type { Answer } from './answers.ts';
import type { Role } from './roles.ts';

export const ASSIGNMENTS = [
  'DRAFT',
  'COMMANDER_DECISION',
  'COMMANDER_DISTRIBUTION',
  'DRAFT_HARDEST_FIRST',
  'DRAFT_WITHOUT_COMMANDER',
  'ONE_SEAT',
  'COMMANDER_OR_WILLING',
  'ONE_VOLUNTEER',
  'TWO_VOLUNTEERS',
  'FREE',
] as const;

export type Assignment = (typeof ASSIGNMENTS)[number];

export const COMMUNICATIONS = ['NORMAL', 'CURRENTS', 'RAPTURE', 'NONE', 'UNFAMILIAR'] as const;

/** How a mission lets the crew communicate. UNFAMILIAR draws a mode for each attempt. */
export type MissionCommunication = (typeof COMMUNICATIONS)[number];
export type CommunicationMode = Exclude<MissionCommunication, 'UNFAMILIAR'>;

/**
 * The commander gives a role to a seat that has none. If `answers` is not empty, the crew is asked
 * first.
 */
export interface Nomination {
  readonly kind: 'NOMINATE';
  readonly role: Role;
  readonly answers: readonly Answer[];
  readonly among: 'ALL_SEATS' | 'OTHER_SEATS' | 'OTHER_PLAYERS';
}

/** A special action that a mission adds before or during play. */
export type Step = Readonly<
  | Nomination
  | { kind: 'SWAP_TOKENS' }
  | { kind: 'MOVE_TOKEN' }
  | { kind: 'ROLE_LEFT_OF_HOLDER'; role: Role; card: Card }
  | { kind: 'DRAW_FROM_NEIGHBOR'; afterTrick: number }
>;

/** A mission's special rule. It is stored in the log, so existing shapes must never change. */
export type Special = Step | Objective;

/** The fields that a mission of Planet Nine lacks. */
interface DeepSeaFields {
  readonly edition?: 'DEEP_SEA';
  /** Tasks are drawn until their difficulties add up to this. */
  readonly difficulty?: number;
  /** The tasks of a mission that draws none. */
  readonly fixedTasks?: readonly TaskKey[];
  readonly communication?: MissionCommunication;
  /** The fields that replace the mission's own at a table that plays against the clock. */
  readonly timed?: Readonly<{
    seconds: number;
    difficulty?: number;
    communication?: CommunicationMode;
  }>;
  /** The time for all the tricks, if the mission is played against the clock. */
  readonly seconds?: number;
  /** Set for a mission that adds nothing to the score, and comes next only after all that do. */
  readonly unscored?: true;
}

/** A mission is data. No logic looks at its number. */
export interface Mission extends DeepSeaFields {
  /** Null for a custom mission. */
  readonly number: number | null;
  readonly taskCount: number;
  /** Order tokens, placed on the tasks in the order that those are drawn. */
  readonly tokens: readonly OrderToken[];
  /** How the tasks are assigned. Null if the mission has none. */
  readonly assignment: Assignment | null;
  readonly deadZone: boolean;
  /** Communication is blocked until just before this trick. Null if there is no disruption. */
  readonly disruption: number | null;
  readonly handover: boolean;
  readonly specials: readonly Special[];
}

const STEPS: Record<Step['kind'], true> = {
  NOMINATE: true,
  SWAP_TOKENS: true,
  MOVE_TOKEN: true,
  ROLE_LEFT_OF_HOLDER: true,
  DRAW_FROM_NEIGHBOR: true,
};

export function communicationOf({ communication, deadZone }: Mission): MissionCommunication {
  return communication ?? (deadZone ? 'CURRENTS' : 'NORMAL');
}

export function isObjective(special: Special): special is Objective {
  return !(special.kind in STEPS);
}

export function objectivesOf({ specials }: Mission): Objective[] {
  return specials.filter(isObjective);
}

type SpecialOf<Kind extends Special['kind']> = Extract<Special, { kind: Kind }>;

export function specialsOf<Kind extends Special['kind']>(
  { specials }: Mission,
  kind: Kind,
): SpecialOf<Kind>[] {
  return specials.filter((special): special is SpecialOf<Kind> => special.kind === kind);
}

export function specialOf<Kind extends Special['kind']>(
  mission: Mission,
  kind: Kind,
): SpecialOf<Kind> | undefined {
  return specialsOf(mission, kind)[0];
}
