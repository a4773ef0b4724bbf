import { fillHands, handSizes } from '../../../harness/cards.ts';
import { seededRandomness } from '../../../harness/chance.ts';
import { DEEP_SEA_1 } from '../../../src/engine/deep-sea/ruleset.ts';
import { PUBLISHED_RULES } from '../../../src/engine/rulesets/house-rules.ts';
import { PLANET_NINE_1 } from '../../../src/engine/rulesets/planet-nine.ts';
import { seaStarted, seaTable } from '../../support/deep-sea-table.ts';
import { TestTable, begun, custom } from '../../support/table.ts';

const hands = fillHands(['R4 R1 …', '…', '…', '…'], handSizes(4));
const numbered = (number) => ({ kind: 'LOGBOOK', number });

const command = (fields) => ({
  type: 'StartAttempt',
  mission: numbered(2),
  deal: null,
  randomness: seededRandomness(1),
  ...fields,
});

function refusalOf(table, fields) {
  const { reason, message } = table.attemptTo(command(fields));
  return `${reason}: ${message}`;
}

describe('a table', () => {
  test('may always skip in the draft, and plays without the clock unless it asks', () => {
    expect(seaTable(4).state.setup.rules).toMatchObject({ skipInDraft: true, realTime: false });
  });

  test('seats two to five players', () => {
    expect(DEEP_SEA_1.setUp({ players: 6, rules: PUBLISHED_RULES }).reason).toBe('INVALID_TABLE');
  });
});

describe('a chosen deal', () => {
  test('is for practice, and lays the tasks out in its order', () => {
    const table = seaTable(4).do(command({ deal: { hands, taskKeys: ['blue-4', 'pink-3'] } }));

    expect(table.attempt).toMatchObject({
      practice: true,
      tasks: [{ key: 'blue-4' }, { key: 'pink-3' }],
    });
    expect(table.toldTo(null)).toEqual([
      'Attempt 1 began: mission 2, for practice.',
      'The cards were dealt, and seat 0 is the captain.',
      'The crew drew the tasks "Win blue 4" and "Win pink 3".',
      'The draft of the tasks began.',
    ]);
  });

  test.each([
    [8, 0],
    [32, 4],
  ])('of mission %i need not name tasks', (number, count) => {
    const table = seaTable(4).do(command({ mission: numbered(number), deal: { hands } }));

    expect(table.attempt.tasks).toHaveLength(count);
  });

  test("of mission 32 may name the mission's tasks in any order", () => {
    const tasks = 'run-of-two no-tricks first-and-last-trick only-run-of-three';

    expect(seaStarted({ mission: 32, tasks }).attempt.tasks[0].key).toBe('run-of-two');
  });

  const OWN =
    "must be this mission's own: no-tricks, only-run-of-three, run-of-two and first-and-last-trick.";

  test.each([
    [2, 'pink-3', "must add up to the mission's difficulty of 2, not 1, at a table of 4 seats."],
    [8, 'pink-3', "must add up to the mission's difficulty of 0, not 1, at a table of 4 seats."],
    [2, 'pink-3 pink-3', 'repeats pink-3.'],
    [2, 'pink-3 rocket-3', 'holds "rocket-3", which is not the key of a task.'],
    [2, 'constructor', 'holds "constructor", which is not the key of a task.'],
    [2, 'x'.repeat(500), `holds "${'x'.repeat(54)}", which is not the key of a task.`],
    [
      3,
      'first-trick blue-4 first-two-tricks',
      'cannot all be completed, however they are assigned. Replace one of first-trick and first-two-tricks.',
    ],
    [32, 'no-tricks run-of-two', OWN],
    [32, 'no-tricks run-of-two only-run-of-three pink-3', OWN],
  ])('of mission %i is refused for the tasks %s', (number, keys, fault) => {
    const deal = { hands, taskKeys: keys.split(' ') };

    expect(refusalOf(seaTable(4), { mission: numbered(number), deal })).toBe(
      `INVALID_DEAL: deal.taskKeys ${fault}`,
    );
  });

  test('is refused if it would be dealt again', () => {
    expect(
      refusalOf(seaTable(4), {
        mission: numbered(3),
        deal: { hands, taskKeys: ['only-submarine-1'] },
      }),
    ).toBe(
      'INVALID_DEAL: deal.hands gives submarine 1 and submarine 4 to one seat, which rules out the task only-submarine-1.',
    );
  });

  test("counts all of Tonoja's cards as one hand", () => {
    const tonoja = { up: 'R1 R2', down: 'R3' };

    expect(() => seaStarted({ players: 2, tonoja, tasks: 'only-submarine-1' })).toThrow(
      'rules out the task only-submarine-1',
    );
  });

  test('is refused for faults in its hands, in the words of the edition', () => {
    expect(() =>
      seaStarted({ players: 2, captain: null, tonoja: { up: 'R4' }, tasks: 'pink-3' }),
    ).toThrow('deal.hands must give submarine 4 to a player, not to Tonoja.');
  });
});

