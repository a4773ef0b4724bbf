import { MISSIONS } from '../../src/engine/missions/catalog.ts';
import { viewMission } from '../../src/engine/views/mission-view.ts';
import { begun } from '../support/table.ts';

const WITHOUT_DEEP_SEA = {
  edition: 'PLANET_NINE',
  difficulty: null,
  fixedTaskKeys: [],
  seconds: null,
  timed: null,
};

const TOKENS = {
  '1': 'FIRST',
  '2': 'SECOND',
  '3': 'THIRD',
  '4': 'FOURTH',
  '5': 'FIFTH',
  LAST: 'LAST',
  '>': 'ARROW_1',
  '>>': 'ARROW_2',
  '>>>': 'ARROW_3',
  '>>>>': 'ARROW_4',
};

// Number, tasks, tokens and what else applies.
const LOGBOOK = [
  [1, 1, '', ''],
  [2, 2, '', ''],
  [3, 2, '1 2', ''],
  [4, 3, '', ''],
  [5, 0, '', 'special'],
  [6, 3, '> >>', 'dead zone'],
  [7, 3, 'LAST', ''],
  [8, 3, '1 2 3', ''],
  [9, 0, '', 'special'],
  [10, 4, '', ''],
  [11, 4, '1', 'special'],
  [12, 4, 'LAST', 'special'],
  [13, 0, '', 'special'],
  [14, 4, '> >> >>>', 'dead zone'],
  [15, 4, '1 2 3 4', ''],
  [16, 0, '', 'special'],
  [17, 2, '', 'special'],
  [18, 5, '', 'disruption 2'],
  [19, 5, '1', 'disruption 3'],
  [20, 2, '', 'decision'],
  [21, 5, '1 2', 'dead zone'],
  [22, 5, '> >> >>> >>>>', ''],
  [23, 5, '1 2 3 4 5', 'special'],
  [24, 6, '', 'distribution'],
  [25, 6, '> >>', 'dead zone, handover'],
  [26, 0, '', 'special'],
  [27, 3, '', 'decision, handover'],
  [28, 6, '1 LAST', 'disruption 3, handover'],
  [29, 0, '', 'dead zone, special'],
  [30, 6, '> >> >>>', 'disruption 2, handover'],
  [31, 6, '1 2 3', 'handover'],
  [32, 7, '', 'distribution, handover'],
  [33, 0, '', 'special'],
  [34, 0, '', 'special'],
  [35, 7, '> >> >>>', 'handover'],
  [36, 7, '1 2', 'distribution, handover'],
  [37, 4, '', 'decision, handover'],
  [38, 8, '', 'disruption 3, handover'],
  [39, 8, '> >> >>>', 'dead zone, handover'],
  [40, 8, '1 2 3', 'handover, special'],
  [41, 0, '', 'special'],
  [42, 9, '', 'handover'],
  [43, 9, '', 'distribution, handover'],
  [44, 0, '', 'special'],
  [45, 9, '> >> >>>', 'handover'],
  [46, 0, '', 'special'],
  [47, 10, '', 'handover'],
  [48, 3, 'LAST', 'handover, special'],
  [49, 10, '> >> >>>', 'handover'],
  [50, 0, '', 'special'],
];

const SPECIALS = {
  5: 'The commander names another seat, which must win no trick.',
  9: 'Win 1 trick with a 1 that is not a rocket.',
  11: 'The commander names another player, who may not communicate.',
  12: 'After trick 1, a random card moves from every hand to the left.',
  13: 'Every rocket must win a trick.',
  16: 'No 9 may win a trick.',
  17: 'No 9 may win a trick.',
  23: 'The commander may first swap two tokens.',
  26: 'Win 2 tricks with a 1 that is not a rocket.',
  29: 'No seat may ever be two tricks ahead of another.',
  33: 'The commander names another seat, which must win exactly one trick, and not with a rocket.',
  34: 'No seat may ever be two tricks ahead of another. The commander must win trick 1 and the last trick.',
  40: 'The commander may first move one token to a task that has none.',
  41: 'The commander names another seat, which must win only the first and the last trick, and not with a rocket.',
  44: 'Every rocket must win a trick. The rockets must be played from the lowest up.',
  46: 'The seat left of whoever is dealt pink 9 must win every pink card.',
  48: 'The last task must be won in the final trick.',
  50: 'The commander names any seat that has no role yet, which must win the first four tricks and no other. The commander names any seat that has no role yet, which must win the last trick and no other.',
};

