import { cardName, suitName } from '../cards.ts';
import { ARROW_TOKENS, NUMBER_TOKENS, type OrderToken, rankIn } from '../tokens.ts';
import { counted, listed } from '../wording.ts';
import type { Assignment, Mission, Role, Special } from './mission.ts';

const ASSIGNMENTS: Record<Assignment, string> = {
  DRAFT: 'drafted in turn',
  COMMANDER_DECISION: 'which the commander gives, unseen, to one other seat',
  COMMANDER_DISTRIBUTION: 'which the commander shares out one at a time',
};

const DUTIES: Record<Role, string> = {
  WINS_NO_TRICK: 'must win no trick',
  SILENT: 'may not communicate',
  WINS_ONE_TRICK: 'must win exactly one trick, and not with a rocket',
  WINS_FIRST_AND_LAST: 'must win only the first and the last trick, and not with a rocket',
  WINS_ALL_PINK: 'must win every pink card',
  WINS_FIRST_FOUR: 'must win the first four tricks and no other',
  WINS_LAST_TRICK: 'must win the last trick and no other',
};

/** The text is made from the mission's data, so the two cannot disagree. */
export function describeMission(mission: Mission): string {
  const { taskCount, assignment, disruption } = mission;
  const sentences: string[] = [];

  if (assignment !== null) {
    sentences.push(`Complete ${counted(taskCount, 'task')}, ${ASSIGNMENTS[assignment]}.`);
  }
  sentences.push(...describeTokens(mission.tokens), ...mission.specials.map(describeSpecial));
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

function describeSpecial(special: Special): string {
  switch (special.kind) {
    case 'SWAP_TOKENS':
      return 'The commander may first swap two tokens.';
    case 'MOVE_TOKEN':
      return 'The commander may first move one token to a task that has none.';
    case 'NOMINATE':
      return `The commander names a seat that ${DUTIES[special.role]}.`;
    case 'ROLE_LEFT_OF_HOLDER':
      return `The seat left of whoever is dealt ${cardName(special.card)} must win every ${suitName(special.color)} card.`;
    case 'DRAW_FROM_NEIGHBOR':
      return `After trick ${special.afterTrick}, a random card moves from every hand to the left.`;
    case 'WIN_WITH_VALUE':
      return `Win ${counted(special.count, 'trick')} with a colour ${special.value}.`;
    case 'NO_WIN_WITH_VALUE':
      return `No ${special.value} may win a trick.`;
    case 'EACH_ROCKET_WINS':
      return 'Every rocket must win a trick.';
    case 'ROCKETS_IN_ORDER':
      return 'The rockets must be played from the lowest up.';
    case 'BALANCED_TRICKS':
      return 'No seat may ever be two tricks ahead of another.';
    case 'COMMANDER_WINS_FIRST_AND_LAST':
      return 'The commander must win the first and the last trick.';
    case 'LAST_TASK_IN_FINAL_TRICK':
      return 'That task must be won in the final trick.';
  }
}
