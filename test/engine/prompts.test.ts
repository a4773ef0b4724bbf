import { legalMoves } from '../../src/engine/legal-moves.ts';
import { TestTable, begun, dealt, started } from '../support/table.ts';
import { wonBy } from '../support/trick-winners.ts';

const hands = ['P9 P5 P1 B4 -P -B …', 'P2 …', 'P3 …'];
const EIGHT_TASKS = 'P1 P2 P3 P4 P5 P6 P7 P8';

const swapping = () => begun({ mission: 23, hands, tasks: 'P1 P2 P3 P4 P5' });
const moving = () => begun({ mission: 40, hands, tasks: EIGHT_TASKS });
const deciding = () => begun({ mission: 20, hands, tasks: 'P1 P2' });
const distributing = () => begun({ mission: 24, hands, tasks: 'P1 P2 P3 P4 P5 P6' });
const handingOver = () =>
  begun({ mission: 27, hands: Array(5).fill('…'), tasks: 'P1 P2 P3' }).name(1);
const voting = () => started({ hands, tasks: 'Y1' });
const playing = (fields) => dealt({ hands, tasks: { Y1: 0 }, ...fields });
const special = (mission) => begun({ mission, hands });

describe('the prompt of a seat that is waited for, and that of a spectator', () => {
  test.each([
    ['Swap the tokens of two tasks, or skip.', 'seat 0 to decide on the order tokens', swapping],
    [
      'Move one token to a task that has none, or skip.',
      'seat 0 to decide on the order tokens',
      moving,
    ],
    [
      'How good is your hand for being the seat that must win no trick?',
      'seats 1 and 2 to answer before the commander names who must win no trick',
      () => special(5),
    ],
    [
      'Would you be the seat that must win exactly one trick, and not with a rocket?',
      'seat 2 to answer before the commander names who must win exactly one trick, and not with a rocket',
      () => special(33).move(1, 'ANSWER NO'),
    ],
    [
      'Which tricks would you rather win?',
      'seats 1 and 2 to answer before the commander names who must win the first four tricks and no other',
      () => special(50),
    ],
    [
      'Name the seat that must win the last trick and no other.',
      'seat 0 to name the seat that must win the last trick and no other',
      () => special(50).name(1),
    ],
    [
      'Would you take all the tasks, unseen?',
      'seats 1 and 2 to answer before the commander names who gets all the tasks',
      deciding,
    ],
    [
      'Would you take the task pink 1?',
      'seats 1 and 2 to answer before the commander names who gets the task pink 1',
      distributing,
    ],
    [
      'Offer one of your tasks to another seat, or skip.',
      'seat 1 to offer a task or skip',
      handingOver,
    ],
    [
      'Will you take over the task pink 2 from seat 1?',
      'seat 3 to answer the offer of the task pink 2',
      () => handingOver().move(1, 'OFFER_TASK P2 3'),
    ],
    [
      'Vote on the distress signal: shall everyone pass a card, and which way?',
      'seats 0, 1 and 2 to vote on the distress signal',
      voting,
    ],
    [
      'Choose a colour card to pass to seat 2.',
      'seats 0, 1 and 2 to choose a card to pass',
      () => voting().each('VOTE_DISTRESS', 'RIGHT ANY ANY'),
    ],
    ['Lead trick 1.', 'seat 0 to lead trick 1', playing],
    [
      'Play a card to trick 1. The suit led is pink.',
      'seat 1 to play to trick 1',
      () => playing().play('P9'),
    ],
    [
      'The lead waits for you: communicate a card, or skip.',
      'seat 2 to communicate or skip',
      () => playing().move(2, 'HOLD'),
    ],
  ])('%s', (own, awaited, tableFor) => {
    const table = tableFor();

    expect(table.seenBy(table.waitingFor[0]).prompt).toBe(own);
    expect(table.seenBy(null).prompt).toBe(`Waiting for ${awaited}.`);
  });
});

describe('the decision, which is the prompt as data', () => {
  test.each([
    [{ kind: 'SWAP_TOKENS', seats: [0] }, swapping],
    [{ kind: 'MOVE_TOKEN', seats: [0] }, moving],
    [{ kind: 'ANSWER', seats: [1, 2] }, deciding],
    [{ kind: 'ANSWER', seats: [1, 2], card: 'PINK_1' }, distributing],
    [{ kind: 'ANSWER', seats: [1, 2], role: 'WINS_NO_TRICK' }, () => special(5)],
    [
      { kind: 'CHOOSE_SEAT', seats: [0], role: 'SILENT' },
      () => begun({ mission: 11, hands, tasks: 'P1 P2 P3 P4' }),
    ],
    [{ kind: 'OFFER_TASK', seats: [1] }, handingOver],
    [{ kind: 'VOTE_DISTRESS', seats: [0, 1, 2] }, voting],
    [{ kind: 'LEAD', seats: [0], trick: 1 }, playing],
    [{ kind: 'FOLLOW', seats: [1], trick: 1, ledSuit: 'PINK' }, () => playing().play('P9')],
  ])('%j', (decision, arrange) => {
    const nothing = { role: null, card: null, taskKey: null, trick: null, ledSuit: null };

    expect(arrange().seenBy(null).decision).toEqual({ ...nothing, ...decision });
  });
});

