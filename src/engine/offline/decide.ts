import type { Deal } from '../dealing/deal.ts';
import type { MissionChoice } from '../dealing/start-attempt.ts';
import * as inner from '../decide.ts';
import {
  ASSIGNMENTS,
  type Assignment,
  COMMUNICATIONS,
  type MissionCommunication,
} from '../missions/mission.ts';
import type { Move } from '../moves/move.ts';
import { type Refusal, isRefusal } from '../moves/refusal.ts';
import type { Seat } from '../pieces/seats.ts';
import { ARROW_TOKENS, NUMBER_TOKENS, type OrderToken } from '../tasks/tokens.ts';
import { checkCard, checkMove, checkOneOf, checkTaskKey } from './arguments.ts';
import { type Random, randomnessFrom } from './random.ts';
import { type Table, type TableEvent, checkSeat, eventOf, stateOf, wrapped } from './table.ts';

/** A mission that the caller defines. It is played for practice, and never enters the logbook. */
export interface CustomMission {
  /** Planet Nine needs it. */
  readonly taskCount?: number;
  /** Mission Deep Sea needs it, in place of `taskCount`. */
  readonly difficulty?: number;
  /** For Mission Deep Sea, in place of `deadZone`. */
  readonly communication?: MissionCommunication;
  /** Order tokens, placed on the tasks in the order that those are drawn. */
  readonly tokens?: readonly OrderToken[];
  /** By default the tasks are drafted. */
  readonly assignment?: Assignment;
  readonly deadZone?: boolean;
  /** Communication is blocked until just before this trick. */
  readonly disruption?: number | null;
}

interface StartAttempt {
  readonly type: 'StartAttempt';
  /**
   * The source of all the attempt's randomness, used only during this command. A chosen deal may
   * need it too.
   */
  readonly random: Random;
  /** A number from 1 to 50, or a custom mission. By default the logbook's next. */
  readonly mission?: number | CustomMission;
  /** Hands and tasks to use instead of shuffling. The attempt then counts as practice. */
  readonly deal?: Deal;
  /** In Mission Deep Sea, plays the tasks of the lost attempt at this mission again. */
  readonly keepTasks?: boolean;
}

interface MakeMove {
  readonly type: 'MakeMove';
  /** The player's own seat, even when they move for JARVIS. */
  readonly seat: Seat;
  readonly move: Move;
}

/** The engine has no clock. Send this when `mission.seconds` have passed since the tricks began. */
interface RunOutOfTime {
  readonly type: 'RunOutOfTime';
}

export type Command = StartAttempt | MakeMove | RunOutOfTime;

export interface Decision {
  /** The command's own events, followed by those that result automatically. */
  readonly events: readonly TableEvent[];
  /** The table with those events applied. */
  readonly table: Table;
}

/**
 * Applies the rules to a command. Returns a refusal if they forbid it, and throws if it is
 * malformed.
 */
export function decide(table: Table, command: Command): Decision | Refusal {
  const result = inner.decide(stateOf(table), parseCommand(table, command));
  if (isRefusal(result)) return result;
  return { events: result.events.map(eventOf), table: wrapped(result.table) };
}

function parseCommand(table: Table, command: Command): inner.Command {
  checkOneOf('command.type', command.type, ['StartAttempt', 'MakeMove', 'RunOutOfTime']);
  if (command.type === 'RunOutOfTime') return command;

  if (command.type === 'MakeMove') {
    checkSeat(table, command.seat);
    checkMove(command.move);
    return command;
  }

  checkOneOf('keepTasks', command.keepTasks ?? false, [true, false]);
  return {
    type: 'StartAttempt',
    mission: parseMission(command.mission),
    deal: command.deal ? parseDeal(command.deal) : null,
    keepTasks: command.keepTasks,
    randomness: randomnessFrom(command.random),
  };
}

function parseMission(mission: StartAttempt['mission']): MissionChoice {
  if (mission == null) return { kind: 'NEXT' };
  if (typeof mission !== 'object') return { kind: 'LOGBOOK', number: mission };

  const { taskCount, difficulty, communication, tokens = [], assignment = 'DRAFT' } = mission;
  const { deadZone = false, disruption = null } = mission;
  checkOneOf('mission.assignment', assignment, ASSIGNMENTS);
  checkOneOf('mission.communication', communication ?? 'NORMAL', COMMUNICATIONS);
  for (const token of tokens) {
    checkOneOf('Each of mission.tokens', token, [...NUMBER_TOKENS, ...ARROW_TOKENS, 'LAST']);
  }

  const custom = {
    // Plain JavaScript may give null for a field that it leaves out.
    taskCount: taskCount ?? undefined,
    difficulty: difficulty ?? undefined,
    communication: communication ?? undefined,
    tokens: [...tokens],
    assignment,
    deadZone,
    disruption,
  };
  return { kind: 'CUSTOM', custom };
}

function parseDeal({ hands, tasks = [], taskKeys = [] }: Deal): Deal {
  for (const card of hands.flat()) checkCard('Each card of deal.hands', card);
  for (const card of tasks) checkCard('Each of deal.tasks', card);
  for (const key of taskKeys) checkTaskKey('Each of deal.taskKeys', key);
  return { hands: hands.map((hand) => [...hand]), tasks, taskKeys };
}