describe('a custom mission', () => {
  test.each([
    [1, 'DRAFT', undefined, 'NORMAL'],
    [35, 'FREE', 'RAPTURE', 'RAPTURE'],
  ])('of difficulty %i under %s is for practice', (difficulty, assignment, communication, mode) => {
    const { attempt } = seaTable(4).do(
      command({ mission: custom({ difficulty, assignment, communication }) }),
    );

    expect(attempt).toMatchObject({
      practice: true,
      communication: mode,
      mission: { number: null, difficulty, assignment, scored: false },
    });
    expect(attempt.tasks.reduce((sum, task) => sum + task.difficulty, 0)).toBe(difficulty);
  });

  test.each([
    [{}, 'custom.difficulty is needed: a number from 1 to 35.'],
    [{ difficulty: 0 }, 'custom.difficulty must be from 1 to 35, not 0.'],
    [{ difficulty: 36 }, 'custom.difficulty must be from 1 to 35, not 36.'],
    [
      { difficulty: 5, assignment: 'ONE_SEAT' },
      'custom.assignment must be DRAFT or FREE in Mission Deep Sea, not ONE_SEAT.',
    ],
  ])('of %j is refused', (fields, message) => {
    expect(refusalOf(seaTable(4), { mission: custom(fields) })).toBe(`INVALID_MISSION: ${message}`);
  });
});

describe('an input of the other edition is refused by name', () => {
  const notIn =
    (title) =>
    (field, advice = 'Leave it out.') =>
      `${field} is not part of ${title}, which this game plays. ${advice}`;
  const [notInSea, notInSpace] = ['Mission Deep Sea', 'Planet Nine'].map(notIn);

  test.each(
    [
      [DEEP_SEA_1, 'challengeDeck', notInSea('rules.challengeDeck')],
      [DEEP_SEA_1, 'handoverAlways', notInSea('rules.handoverAlways')],
      [PLANET_NINE_1, 'realTime', notInSpace('rules.realTime')],
    ].map(([ruleset, rule, message]) => [rule, ruleset, message]),
  )('the house rule %s', (rule, ruleset, message) => {
    expect(
      ruleset.setUp({ players: 3, rules: { ...PUBLISHED_RULES, [rule]: true } }),
    ).toMatchObject({ reason: 'INVALID_TABLE', message });
  });

  test.each([
    [{ taskCount: 2 }, notInSea('custom.taskCount', 'Use custom.difficulty.')],
    [{ tokens: ['FIRST'] }, notInSea('custom.tokens')],
    [{ deadZone: true }, notInSea('custom.deadZone', 'Use custom.communication.')],
    [{ disruption: 2 }, notInSea('custom.disruption')],
  ])('%j in Mission Deep Sea', (fields, message) => {
    expect(refusalOf(seaTable(4), { mission: custom({ difficulty: 5, ...fields }) })).toBe(
      `INVALID_MISSION: ${message}`,
    );
  });

  test.each([
    [{ difficulty: 2 }, notInSpace('custom.difficulty', 'Use custom.taskCount.')],
    [{ communication: 'NONE' }, notInSpace('custom.communication', 'Use custom.deadZone.')],
    [
      { assignment: 'FREE' },
      'custom.assignment must be DRAFT, COMMANDER_DECISION or COMMANDER_DISTRIBUTION in Planet Nine, not FREE.',
    ],
  ])('%j in Planet Nine', (fields, message) => {
    expect(refusalOf(new TestTable(4), { mission: custom({ taskCount: 2, ...fields }) })).toBe(
      `INVALID_MISSION: ${message}`,
    );
  });

  test("a deal's tasks, and keeping them", () => {
    const deal = { hands, tasks: ['PINK_1', 'PINK_2'], taskKeys: ['no-pink'] };

    expect([
      refusalOf(seaTable(4), { deal }),
      refusalOf(new TestTable(4), { deal }),
      refusalOf(new TestTable(4), { keepTasks: true }),
    ]).toEqual([
      `INVALID_DEAL: ${notInSea('deal.tasks', 'Use deal.taskKeys.')}`,
      `INVALID_DEAL: ${notInSpace('deal.taskKeys', 'Use deal.tasks.')}`,
      `INVALID_DEAL: ${notInSpace('keepTasks')}`,
    ]);
  });

  test('a move', () => {
    const sea = seaStarted({ tasks: 'pink-3 blue-4' });
    const space = begun({ hands: ['…', '…', '…'], tasks: 'P3 B4' });

    expect([
      sea.refusalInFull(0, 'TAKE_TASK P3'),
      sea.refusalInFull(0, 'OFFER_TASK P3 1'),
      space.refusalInFull(0, 'TAKE_TASK pink-3'),
      space.refusalInFull(0, 'PREDICT predict-open 1'),
    ]).toEqual([
      `OTHER_EDITION: ${notInSea('A task in move.card', 'Use move.taskKey.')}`,
      `OTHER_EDITION: ${notInSea('move.type OFFER_TASK', 'Use one of legalMoves.')}`,
      `OTHER_EDITION: ${notInSpace('move.taskKey', 'Use move.card.')}`,
      `OTHER_EDITION: ${notInSpace('move.type PREDICT', 'Use one of legalMoves.')}`,
    ]);
  });
});
