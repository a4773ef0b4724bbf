import { playedByBots } from '../../harness/bot-crew.ts';
import { parseMove } from '../../harness/cards.ts';
import { seededPicker } from '../../harness/chance.ts';
import { range } from '../../harness/waiting.ts';
import { EFFORTS, chooseCommunication, chooseMove } from '../../src/bots/agent/choose.ts';
import { ConditionSearch } from '../../src/bots/agent/conditions/search.ts';
import { observationOf } from '../../src/bots/agent/observation.ts';
import { playerFor } from '../../src/engine/attempt/attempt.ts';
import { hintFor } from '../../src/engine/attempt/communication.ts';
import { taskCard } from '../../src/engine/deep-sea/tasks/deck.ts';
import { inDeckOrder, suitOf } from '../../src/engine/pieces/cards.ts';
import { chosen, shuffled } from './deep-sea-tables.ts';

const { QUICK } = EFFORTS;

const played = ({ state, events }, think) => playedByBots({ table: state, events }, QUICK, think);

/** Bots go along with any vote, so here somebody asks for the signal. */
const withDistress = (move) => (move?.vote ? { ...move, vote: 'RIGHT' } : move);

test.each([2, 3, 4, 5])(
  'bots play each of the 50 missions to its end at a table of %i',
  (players) => {
    const types = new Set();

    const outcomes = range(1, 50).map((mission) => {
      const seed = 50 * players + mission;
      const isLoose = seed % 7 === 0;
      const rules = {
        distressSignal: seed % 3 === 0,
        rocketsAnyTime: isLoose,
        communicateAnyTime: isLoose,
        realTime: seed % 2 === 0,
      };

      return played(shuffled({ players, mission, seed, rules }), (choose) => {
        const move = withDistress(choose());
        if (move) types.add(move.type);
        return move;
      }).table.attempt.outcome;
    });

    expect(outcomes.filter(({ won }) => won).length).toBeGreaterThan(8);
    expect([...types].sort().join(' ')).toBe(
      'ANSWER CHOOSE_SEAT COMMUNICATE GIVE_TASK PASS_CARD PLAY_CARD PREDICT SKIP TAKE_TASK VOTE_DISTRESS WANT_TASK',
    );
  },
);

describe('a bot cannot be swayed by', () => {
  /** Checks each decision against the same one in another world. Returns how many it compared. */
  function compared(table, otherWorld) {
    let count = 0;
    played(table, (choose, { observation: { seat }, table: here, events, chooser }) => {
      const move = choose();
      const there = otherWorld(here.attempt, events, seat);
      if (!there) return withDistress(move);

      const observation = observationOf({ ...here, attempt: there.attempt }, there.events, seat);
      expect(observation).toEqual(observationOf(here, events, seat));
      expect(chooser(observation, QUICK)).toEqual(move);
      count += 1;
      return withDistress(move);
    });
    return count;
  }

  test('cards that it cannot see', () => {
    const pick = seededPicker('swaps');

    /** Swaps two hidden cards of different seats, in the state and in every event. */
    function swapped(attempt, events, viewer) {
      const { hands, piles, communications, passes } = attempt;
      const seen = [
        ...piles.map(({ up }) => up),
        ...communications.map(({ card }) => card),
        ...passes,
        'ROCKET_4',
      ];
      // A swap would also change the mission, tasks or terrain that name one of these.
      const named = JSON.stringify([
        attempt.mission,
        attempt.tasks.map(({ id }) => taskCard(id)),
        events.filter(({ type }) => type === 'TerrainDrawn'),
      ]);
      const hidden = hands
        .map((hand, seat) =>
          hand.filter((card) => seat !== viewer && !seen.includes(card) && !named.includes(card)),
        )
        .filter((hand) => hand.length > 0);
      if (hidden.length < 2) return null;

      const first = pick(hidden);
      const pair = [pick(first), pick(pick(hidden.filter((hand) => hand !== first)))];
      const text = JSON.stringify({ attempt, events }).replace(
        new RegExp(pair.join('|'), 'g'),
        (card) => pair.find((other) => other !== card),
      );
      const world = JSON.parse(text);
      world.attempt.hands = world.attempt.hands.map(inDeckOrder);
      return world;
    }

    for (const mission of [3, 4, 6, 8, 9, 10, 11, 15, 17, 23, 26, 28]) {
      const table = shuffled({
        players: 2 + (mission % 4),
        mission,
        seed: mission,
        rules: { distressSignal: mission % 3 === 0 },
      });
      expect(compared(table, swapped)).toBeGreaterThan(5);
    }
  });

  test("another seat's hidden prediction", () => {
    function repredicted(attempt, events, viewer) {
      const task = attempt.tasks.find(({ id }) => id === 'predict-hidden');
      if (task.prediction === null || playerFor(attempt, task.owner) === viewer) return null;

      const prediction = (task.prediction + 1) % 5;
      return {
        attempt: {
          ...attempt,
          tasks: attempt.tasks.map((each) => (each === task ? { ...task, prediction } : each)),
        },
        events: events.map((event) => (event.hidden ? { ...event, prediction } : event)),
      };
    }

    for (const hands of [
      ['…', '…', '…'],
      ['…', '…', '…', '…'],
    ]) {
      const table = chosen({ hands, tasks: ['predict-hidden'], rules: { distressSignal: true } });
      expect(compared(table, repredicted)).toBeGreaterThan(20);
    }
  });
});

