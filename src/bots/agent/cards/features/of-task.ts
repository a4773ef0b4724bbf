// The features of a task that a seat may take, give or be asked about before the first trick.

import type { Attempt } from '../../../../engine/attempt/attempt.ts';
import { hasJarvis } from '../../../../engine/pieces/jarvis.ts';
import { cardOfTask } from '../../../../engine/tasks/task.ts';
import { ARROW_TOKENS, NUMBER_TOKENS, rankIn } from '../../../../engine/tasks/tokens.ts';
import {
  ALL_RANKS,
  NONE,
  ROCKETS,
  above,
  below,
  bitOf,
  countOf,
  countUpTo,
  highestRank,
  isIn,
  numberOf,
  rankAt,
  suitAt,
} from '../../../play/bits.ts';
import type { Menu } from '../network/menu.ts';

/** A hand as one mask for each suit. For JARVIS, only its face-up cards. */
export type Hand = readonly number[];

/** The hand that a decision is about, and the other one that its player sees at a table of two. */
export interface Holding {
  readonly seat: number;
  readonly hand: Hand;
  readonly partner: Hand | null;
}

/** A task that lies face up. `number` and `arrow` are its token's place in a series, or 0. */
export interface LaidTask {
  readonly card: number;
  readonly owner: number;
  readonly number: number;
  readonly arrow: number;
  readonly isLast: boolean;
}

export function laidTasksOf({ tasks }: Attempt): LaidTask[] {
  return tasks
    .filter(({ faceDown }) => !faceDown)
    .map((task) => ({
      card: numberOf(cardOfTask(task)),
      owner: task.owner ?? NONE,
      number: rankIn(NUMBER_TOKENS, task.token),
      arrow: rankIn(ARROW_TOKENS, task.token),
      isLast: task.token === 'LAST',
    }));
}

/** The features that do not depend on the task: the table, the seat's place, and its rockets. */
export function addSeat(menu: Menu, attempt: Attempt, { seat, hand }: Holding): void {
  const { commander, hands, mission, setup, tasks } = attempt;
  let [own, left] = [0, 0];
  for (const { owner } of tasks) {
    own += Number(owner === seat);
    left += Number(owner === null);
  }

  menu.oneOf(4, setup.players - 2);
  menu.oneOf(5, (seat - commander + hands.length) % hands.length);
  menu.flag(hasJarvis(setup) && seat === hands.length - 1);
  menu.level(10, tasks.length);
  menu.level(10, left);
  menu.level(3, own);
  menu.oneOf(16, hand[ROCKETS]!);
  menu.flag(mission.specials.some(({ kind }) => kind === 'NO_WIN_WITH_VALUE'));
  menu.flag(mission.specials.some(({ kind }) => kind === 'LAST_TASK_IN_FINAL_TRICK'));
  menu.flag(mission.deadZone || mission.disruption !== null);

  const lengths = menu.group(4);
  for (let suit = 0; suit < ROCKETS; suit++)
    menu.activate(lengths + Math.min(countOf(hand[suit]!), 3));
}

export function addTask(
  menu: Menu,
  tasks: readonly LaidTask[],
  task: LaidTask,
  holding: Holding,
): void {
  const { card } = task;
  const held = holding.hand[suitAt(card)]!;
  const isHeld = Number((held & bitOf(card)) !== 0);

  menu.oneOf(18, isHeld * 9 + rankAt(card));
  menu.oneOf(
    32,
    isHeld * 16 + countUpTo(3, above(held, card)) * 4 + countUpTo(3, below(held, card)),
  );
  menu.oneOf(20, isHeld * 10 + highestRank(held) + 1);
  menu.oneOf(14, isHeld * 7 + countUpTo(6, held));
  menu.oneOf(10, isHeld * 5 + countUpTo(4, above(ALL_RANKS & ~held, card)));
  menu.oneOf(8, held >> 6);
  menu.level(10, task.isLast ? 10 : task.arrow > 0 ? 5 + task.arrow : task.number);

  addPartner(menu, card, holding);
  addOtherTasks(menu, tasks, task, holding);
}

function addPartner(menu: Menu, card: number, { hand, partner }: Holding): void {
  const group = menu.group(2 * 4 * 2 * 2);
  if (!partner) return;

  const theirs = partner[suitAt(card)]!;
  const size = Number(isIn(partner, card)) * 4 + Math.min(countOf(theirs), 3);
  const isStronger = Number(theirs > hand[suitAt(card)]!);
  menu.activate(group + size * 4 + isStronger * 2 + Number(above(theirs, card) !== 0));
}

function addOtherTasks(
  menu: Menu,
  tasks: readonly LaidTask[],
  task: LaidTask,
  { seat, hand }: Holding,
): void {
  const ofSuit = menu.group(3 * 3 * 2 * 2);
  const ordered = menu.group(3 * 3 * 2);

  for (const other of tasks) {
    if (other === task) continue;
    const whose = other.owner === NONE ? 0 : other.owner === seat ? 1 : 2;
    const order = precedes(other, task) ? 1 : precedes(task, other) ? 2 : 0;
    const kind = (whose * 3 + order) * 2 + Number(isIn(hand, other.card));

    if (suitAt(other.card) === suitAt(task.card))
      menu.activate(ofSuit + kind * 2 + Number(other.card > task.card));
    else if (order > 0 && tasks.length <= 10) menu.activate(ordered + kind);
  }
}

function precedes(one: LaidTask, other: LaidTask): boolean {
  if (one.number > 0) return other.number === 0 || other.number > one.number;
  return other.isLast || (one.arrow > 0 && other.arrow > one.arrow);
}

/** What everyone knows of a seat that may be given the task: the tasks that it already has. */
export function addReceiver(
  menu: Menu,
  tasks: readonly LaidTask[],
  task: LaidTask,
  receiver: number,
): void {
  const owned = menu.group(2 * 3 + 2);

  for (const other of tasks) {
    if (other.owner !== receiver || other === task) continue;
    const likeness = suitAt(other.card) !== suitAt(task.card) ? 0 : other.card > task.card ? 1 : 2;
    menu.activate(owned + likeness * 2 + Number(precedes(other, task) || precedes(task, other)));
  }
}
