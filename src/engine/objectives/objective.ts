import type { Role } from '../missions/roles.ts';
import type { Card, Color, Suit } from '../pieces/cards.ts';

/** Refers to a seat by its role, because a mission is defined before seats are known. */
export type Holder = Role | 'COMMANDER';

/** A goal of a mission other than its tasks. Stored in the log, so a shape here never changes. */
export type Objective = Readonly<
  | { kind: 'WIN_WITH_VALUE'; value: number; count: number }
  | { kind: 'NO_WIN_WITH_VALUE'; value: number }
  | { kind: 'WINS_COLOR'; holder: Holder; color: Color }
  | { kind: 'EACH_ROCKET_WINS' }
  | { kind: 'ROCKETS_IN_ORDER' }
  | { kind: 'NO_WIN_WITH_ROCKET'; holder: Holder }
  | { kind: 'BALANCED_TRICKS' }
  | { kind: 'WINS_TRICK_COUNT'; holder: Holder; count: number }
  | { kind: 'WINS_TRICKS'; holder: Holder; tricks: readonly (number | 'LAST')[]; only: boolean }
  | { kind: 'LAST_TASK_IN_FINAL_TRICK' }
  | { kind: 'BALANCED_VALUE'; value: number }
  | { kind: 'NOBODY_LEADS'; suits: readonly Suit[] }
  | { kind: 'FIRST_WINNER_STAYS_AHEAD' }
  | { kind: 'LAST_CARD'; card: Card }
>;

export type ObjectiveOf<Kind extends Objective['kind']> = Extract<Objective, { kind: Kind }>;
