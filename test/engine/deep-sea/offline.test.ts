import {
  decide,
  evolve,
  legalMoves,
  missionsOf,
  newTable,
  seededRandom,
  taskDeck,
  view,
  viewEvent,
} from '../../../src/engine/index.ts';
import { checkSeaWords } from '../../support/properties.ts';

// These know the engine by its public entry alone.

const tableOf = (players, rules) => newTable({ players, edition: 'DEEP_SEA', rules });
const start = (table, options) =>
  decide(table, { type: 'StartAttempt', random: seededRandom(1), ...options });

function playUntil(isReached, started) {
  let { table } = started;
  const events = [...started.events];

  while (!isReached(view(table, null).attempt)) {
    const [seat] = view(table, null).waitingFor;
    const [move] = legalMoves(table, seat);
    const decision = decide(table, { type: 'MakeMove', seat, move });
    table = decision.table;
    events.push(...decision.events);
  }
  return { table, events };
}

const hasEnded = ({ outcome }) => outcome !== null;

test.each([2, 3, 4, 5])(
  "%i players play by the listed moves alone, in the edition's words, and the events replay",
  (players) => {
    for (const mission of [6, 12, 26]) {
      const { table, events } = playUntil(hasEnded, start(tableOf(players), { mission }));

      expect(JSON.parse(JSON.stringify(events)).reduce(evolve, tableOf(players))).toEqual(table);
      checkSeaWords([view(table, 0), events.map((event) => viewEvent(table, event, 0))]);
    }
  },
);

test('the missions and the task deck can be listed', () => {
  const hardest = (players) => taskDeck(players).find(({ key }) => key === 'all-9s').difficulty;

  expect(missionsOf('DEEP_SEA')[4]).toMatchObject({
    edition: 'DEEP_SEA',
    number: 5,
    difficulty: 5,
  });
  expect([2, 3, 4, 5].map(hardest)).toEqual([4, 4, 5, 6]);
  checkSeaWords([missionsOf('DEEP_SEA'), taskDeck(2)]);
});

test('a lost attempt can be tried again with its tasks', () => {
  const keysOf = ({ table }) => view(table, null).attempt.tasks.map((task) => task.key);
  const lost = playUntil(hasEnded, start(tableOf(4), { mission: 18 }));

  expect(keysOf(start(lost.table, { keepTasks: true, random: seededRandom(2) }))).toEqual(
    keysOf(lost),
  );
});

test('the caller says when the time has run out', () => {
  const started = start(tableOf(3, { realTime: true }), { mission: 15 });
  const { table } = playUntil(({ phase }) => phase === 'TRICKS', started);

  expect(view(decide(table, { type: 'RunOutOfTime' }).table, 0).attempt.outcome.reason).toBe(
    'TIME_UP',
  );
});

test('a custom mission may give null for a field that it leaves out', () => {
  const mission = { difficulty: 3, taskCount: null, communication: null };

  expect(view(start(tableOf(3), { mission }).table, 0).attempt.mission.description).toBe(
    'Complete tasks with a total difficulty of 3. They are drafted in turn.',
  );
});

describe('a malformed argument throws, and is named', () => {
  const move = (fields) =>
    decide(start(tableOf(3)).table, { type: 'MakeMove', seat: 0, move: fields });

  test.each([
    [
      'edition must be one of PLANET_NINE, DEEP_SEA, not "SEA".',
      () => newTable({ players: 3, edition: 'SEA' }),
    ],
    ['edition must be one of', () => missionsOf('SEA')],
    ['A game has 2 to 5 players, not 6.', () => taskDeck(6)],
    [
      'rules.challengeDeck is not part of Mission Deep Sea',
      () => tableOf(3, { challengeDeck: true }),
    ],
    [
      'mission.communication must be one of',
      () => start(tableOf(3), { mission: { difficulty: 3, communication: 'LOUD' } }),
    ],
    [
      'keepTasks must be one of true, false, not "false".',
      () => start(tableOf(3), { keepTasks: 'false' }),
    ],
    [
      'Each of deal.taskKeys must be',
      () => start(tableOf(3), { deal: { hands: [], taskKeys: ['PINK_3'] } }),
    ],
    [
      'move.taskKey must be a task\'s key such as no-pink, not "pink-4".',
      () => move({ type: 'TAKE_TASK', taskKey: 'pink-4' }),
    ],
    ['move.taskKey must be', () => move({ type: 'PREDICT', prediction: 1 })],
    [
      'either move.card or move.taskKey',
      () => move({ type: 'TAKE_TASK', taskKey: 'pink-3', card: 'PINK_3' }),
    ],
  ])('%s', (message, call) => {
    expect(call).toThrow(message);
  });
});