const TOKEN_TEXTS = {
  '1': 'A token marks the task to be done first.',
  LAST: 'A token marks the task to be done last.',
  '1 LAST': 'Tokens mark the tasks to be done first and last.',
  '1 2': 'Tokens mark the tasks to be done first and second.',
  '1 2 3': 'Tokens mark the tasks to be done first, second and third.',
  '1 2 3 4': 'Tokens mark the tasks to be done first, second, third and fourth.',
  '1 2 3 4 5': 'Tokens mark the tasks to be done first, second, third, fourth and fifth.',
  '> >>': 'Arrows fix the order among 2 tasks.',
  '> >> >>>': 'Arrows fix the order among 3 tasks.',
  '> >> >>> >>>>': 'Arrows fix the order among 4 tasks.',
};

const ASSIGNMENT_TEXTS = {
  DRAFT: 'drafted in turn',
  COMMANDER_DECISION: 'which the commander gives, unseen, to one other seat',
  COMMANDER_DISTRIBUTION: 'which the commander shares out one at a time',
};

function assignmentOf(taskCount, marks) {
  if (marks.includes('decision')) return 'COMMANDER_DECISION';
  if (marks.includes('distribution')) return 'COMMANDER_DISTRIBUTION';
  return taskCount > 0 ? 'DRAFT' : null;
}

test.each(LOGBOOK)(
  'mission %i has %i tasks, the tokens "%s" and: %s',
  (number, taskCount, tokens, marks) => {
    const assignment = assignmentOf(taskCount, marks);
    const deadZone = marks.includes('dead zone');
    const disruption = Number(/disruption (\d)/.exec(marks)?.[1]) || null;
    const handover = marks.includes('handover');

    const sentences = [
      assignment &&
        `Complete ${taskCount} ${taskCount === 1 ? 'task' : 'tasks'}, ${ASSIGNMENT_TEXTS[assignment]}.`,
      TOKEN_TEXTS[tokens],
      SPECIALS[number],
      deadZone && 'A card is communicated without its hint.',
      disruption && `Nobody may communicate until trick ${disruption - 1} is over.`,
      handover && 'With five players, one task may be handed over.',
    ];

    const { specialRules, ...mission } = viewMission(MISSIONS[number - 1]);

    expect(mission).toEqual({
      ...WITHOUT_DEEP_SEA,
      scored: true,
      communication: deadZone ? 'CURRENTS' : 'NORMAL',
      number,
      taskCount,
      tokens: tokens
        .split(' ')
        .filter(Boolean)
        .map((token) => TOKENS[token]),
      assignment,
      deadZone,
      disruption,
      handover,
      description: sentences.filter(Boolean).join(' '),
    });
    expect(specialRules.length > 0).toBe(marks.includes('special'));
  },
);

test('a custom mission does not describe a lone arrow or a disruption of 1, which ask nothing', () => {
  const table = begun({
    hands: ['…', '…', '…'],
    tasks: 'P1 P2',
    tokens: ['ARROW_1'],
    disruption: 1,
  });

  expect(table.attempt.mission).toEqual({
    ...WITHOUT_DEEP_SEA,
    scored: false,
    communication: 'NORMAL',
    number: null,
    description: 'Complete 2 tasks, drafted in turn.',
    taskCount: 2,
    tokens: ['ARROW_1'],
    assignment: 'DRAFT',
    deadZone: false,
    disruption: 1,
    handover: false,
    specialRules: [],
  });
});