describe('labels', () => {
  const ALWAYS = [
    'Hold the next lead until I communicate or skip',
    'Agree to give up this attempt',
  ];

  test('a seat that is not waited for can still hold and concede', () => {
    expect(swapping().labels(1)).toEqual(ALWAYS);
  });

  test('each comes with the move to send back', () => {
    expect(legalMoves(voting().state, 1).slice(-3)).toStrictEqual([
      { type: 'VOTE_DISTRESS', vote: 'ANY', label: 'Go along with the others' },
      { type: 'HOLD', label: ALWAYS[0] },
      { type: 'CONCEDE', label: ALWAYS[1] },
    ]);
  });

  test('there are none between attempts', () => {
    expect(legalMoves(new TestTable(3).state, 0)).toStrictEqual([]);
  });

  test('of tokens', () => {
    expect(swapping().labels(0)[0]).toBe('Swap the tokens of pink 1 (first) and pink 2 (second)');
    expect(moving().labels(0)[0]).toBe('Move the token of pink 1 (first) to pink 4');
    expect(moving().labels(0, 'SKIP')).toEqual(['Leave the tokens as they are']);
  });

  test('of the handover', () => {
    expect(handingOver().labels(1, 'SKIP')).toEqual(['Offer no task']);
  });

  test('of the vote', () => {
    expect(voting().labels(1)).toEqual([
      'Vote against passing cards',
      'Vote to pass left',
      'Vote to pass right',
      'Go along with the others',
      ...ALWAYS,
    ]);
  });

  test('of cards, with the hint except in a dead zone', () => {
    expect(playing().labels(0)[0]).toBe('Play pink 1');
    expect(playing().labels(0, 'COMMUNICATE').slice(0, 3)).toEqual([
      'Communicate pink 1 (lowest)',
      'Communicate pink 9 (highest)',
      'Communicate blue 4 (only)',
    ]);
    expect(playing({ deadZone: true }).labels(0, 'COMMUNICATE')[0]).toBe('Communicate pink 1');
  });
});

describe('objectives', () => {
  const described = (table) => table.attempt.objectives.map(({ description }) => description);

  test('name their seat once it is known', () => {
    const table = special(5);

    expect(table.attempt.objectives).toMatchObject([
      { description: 'The seat that is named must win no trick.', seat: null, status: 'OPEN' },
    ]);
    expect(table.name(2).attempt.objectives).toMatchObject([
      { description: 'Seat 2 must win no trick.', seat: 2, status: 'OPEN' },
    ]);
  });

  test('have no seat if they are for the whole crew', () => {
    expect(special(34).attempt.objectives.map(({ seat }) => seat)).toEqual([null, 0]);
  });

  test.each([
    [33, [1], ['Seat 1 must win exactly 1 trick.', 'Seat 1 may not win a trick with a rocket.']],
    [46, [], ['Seat 1 must win every pink card.']],
    [
      50,
      [0, 2],
      [
        'Seat 0 must win tricks 1, 2, 3 and 4, and no other.',
        'Seat 2 must win the last trick, and no other.',
      ],
    ],
  ])('of mission %i', (mission, named, descriptions) => {
    expect(described(special(mission).name(...named))).toEqual(descriptions);
  });
});

describe('an attempt that has ended has its summary for a prompt', () => {
  const SWEEP = ['P1 P2 P3 P4 P5 P6 P7 P8 P9 Y9 R1 R2 R3 R4', '…', '…'];
  const ONES = ['R3 R2 R1 …', 'P1 B1 …', 'G1 Y1 …'];

  test.each([
    [
      'The crew completed the mission in trick 1.',
      () => playing({ tasks: { P2: 0 } }).play('P9 P2 P3'),
    ],
    [
      'The crew gave up the attempt.',
      () => playing().move(0, 'CONCEDE').move(1, 'CONCEDE').move(2, 'CONCEDE'),
    ],
    ['Seat 0 won pink 9, which seat 1 had to win.', () => special(46).play('P9 P2 P3')],
    [
      'Seat 0 won a trick with pink 9, which the mission forbids.',
      () => special(16).play('P9 P2 P3'),
    ],
    [
      'Seat 2 played yellow 1 without winning, and too few colour 1s remain.',
      () => begun({ mission: 9, hands: ONES }).play('R4 P1 G1, R3 B1 Y1'),
    ],
    ['Seat 1 played rocket 3, and a higher rocket beat it.', () => wonBy('0R', { mission: 13 })],
    [
      'Seat 0 played rocket 4 before a lower rocket.',
      () => begun({ mission: 44, hands: SWEEP }).tricks('R4'),
    ],
    [
      'Rocket 1, which the mission needed, was left over in the hand of seat 0.',
      () => begun({ mission: 13, hands: SWEEP }).playOut('R1'),
    ],
    [
      'Pink 3, the task of seat 0, fell before the final trick.',
      () => dealt({ mission: 48, hands: SWEEP, tasks: { P3: 0, P1: 0, P2: 0 } }).playOut(),
    ],
    ['Seat 1 got two tricks ahead of another seat.', () => wonBy('1 1', { mission: 29 })],
    ['Seat 0 had to win trick 1, which went to pink 3.', () => wonBy('1', { mission: 34 })],
    [
      'Seat 1 won trick 2 with pink 6, and was not allowed to.',
      () => wonBy('0 1', { mission: 5, named: [1] }),
    ],
    ['Seat 1 won too few tricks.', () => begun({ mission: 33, hands: SWEEP }).name(1).playOut()],
  ])('%s', (summary, tableFor) => {
    expect(tableFor().seenBy(1)).toMatchObject({ prompt: summary, outcome: { summary } });
  });
});
