// The features of a hand that may be given a role, or all the tasks unseen, and of a card to pass.

import type { Attempt } from '../../../../engine/attempt/attempt.ts';
import { objectivesOf } from '../../../../engine/missions/mission.ts';
import type { Role } from '../../../../engine/missions/roles.ts';
import type { Objective } from '../../../../engine/objectives/objective.ts';
import {
  ROCKETS,
  above,
  below,
  countOf,
  countUpTo,
  highestRank,
  lowestRank,
  rankAt,
  suitAt,
} from '../../../play/bits.ts';
import type { Menu } from '../network/menu.ts';
import type { Hand, LaidTask } from './of-task.ts';

/** No role stands for all the tasks. */
const ROLES: readonly (Role | null)[] = [
  null,
  'WINS_NO_TRICK',
  'WINS_ONE_TRICK',
  'WINS_FIRST_AND_LAST',
  'WINS_FIRST_FOUR',
  'WINS_LAST_TRICK',
  'WINS_ALL_PINK',
  'SILENT',
];

export const ROLE_COUNT = ROLES.length;

const OBJECTIVES: readonly Objective['kind'][] = [
  'WIN_WITH_VALUE',
  'NO_WIN_WITH_VALUE',
  'EACH_ROCKET_WINS',
  'BALANCED_TRICKS',
];

const HAND_FEATURES = 16 + 2 * 4 * 9 + 1;

export function indexOfRole(role: Role | null | undefined): number {
  return ROLES.indexOf(role ?? null);
}

/** Each role has its own features for a hand's rockets, and for the ends of its colours. */
export function addHandForRole(menu: Menu, hand: Hand, role: number): void {
  const first = menu.group(ROLE_COUNT * HAND_FEATURES) + role * HAND_FEATURES;
  menu.activate(first + hand[ROCKETS]!);

  for (let suit = 0; suit < ROCKETS; suit++) {
    const held = hand[suit]!;
    if (held === 0) {
      menu.activate(first + HAND_FEATURES - 1);
      continue;
    }
    const ofLength = first + 16 + (Math.min(countOf(held), 4) - 1) * 18;
    menu.activate(ofLength + lowestRank(held));
    menu.activate(ofLength + 9 + highestRank(held));
  }
}

export function addPassers(menu: Menu, attempt: Attempt, seat: number, receiver: number): void {
  menu.oneOf(ROLE_COUNT, indexOfRole(attempt.roles[seat]));
  menu.oneOf(ROLE_COUNT, indexOfRole(attempt.roles[receiver]));
  menu.flag(receiver === attempt.commander);

  const kinds = objectivesOf(attempt.mission).map(({ kind }) => kind);
  for (const kind of OBJECTIVES) menu.flag(kinds.includes(kind));
}

export function addPassedCard(
  menu: Menu,
  tasks: readonly LaidTask[],
  hand: Hand,
  card: number,
  whose: (owner: number) => number,
): void {
  const held = hand[suitAt(card)]!;

  menu.oneOf(9, rankAt(card));
  menu.oneOf(16, countUpTo(3, above(held, card)) * 4 + countUpTo(3, below(held, card)));
  menu.flag(suitAt(card) === 0);
  menu.flag((held & 1) !== 0);
  menu.flag(held >> 8 !== 0);

  const ofSuit = menu.group(3 * 3 * 2);
  for (const task of tasks) {
    if (suitAt(task.card) !== suitAt(card)) continue;
    const isHeld = (held >> rankAt(task.card)) & 1;
    menu.activate(ofSuit + whose(task.owner) * 6 + (Math.sign(card - task.card) + 1) * 2 + isHeld);
  }
}
