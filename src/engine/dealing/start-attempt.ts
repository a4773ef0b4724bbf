import type { AttemptEvent, TableEvent } from '../events/all-events.ts';
import type { AttemptStarted } from '../events/dealing.ts';
import type { CustomMission } from '../missions/custom.ts';
import { isWon, nextMissionAmong } from '../missions/logbook.ts';
import { type Mission, specialsOf } from '../missions/mission.ts';
import { type Refusal, isRefusal, refusal } from '../moves/refusal.ts';
import { type Card, inDeckOrder } from '../pieces/cards.ts';
import { COMMANDER_CARD } from '../pieces/deck.ts';
import { JARVIS, faceUp, hasJarvis, isJarvis, pilesOf } from '../pieces/jarvis.ts';
import { neighbor, ofSeat } from '../pieces/seats.ts';
import { storedIdOf } from '../rulesets/edition.ts';
import type { Setup } from '../rulesets/house-rules.ts';
import { latestRuleset } from '../rulesets/look-up.ts';
import type { Ruleset } from '../rulesets/ruleset.ts';
import { type Table, runningAttempt } from '../table.ts';
import type { Deal } from './deal.ts';
import type { Randomness } from './shuffle.ts';

export type MissionChoice = Readonly<
  { kind: 'NEXT' } | { kind: 'LOGBOOK'; number: number } | { kind: 'CUSTOM'; custom: CustomMission }
>;

export interface StartCommand {
  readonly mission: MissionChoice;
  /** A chosen deal; null to shuffle. */
  readonly deal: Deal | null;
  /** Plays the tasks of the lost attempt before again, with new hands. */
  readonly keepTasks?: boolean;
  /** Needed even for a chosen deal, if its mission has a random draw. */
  readonly randomness: Randomness;
  /** Defaults to the newest ruleset of the table's edition. An audit passes the recorded one. */
  readonly ruleset?: Ruleset;
}

const KEPT_AND_CHOSEN = refusal(
  'INVALID_DEAL',
  'deal and keepTasks do not go together: a chosen deal names its own tasks.',
);

export function startAttempt(table: Table, command: StartCommand): TableEvent[] | Refusal {
  const { setup } = table;
  const { deal, randomness, keepTasks, ruleset = latestRuleset(table.edition) } = command;

  const started = attemptStarted(table, ruleset, command.mission, deal !== null);
  if (isRefusal(started)) return started;

  const { mission, practice } = started;
  const kept = keepTasks ? ruleset.tasksToKeep(table, mission, practice) : undefined;
  if (kept && isRefusal(kept)) return kept;

  const refused = deal && (kept ? KEPT_AND_CHOSEN : ruleset.checkChosenDeal(setup, mission, deal));
  if (refused) return refused;

  const dealt = deal ?? ruleset.shuffledDeal(setup, mission, randomness, kept);
  return [
    started,
    ...dealEvents(ruleset, setup, mission, dealt, kept !== undefined),
    ...ruleset.drawRandomness(setup, mission, randomness),
  ];
}

/** The first event of an attempt, which needs no randomness. */
export function attemptStarted(
  table: Table,
  ruleset: Ruleset,
  choice: MissionChoice,
  chosenDeal: boolean,
): AttemptStarted | Refusal {
  if (runningAttempt(table)) {
    return refusal('ATTEMPT_RUNNING', 'An attempt is running. Finish it or concede it first.');
  }

  const mission = chooseMission(table, ruleset, choice);
  if (isRefusal(mission)) return mission;

  return {
    type: 'AttemptStarted',
    number: (table.attempt?.number ?? 0) + 1,
    mission,
    practice: chosenDeal || mission.number === null || isWon(table.logbook, mission.number),
    chosenDeal,
    ...storedIdOf(ruleset),
  };
}

export function dealEvents(
  ruleset: Ruleset,
  setup: Setup,
  mission: Mission,
  deal: Deal,
  areTasksKept: boolean,
): AttemptEvent[] {
  const hands = deal.hands.map((hand, seat) => (isJarvis(setup, seat) ? hand : inDeckOrder(hand)));
  const holderOf = (card: Card): number => hands.findIndex((hand) => hand.includes(card));
  const events: AttemptEvent[] = [
    { type: 'CardsDealt', hands, commander: holderOf(COMMANDER_CARD) },
  ];

  if (hasJarvis(setup)) {
    events.push({ type: 'JarvisTurnedUp', cards: faceUp(pilesOf(ofSeat(hands, JARVIS))) });
  }
  if (mission.assignment !== null) {
    const kept = areTasksKept && { kept: true as const };
    events.push({ type: 'TasksDrawn', ...ruleset.taskDraw(mission, deal), ...kept });
  }
  for (const { role, card } of specialsOf(mission, 'ROLE_LEFT_OF_HOLDER')) {
    events.push({ type: 'RoleGiven', seat: neighbor(holderOf(card), 'LEFT', hands.length), role });
  }
  return events;
}

function chooseMission(table: Table, ruleset: Ruleset, choice: MissionChoice): Mission | Refusal {
  if (choice.kind === 'CUSTOM') return ruleset.customMission(table.setup, choice.custom);

  const { missions } = ruleset;
  const number =
    choice.kind === 'LOGBOOK' ? choice.number : nextMissionAmong(table.logbook, missions);
  if (number === null) {
    return refusal('ALL_MISSIONS_WON', 'Every mission is won. Name one to play it for practice.');
  }

  const mission = missions[number - 1];
  if (mission) return ruleset.missionAsPlayed(table.setup, mission);
  return refusal('INVALID_MISSION', `mission must be from 1 to ${missions.length}, not ${number}.`);
}
