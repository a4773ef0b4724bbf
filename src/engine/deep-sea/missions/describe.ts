import {
  type Assignment,
  type Mission,
  type MissionCommunication,
  objectivesOf,
} from '../../missions/mission.ts';
import { describeObjective } from '../../objectives/objectives.ts';
import { counted } from '../../wording.ts';
import { quotedTasks } from '../tasks/describe.ts';

const ASSIGNMENTS: Partial<Record<Assignment, string>> = {
  DRAFT: 'They are drafted in turn.',
  DRAFT_HARDEST_FIRST:
    'They are drafted in turn, and the captain must begin with the most difficult.',
  DRAFT_WITHOUT_COMMANDER: 'Everyone but the captain drafts them in turn.',
  ONE_SEAT: 'The captain asks the crew, and names one seat for all of them.',
  COMMANDER_OR_WILLING:
    'The captain keeps them all, or gives them to a willing seat. If they are given away, nobody may communicate after the first lead.',
  ONE_VOLUNTEER: 'One volunteer takes them all.',
  TWO_VOLUNTEERS: 'Two volunteers share them.',
  FREE: 'The crew marks its wishes, and the captain shares them out.',
};

export const COMMUNICATION_RULES: Record<MissionCommunication, string> = {
  NORMAL: 'The crew communicates as usual.',
  CURRENTS: 'Currents: a card is communicated without its hint.',
  RAPTURE:
    'Rapture of the deep: the crew shares its communications, and has two fewer than there are seats.',
  NONE: 'Nobody may communicate.',
  UNFAMILIAR: 'Unfamiliar terrain: a random card decides how the crew communicates.',
};

/** The text is made from the mission's data, so the two cannot disagree. */
export function describeDeepSeaMission(mission: Mission): string {
  const {
    difficulty,
    fixedTasks,
    assignment,
    communication = 'NORMAL',
    disruption,
    seconds,
  } = mission;

  const sentences = [
    fixedTasks && `Complete ${quotedTasks(fixedTasks)}.`,
    difficulty && `Complete tasks with a total difficulty of ${difficulty}.`,
    assignment && ASSIGNMENTS[assignment],
    ...objectivesOf(mission).map((objective) => describeObjective(objective, null)),
    communication !== 'NORMAL' && COMMUNICATION_RULES[communication],
    disruption && `Nobody may communicate until trick ${disruption - 1} is over.`,
    seconds && `Once play begins, the crew has ${duration(seconds)}.`,
  ];
  return sentences.filter(Boolean).join(' ');
}

function duration(seconds: number): string {
  const minutes = counted(Math.floor(seconds / 60), 'minute');
  return seconds % 60 === 0 ? minutes : `${minutes} and ${counted(seconds % 60, 'second')}`;
}
