import type { Card, Color } from '../cards.ts';
import type { OrderToken } from '../tokens.ts';

export type Assignment = 'DRAFT' | 'COMMANDER_DECISION' | 'COMMANDER_DISTRIBUTION';

export type Role =
  | 'WINS_NO_TRICK'
  | 'SILENT'
  | 'WINS_ONE_TRICK'
  | 'WINS_FIRST_AND_LAST'
  | 'WINS_ALL_PINK'
  | 'WINS_FIRST_FOUR'
  | 'WINS_LAST_TRICK';

/** Something that a mission adds to its tasks: a step before or during play, or an objective. */
export type Special = Readonly<
  | { kind: 'SWAP_TOKENS' }
  | { kind: 'MOVE_TOKEN' }
  | { kind: 'NOMINATE'; role: Role }
  | { kind: 'ROLE_LEFT_OF_HOLDER'; card: Card; color: Color }
  | { kind: 'DRAW_FROM_NEIGHBOR'; afterTrick: number }
  | { kind: 'WIN_WITH_VALUE'; value: number; count: number }
  | { kind: 'NO_WIN_WITH_VALUE'; value: number }
  | { kind: 'EACH_ROCKET_WINS' }
  | { kind: 'ROCKETS_IN_ORDER' }
  | { kind: 'BALANCED_TRICKS' }
  | { kind: 'COMMANDER_WINS_FIRST_AND_LAST' }
  | { kind: 'LAST_TASK_IN_FINAL_TRICK' }
>;

/** A mission is data. No logic looks at its number. */
export interface Mission {
  /** Null for a custom mission. */
  readonly number: number | null;
  readonly taskCount: number;
  /** They go on the tasks in draw order. */
  readonly tokens: readonly OrderToken[];
  /** Null without tasks. */
  readonly assignment: Assignment | null;
  readonly deadZone: boolean;
  /** The first trick before which players may communicate. */
  readonly disruption: number | null;
  readonly handover: boolean;
  readonly specials: readonly Special[];
}
