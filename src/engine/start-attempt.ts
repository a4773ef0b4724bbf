import { type Card, inDeckOrder } from './cards.ts';
import { checkChosenDeal } from './chosen-deal.ts';
import { type Deal, shuffledDeal } from './deal.ts';
import { COMMANDER_CARD } from './deck.ts';
import { castLots } from './draw.ts';
import type { AttemptEvent, TableEvent } from './events.ts';
import { JARVIS, faceUp, hasJarvis, isJarvis, pilesOf } from './jarvis.ts';
import { isWon } from './logbook.ts';
import { MISSIONS, MISSION_COUNT } from './missions/catalog.ts';
import { type CustomMission, customMission } from './missions/custom.ts';
import { type Mission, specialsOf } from './missions/mission.ts';
import { type Refusal, isRefusal, refusal } from './refusal.ts';
import { RULES_VERSION, type Setup } from './rules.ts';
import { neighbor, ofSeat } from './seats.ts';
import type { Randomness } from './shuffle.ts';
import { type Table, runningAttempt } from './table.ts';

export type MissionChoice = Readonly<
  { kind: 'NEXT' } | { kind: 'LOGBOOK'; number: number } | { kind: 'CUSTOM'; custom: CustomMission }
>;

export interface StartCommand {
  readonly mission: MissionChoice;
  /** A chosen deal; null to shuffle. */
  readonly deal: Deal | null;
  /** A chosen deal needs it too, if its mission has a random draw. */
  readonly randomness: Randomness;
}

export function startAttempt(table: Table, command: StartCommand): TableEvent[] | Refusal {
  const { setup } = table;
  const { deal, randomness } = command;

  if (runningAttempt(table)) {
    return refusal('ATTEMPT_RUNNING', 'An attempt is running. Finish it or concede it first.');
  }

  const mission = chooseMission(table, command.mission);
  if (isRefusal(mission)) return mission;

  const refused = deal && checkChosenDeal(setup, mission, deal);
  if (refused) return refused;

  const chosenDeal = deal !== null;
  return [
    {
      type: 'AttemptStarted',
      number: (table.attempt?.number ?? 0) + 1,
      mission,
      practice: chosenDeal || mission.number === null || isWon(table.logbook, mission.number),
      chosenDeal,
      rulesVersion: RULES_VERSION,
    },
    ...dealEvents(setup, mission, deal ?? shuffledDeal(setup, mission, randomness)),
    ...castLots(setup, mission, randomness),
  ];
}

/** The facts that record a deal. The verifier derives them again from the seed. */
export function dealEvents(setup: Setup, mission: Mission, deal: Deal): AttemptEvent[] {
  const hands = deal.hands.map((hand, seat) => (isJarvis(setup, seat) ? hand : inDeckOrder(hand)));
  const holderOf = (card: Card): number => hands.findIndex((hand) => hand.includes(card));
  const events: AttemptEvent[] = [
    { type: 'CardsDealt', hands, commander: holderOf(COMMANDER_CARD) },
  ];

  if (hasJarvis(setup)) {
    events.push({ type: 'JarvisTurnedUp', cards: faceUp(pilesOf(ofSeat(hands, JARVIS))) });
  }
  if (mission.assignment !== null) {
    const tasks = deal.tasks.map((card, index) => ({ card, token: mission.tokens[index] ?? null }));
    const isHidden = mission.assignment !== 'DRAFT';
    events.push({ type: 'TasksDrawn', tasks, ...(isHidden && { faceDown: true }) });
  }
  for (const { role, card } of specialsOf(mission, 'ROLE_LEFT_OF_HOLDER')) {
    events.push({ type: 'RoleGiven', seat: neighbor(holderOf(card), 'LEFT', hands.length), role });
  }
  return events;
}

function chooseMission(table: Table, choice: MissionChoice): Mission | Refusal {
  if (choice.kind === 'CUSTOM') return customMission(table.setup, choice.custom);

  const number = choice.kind === 'LOGBOOK' ? choice.number : table.logbook.nextMission;
  if (number === null) {
    return refusal('ALL_MISSIONS_WON', 'Every mission is won. Name one to play it for practice.');
  }
  return (
    MISSIONS[number - 1] ??
    refusal('INVALID_MISSION', `mission must be from 1 to ${MISSION_COUNT}, not ${number}.`)
  );
}
