import { describeObjective } from '../objectives/objectives.ts';
import { cardName } from '../pieces/cards.ts';
import { ARROW_TOKENS, NUMBER_TOKENS, type OrderToken, rankIn } from '../tasks/tokens.ts';
import { counted, listed } from '../wording.ts';
import { type Assignment, type Mission, type Special, type Step, isObjective } from './mission.ts';
import { DUTIES } from './roles.ts';

const ASSIGNMENTS: Partial<Record<Assignment, string>> = {
  DRAFT: 'drafted in turn',
  COMMANDER_DECISION: 'which the commander gives, unseen, to one other seat',
  COMMANDER_DISTRIBUTION: 'which the commander shares out one at a time',
};

const NOMINEES = {
  ALL_SEATS: 'any seat that has no role yet, which',
  OTHER_SEATS: 'another seat, which',
  OTHER_PLAYERS: 'another player, who',
};

/** The text is made from the mission's data, so the two cannot disagree. */
export function describeMission(mission: Mission): string {
  const { taskCount, assignment, disruption } = mission;
  const sentences: string[] = [];

  if (assignment !== null) {
    sentences.push(`Complete ${counted(taskCount, 'task')}, ${ASSIGNMENTS[assignment]}.`);
  }
  sentences.push(...describeTokens(mission.tokens), ...mission.specials.flatMap(describeSpecial));
  if (mission.deadZone) sentences.push('A card is communicated without its hint.');
  if (disruption !== null && disruption > 1) {
    sentences.push(`Nobody may communicate until trick ${disruption - 1} is over.`);
  }
  if (mission.handover) sentences.push('With five players, one task may be handed over.');

  return sentences.join(' ');
}

function describeTokens(tokens: readonly OrderToken[]): string[] {
  const arrows = tokens.filter((token) => rankIn(ARROW_TOKENS, token) > 0);
  const places = [...NUMBER_TOKENS, 'LAST' as const]
    .filter((token) => tokens.includes(token))
    .map((token) => token.toLowerCase());

  const sentences: string[] = [];
  if (places.length === 1) sentences.push(`A token marks the task to be done ${listed(places)}.`);
  if (places.length > 1) sentences.push(`Tokens mark the tasks to be done ${listed(places)}.`);
  if (arrows.length > 1) sentences.push(`Arrows fix the order among ${arrows.length} tasks.`);
  return sentences;
}

function describeSpecial(special: Special): string[] {
  if (!isObjective(special)) return [describeStep(special)];

  // The step that gives a role has already said what its seat must do.
  const isOfRole = 'holder' in special && special.holder !== 'COMMANDER';
  return isOfRole ? [] : [describeObjective(special, null)];
}

function describeStep(step: Step): string {
  switch (step.kind) {
    case 'SWAP_TOKENS':
      return 'The commander may first swap two tokens.';
    case 'MOVE_TOKEN':
      return 'The commander may first move one token to a task that has none.';
    case 'NOMINATE':
      return `The commander names ${NOMINEES[step.among]} ${DUTIES[step.role]}.`;
    case 'ROLE_LEFT_OF_HOLDER':
      return `The seat left of whoever is dealt ${cardName(step.card)} ${DUTIES[step.role]}.`;
    case 'DRAW_FROM_NEIGHBOR':
      return `After trick ${step.afterTrick}, a random card moves from every hand to the left.`;
  }
}
