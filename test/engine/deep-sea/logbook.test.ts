import { seededRandomness } from '../../../harness/chance.ts';
import { evolve } from '../../../src/engine/table.ts';
import { seaTable } from '../../support/deep-sea-table.ts';
import { custom } from '../../support/table.ts';

function command(table, mission = { kind: 'NEXT' }, fields) {
  return {
    type: 'StartAttempt',
    mission: typeof mission === 'number' ? { kind: 'LOGBOOK', number: mission } : mission,
    deal: null,
    randomness: seededRandomness(table.state.attempt?.number ?? 0),
    ...fields,
  };
}

const start = (table, mission, fields) => table.do(command(table, mission, fields));
const keep = (table, mission) => start(table, mission, { keepTasks: true });
const refusalToKeep = (table, mission, fields) =>
  table.attemptTo(command(table, mission, { keepTasks: true, ...fields }));
const keysOf = (table) => table.attempt.tasks.map((task) => task.key);

const lose = (table) => table.move(0, 'CONCEDE').move(1, 'CONCEDE').move(2, 'CONCEDE');

/** The logbook looks only at the outcome, so no cards are played. */
function win(table) {
  const outcome = { won: true, reason: 'MISSION_COMPLETE', trick: 1 };
  table.state = evolve(table.state, { type: 'AttemptEnded', outcome });
  return table;
}

describe('keeping the tasks', () => {
  const lostAt = (mission) => lose(start(seaTable(3), mission));

  test('deals new hands, assigns the same tasks afresh, and counts one more attempt', () => {
    const table = lose(start(seaTable(3), 7).draft());
    const [keys, hands] = [keysOf(table), table.state.attempt.dealt];
    expect(table.attempt).toMatchObject({
      tasksCanBeKept: true,
      reveal: { taskKeys: keys, tasks: [] },
    });
    expect(table.logbook.missions[0].lostTaskKeys).toEqual(keys);

    expect(keysOf(keep(table))).toEqual(keys);
    expect(table.state.attempt.dealt).not.toEqual(hands);
    expect(table.owners).toEqual(keys.map(() => null));
    expect(table.toldTo(null)[2]).toMatch(/^The crew kept the tasks "/);
    expect(table.attempt).toMatchObject({ practice: false, tasksCanBeKept: false });
    expect(table.logbook.missions[0].attempts).toBe(2);
  });

  test('is not the default', () => {
    const table = lostAt(7);
    const keys = keysOf(table);

    expect(keysOf(start(table))).not.toEqual(keys);
  });

  test('works after other missions were played in between', () => {
    const table = lostAt(7);
    const keys = keysOf(table);
    win(start(lose(start(table, 5)), 4));

    expect(keysOf(keep(table, 7))).toEqual(keys);
  });

  test.each([
    ['a first attempt', () => seaTable(3), 7],
    ['another mission', () => lostAt(6), 7],
    ['a mission with no tasks', () => lostAt(8), 8],
  ])('is refused for %s', (_, tableFor, mission) => {
    expect(refusalToKeep(tableFor(), mission)).toMatchObject({
      reason: 'NO_TASKS_TO_KEEP',
      message: `There are no tasks to keep. keepTasks needs a lost attempt at mission ${mission} in the logbook, with drawn tasks.`,
    });
  });

  test('ends with the win', () => {
    const table = win(start(lostAt(7)));

    expect(table.attempt.tasksCanBeKept).toBe(false);
    expect(table.logbook.missions[0].lostTaskKeys).toEqual([]);
    expect(refusalToKeep(table, 7).reason).toBe('NO_TASKS_TO_KEEP');
  });

  test('changes nothing in mission 32, whose tasks are fixed', () => {
    const table = lostAt(32);
    expect(table.attempt.tasksCanBeKept).toBe(false);

    expect(keysOf(keep(table))).toEqual(table.attempt.mission.fixedTaskKeys);
  });

  describe('of a chosen deal', () => {
    const loseChosen = (table) =>
      lose(start(table, 1, { deal: { hands: table.state.attempt.dealt, taskKeys: ['no-9s'] } }));

    test('never reaches the logbook', () => {
      const table = loseChosen(lostAt(2));

      expect(table.attempt.tasksCanBeKept).toBe(false);
      expect(refusalToKeep(table, 1).reason).toBe('NO_TASKS_TO_KEEP');
    });

    test('works for practice, once the mission is won', () => {
      const table = loseChosen(win(start(seaTable(3), 1)));

      expect(table.attempt.tasksCanBeKept).toBe(true);
      expect(keysOf(keep(table, 1))).toEqual(['no-9s']);
    });

    test('does not go with another chosen deal', () => {
      const table = lostAt(1);
      const deal = { hands: table.state.attempt.dealt, taskKeys: ['no-9s'] };

      expect(refusalToKeep(table, 1, { deal }).message).toBe(
        'deal and keepTasks do not go together: a chosen deal names its own tasks.',
      );
    });
  });

  describe('for practice', () => {
    const SIX = custom({ difficulty: 6 });

    test('takes those of the attempt just before', () => {
      const table = lostAt(SIX);
      const keys = keysOf(table);

      expect(table.attempt.tasksCanBeKept).toBe(true);
      expect(keysOf(keep(table, SIX))).toEqual(keys);
    });

    test.each([
      ['none', () => seaTable(3)],
      ['of another difficulty', () => lostAt(custom({ difficulty: 5 }))],
      ['of another assignment', () => lostAt(custom({ difficulty: 6, assignment: 'FREE' }))],
      ['at a numbered mission', () => lostAt(7)],
    ])('is refused if that attempt is %s', (_, tableFor) => {
      expect(refusalToKeep(tableFor(), SIX).message).toBe(
        'There are no tasks to keep. keepTasks needs the attempt just before to be a lost one at this custom mission, with drawn tasks.',
      );
    });
  });
});

describe('the missions after 32', () => {
  function wonThrough(last, table = seaTable(3)) {
    while (table.logbook.nextMission !== null && table.logbook.nextMission <= last)
      win(start(table));
    return table;
  }

  test('follow one by one, each a point harder, and add nothing to the score', () => {
    const table = wonThrough(32);
    expect(table.logbook).toMatchObject({ score: 32, nextMission: 33 });

    expect(start(lose(start(table))).attempt.mission).toMatchObject({
      number: 33,
      difficulty: 18,
      assignment: 'FREE',
      scored: false,
    });
    expect(start(win(table)).attempt.mission).toMatchObject({ number: 34, difficulty: 19 });

    wonThrough(50, win(table));
    expect(table.attempt.mission.difficulty).toBe(35);
    expect(table.logbook).toMatchObject({ score: 32, nextMission: null });
    expect(table.logbook.missions[32]).toMatchObject({ attempts: 2, won: true, score: 0 });
  });

  test.each([32, 40])('wait for the scored ones, even after a win at %i', (mission) => {
    expect(win(start(seaTable(3), mission)).logbook.nextMission).toBe(1);
  });
});
