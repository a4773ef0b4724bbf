import { inDeckOrder } from './cards.ts';
import { type Deal, checkChosenDeal, shuffledDeal } from './deal.ts';
import { COMMANDER_CARD } from './deck.ts';
import type { AttemptEvent, TableEvent } from './events.ts';
import { isWon } from './logbook.ts';
import { MISSIONS, MISSION_COUNT } from './missions/catalog.ts';
import { type CustomMission, customMission } from './missions/custom.ts';
import type { Mission } from './missions/mission.ts';
import { type Refusal, isRefusal, refusal } from './refusal.ts';
import { RULES_VERSION } from './rules.ts';
import type { Randomness } from './shuffle.ts';
import { type Table, runningAttempt } from './table.ts';
import { checkMissionSupported } from './unsupported.ts';

export type MissionChoice = Readonly<
  { kind: 'NEXT' } | { kind: 'LOGBOOK'; number: number } | { kind: 'CUSTOM'; custom: CustomMission }
>;

export type DealSource = Readonly<
  { kind: 'SHUFFLED'; randomness: Randomness } | { kind: 'CHOSEN'; deal: Deal }
>;

export function startAttempt(
  table: Table,
  choice: MissionChoice,
  source: DealSource,
): TableEvent[] | Refusal {
  if (runningAttempt(table)) {
    return refusal('ATTEMPT_RUNNING', 'An attempt is running. Finish it or concede it first.');
  }

  const mission = chooseMission(table, choice);
  if (isRefusal(mission)) return mission;

  const chosenDeal = source.kind === 'CHOSEN';
  const refused =
    checkMissionSupported(mission, table.setup) ??
    (chosenDeal ? checkChosenDeal(table.setup, mission, source.deal) : null);
  if (refused) return refused;

  const deal = chosenDeal ? source.deal : shuffledDeal(table.setup, mission, source.randomness);
  return [
    {
      type: 'AttemptStarted',
      number: (table.attempt?.number ?? 0) + 1,
      mission,
      practice: chosenDeal || mission.number === null || isWon(table.logbook, mission.number),
      chosenDeal,
      rulesVersion: RULES_VERSION,
    },
    ...dealEvents(mission, deal),
  ];
}

/** The facts that record a deal. The verifier derives them again from the seed. */
export function dealEvents(mission: Mission, deal: Deal): AttemptEvent[] {
  const hands = deal.hands.map(inDeckOrder);
  const commander = hands.findIndex((hand) => hand.includes(COMMANDER_CARD));
  const tasks = deal.tasks.map((card, index) => ({ card, token: mission.tokens[index] ?? null }));

  return [
    { type: 'CardsDealt', hands, commander },
    { type: 'TasksDrawn', tasks },
  ];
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