describe('a bot', () => {
  /** Asks the bot of a seat, after these moves from the deal. */
  function ask(chooser, seat, table, ...moves) {
    const events = [...table.events];
    for (const [mover, move] of moves) {
      table.do({
        type: 'MakeMove',
        seat: mover,
        move: typeof move === 'string' ? parseMove(move) : move,
      });
      events.push(...table.events);
    }
    return chooser(observationOf(table.state, events, seat), 200);
  }

  const samples = (observation) => {
    const search = new ConditionSearch(observation);
    return range(1, 200).map(() => search.sample());
  };

  const take = (taskKey) => ({ type: 'TAKE_TASK', taskKey });
  const want = (taskKey) => ({ type: 'WANT_TASK', taskKey });
  const predict = (taskKey, prediction) => ({ type: 'PREDICT', taskKey, prediction });

  // The captain also has submarine 4.
  const STRONG = 'R2 R3 P9 P8 B9 B8 G9 G8 Y9';
  const WEAK = 'P1 P2 P3 B1 B2 B3 G1 G2 Y1 Y2';
  const hands = [STRONG, WEAK, '…', '…'];

  test('drafts the task that suits its hand, and skips one that does not', () => {
    expect(ask(chooseMove, 0, chosen({ hands, tasks: ['no-tricks', 'most-tricks'] }))).toEqual(
      take('most-tricks'),
    );
    expect(ask(chooseMove, 0, chosen({ hands, tasks: ['no-tricks'] }))).toEqual({ type: 'SKIP' });
  });

  test('predicts many tricks with high cards, and few with low ones', () => {
    const table = () => chosen({ hands, tasks: ['predict-open'] });

    expect(ask(chooseMove, 0, table(), [0, take('predict-open')]).prediction).toBeGreaterThan(4);
    expect(
      ask(chooseMove, 1, table(), [0, 'SKIP'], [1, take('predict-open')]).prediction,
    ).toBeLessThan(2);
  });

  test('volunteers only with a hand that suits the tasks', () => {
    const table = chosen({
      hands: ['…', WEAK, `R1 ${STRONG}`, '…'],
      mission: 14,
      tasks: ['no-tricks', 'no-8s-9s'],
    });

    expect([1, 2].map((seat) => ask(chooseMove, seat, table).answer)).toEqual(['YES', 'NO']);
  });

  test('as captain, gives tasks that do not suit it to the seat that is willing', () => {
    const table = chosen({ hands, mission: 6, tasks: ['no-tricks', 'no-5s'] });
    const answers = [
      [1, 'ANSWER YES'],
      [2, 'ANSWER NO'],
      [3, 'ANSWER NO'],
    ];

    expect(ask(chooseMove, 0, table, ...answers)).toEqual({ type: 'CHOOSE_SEAT', seat: 1 });
  });

  describe('when the tasks are shared out', () => {
    const table = () => chosen({ hands, tasks: ['no-tricks', 'most-tricks'], assignment: 'FREE' });

    test('asks for the task that suits it, and then says that it is done', () => {
      expect(ask(chooseMove, 1, table())).toEqual(want('no-tricks'));
      expect(ask(chooseMove, 1, table(), [1, want('no-tricks')])).toEqual({ type: 'SKIP' });
    });

    test('gives a task to the seat that asked for it', () => {
      const wishes = [
        [1, want('no-tricks')],
        [1, 'SKIP'],
        [2, 'SKIP'],
        [3, 'SKIP'],
      ];

      expect(ask(chooseMove, 0, table(), ...wishes)).toEqual({
        type: 'GIVE_TASK',
        taskKey: 'no-tricks',
        seat: 1,
      });
    });
  });

  test('stays under the lead when it must win no trick', () => {
    const table = chosen({
      hands: ['G5 …', 'G4 G9 -G -R …', 'G1 G2 …', 'G3 …'],
      tasks: ['no-tricks'],
    });
    const moves = [
      [0, 'SKIP'],
      [1, take('no-tricks')],
      [0, 'PLAY_CARD G5'],
    ];

    expect(ask(chooseMove, 1, table, ...moves)).toEqual(parseMove('PLAY_CARD G4'));
  });

  test('communicates only as often as the mission allows', () => {
    const counts = ['NORMAL', 'CURRENTS', 'RAPTURE', 'NONE'].map((communication) => {
      const { table } = played(
        shuffled({ players: 4, mission: { difficulty: 8, communication }, seed: 1 }),
      );
      return table.attempt.communications.length;
    });

    expect(Math.min(counts[0], counts[1])).toBeGreaterThan(2);
    expect(counts.slice(2)).toEqual([2, 0]);
  });

  test('says nothing once a card is led', () => {
    const table = chosen({ hands, mission: 8, rules: { communicateAnyTime: true } });

    expect(ask(chooseCommunication, 1, table, [0, 'PLAY_CARD G9'])).toBeNull();
  });

  test('samples hands that fit every card that one seat has shown', () => {
    const table = chosen({
      hands: ['…', 'G7 G2 -G B5 -B …', '…', '…'],
      tasks: ['pink-3'],
      communication: 'RAPTURE',
    });
    const moves = [
      [0, take('pink-3')],
      [1, 'COMMUNICATE G7'],
      [1, 'COMMUNICATE B5'],
    ];

    for (const {
      hands: [, hand],
    } of ask(samples, 0, table, ...moves)) {
      expect(hand.filter((card) => suitOf(card) === 'BLUE')).toEqual(['BLUE_5']);
      expect([hand.includes('GREEN_7'), hintFor(hand, 'GREEN_7')]).toEqual([true, 'HIGHEST']);
    }
  });

  test('guesses several numbers for a hidden prediction, and only ones that can still come true', () => {
    const table = chosen({ hands: ['G9 …', 'G1 …', 'G2 …', 'G3 …'], tasks: ['predict-hidden'] });
    const trick = ['G9', 'G1', 'G2', 'G3'].map((card, seat) => [seat, `PLAY_CARD ${card}`]);
    const moves = [[0, take('predict-hidden')], [0, predict('predict-hidden', 0)], ...trick];

    const guesses = new Set(
      ask(samples, 1, table, ...moves).map(({ tasks }) => tasks[0].prediction),
    );

    expect(guesses.size).toBeGreaterThan(2);
    expect(Math.min(...guesses)).toBeGreaterThan(0);
  });

  test('expects a crewmate to hold cards that suit the task which it chose', () => {
    const ninesAfter = (taskKey) => {
      const table = chosen({ hands: ['…', WEAK, '…', '…'], tasks: ['at-least-three-9s', 'no-9s'] });
      const hands = ask(samples, 1, table, [0, take(taskKey)]).flatMap((sample) => sample.hands[0]);
      return hands.filter((card) => card.endsWith('9')).length;
    };

    expect(ninesAfter('at-least-three-9s')).toBeGreaterThan(1.3 * ninesAfter('no-9s'));
  });
});
