import { seededPicker } from '../../harness/chance.ts';
import { everything } from '../../harness/documents.ts';
import { useHandlers } from '../../harness/handlers.ts';
import { verifyLog } from '../../src/audit/verify-log.ts';
import { HANDS, dealOf, deepSeaCrew } from '../support/deep-sea-crew.ts';

const handlers = useHandlers();

const OFFER = `query ($id: ID!) {
  result: game(id: $id) { attempt { prompt outcome { won } } legalMoves { id label } }
}`;
const BY_ID = `mutation ($gameId: ID!, $moveId: ID!) {
  makeMove(input: { gameId: $gameId, moveId: $moveId }) { skipped }
}`;

/** A client that knows only `prompt`, `legalMoves` and `Move.id`. Gives all that it has read. */
async function playByIds(crew, seed) {
  const pick = seededPicker(seed);
  const read = [];

  for (let turns = 0; turns < 600; turns++) {
    const player = crew.players[turns % crew.players.length];
    const { attempt, legalMoves } = await player.ask(OFFER, { id: crew.id });
    read.push(attempt.prompt, ...legalMoves.map(({ label }) => label));
    if (attempt.outcome) return read;

    expect(new Set(legalMoves.map(({ id }) => id)).size).toBe(legalMoves.length);
    expect(new Set(legalMoves.map(({ label }) => label)).size).toBe(legalMoves.length);
    const moves = legalMoves.filter(({ label }) => !/concede|give up/i.test(label));
    if (moves.length > 0) await player.ask(BY_ID, { gameId: crew.id, moveId: pick(moves).id });
  }
  throw new Error('The attempt does not end.');
}

test.each([
  [2, [5, 10, 26, 28], 'TaskDrafted VolunteersFound TaskWanted WishesEnded TaskHandedOut'],
  [3, [6, 11, 19, 23], 'TasksGiven TerrainDrawn ObjectiveDecided'],
  [4, [9, 14, 25, 32], 'TaskDrafted TasksGiven TasksFailed'],
  [5, [13, 27, 50], 'Answered TaskHandedOut'],
])(
  '%i players who know only move ids play missions %j, in the words of their edition',
  async (count, missions, events) => {
    const crew = await deepSeaCrew(handlers, count);
    const sentences = [];

    for (const mission of missions) {
      await crew.start({ mission });
      sentences.push(...(await playByIds(crew, mission)));
    }

    const served = [];
    for (let afterVersion = 0, hasMore = true; hasMore; afterVersion += 200) {
      const page = await crew.players[1].history(crew.id, { afterVersion });
      served.push(...page.entries.flatMap((entry) => entry.events));
      hasMore = page.hasMore;
    }
    sentences.push(...served.map(({ summary }) => summary));

    expect(served.map((event) => event.__typename)).toEqual(
      expect.arrayContaining(events.split(' ')),
    );
    expect(sentences.filter((text) => /rocket|commander|jarvis|seat \d/i.test(text))).toEqual([]);
    expect(await verifyLog(await handlers.tables.entries(crew.id))).toMatchObject({ sound: true });
  },
);

test('a game and its invitation name their edition, and Planet Nine is the default', async () => {
  const [deep, usual] = [await deepSeaCrew(handlers, 2), await handlers.crew(2)];
  const game = await deep.game();
  const invitation = await handlers.anybody.ask(
    `{ result: invitation(inviteCode: "${game.inviteCode}") { edition } }`,
  );

  expect(game).toMatchObject({
    edition: 'DEEP_SEA',
    rules: { skipInDraft: true, realTime: false },
    seats: [{}, {}, { kind: 'JARVIS', name: 'Tonoja' }],
  });
  expect(invitation).toEqual({ edition: 'DEEP_SEA' });
  expect((await deep.game(0, 1)).edition).toBe('DEEP_SEA');
  expect(await usual.game()).toMatchObject({
    edition: 'PLANET_NINE',
    rules: { realTime: false },
    seats: [{}, {}, { name: 'JARVIS' }],
  });
});

test('a player called Tonoja cannot pass for the third hand', async () => {
  const crew = await deepSeaCrew(handlers, 2);
  await crew.players[0].mutate('updateAccount', { name: 'tonoja' });

  const { seats } = await crew.game();

  expect(seats.map(({ name }) => name)).toEqual(['tonoja (1)', 'Player 1', 'Tonoja']);
});

test('the missions and the task deck are listed without a token', async () => {
  const { missions, taskDeck, usual } = await handlers.anybody.ask(`{
    missions(edition: DEEP_SEA) ${everything('Mission')}
    taskDeck(players: 2) ${everything('TaskCard')}
    usual: missions { edition }
  }`);

  expect(missions.map(({ scored }) => scored).lastIndexOf(true)).toBe(31);
  expect(missions[13]).toMatchObject({
    communication: 'CURRENTS',
    seconds: null,
    timed: { seconds: 210, difficulty: 6, communication: 'NORMAL' },
  });
  expect(new Set(taskDeck.map(({ description }) => description)).size).toBe(96);
  expect(taskDeck.find(({ key }) => key === 'trick-sum-low')).toMatchObject({
    difficulty: 3,
    rule: { kind: 'TRICK_SUM', max: 7 },
  });
  expect(new Set(usual.map(({ edition }) => edition))).toEqual(new Set(['PLANET_NINE']));
});

describe('an attempt at all four nines', () => {
  const HANDS_WITH_NINES = ['G9 P9 B1 …', 'B9 G1 P1 …', 'Y9 G2 P2 B2 …'];

  async function play(crew, lead) {
    await crew.move(0, `PLAY_CARD ${lead}`);
    for (const seat of [1, 2]) {
      const cards = (await crew.turn(seat)).legalMoves.filter(({ type }) => type === 'PLAY_CARD');
      await crew.move(seat, cards.find(({ card }) => card === 'BLUE_9') ?? cards[0]);
    }
    return (await crew.game()).attempt;
  }

  async function dealt() {
    const crew = await deepSeaCrew(handlers, 3);
    const deal = dealOf(HANDS_WITH_NINES, [' All-9s ']);
    await crew.start({ custom: { difficulty: 4 }, deal });
    await crew.move(0, { type: 'TAKE_TASK', taskKey: 'ALL-9S\n' });
    return crew;
  }

  test('shows its progress, now and in a past view', async () => {
    const crew = await dealt();
    const before = await crew.version();
    await play(crew, 'G9');

    expect((await play(crew, 'P9')).tasks).toMatchObject([
      { key: 'all-9s', card: null, owner: 0, progress: { tallies: [{ count: 2, min: 4 }] } },
    ]);
    expect((await crew.game(1)).attempt.tasks[0].progress.summary).toMatch(/^2 of 4 /);
    expect((await crew.game(1, before)).attempt.tasks[0].progress.summary).toMatch(/^0 of 4 /);
  });

  test('is lost with the task, the trick and the cause, and can be tried again', async () => {
    const crew = await dealt();

    const lost = await play(crew, 'B1');
    const again = await crew.start({ custom: { difficulty: 4 }, keepTasks: true });

    expect(lost).toMatchObject({
      outcome: { reason: 'TASK_WON_BY_OTHER', taskKey: 'all-9s', trick: 1, seat: 1, owner: 0 },
      tasksCanBeKept: true,
      reveal: { taskKeys: ['all-9s'], tasks: [] },
    });
    expect(lost.outcome.summary).toMatch(/^Player 0 .* in trick 1: Player 1 won blue 9\.$/);
    expect(again.game.attempt.tasks).toMatchObject([{ key: 'all-9s', owner: null }]);
    expect(again.entries[0].events).toContainEqual(expect.objectContaining({ kept: true }));
  });
});

test('the logbook offers the tasks of a lost attempt, and counts the retry', async () => {
  const crew = await deepSeaCrew(handlers, 3);
  const keys = (await crew.start({ mission: 9 })).game.attempt.tasks.map(({ key }) => key);
  for (const seat of [0, 1, 2]) await crew.move(seat, 'CONCEDE');
  const offered = (await crew.game()).logbook.missions;

  const { game } = await crew.start({ mission: 9, keepTasks: true }, 2);

  expect(offered).toMatchObject([{ mission: 9, attempts: 1, lostTaskKeys: keys }]);
  expect(game.attempt.tasks.map(({ key }) => key)).toEqual(keys);
  expect(game.logbook.missions).toMatchObject([{ mission: 9, attempts: 2 }]);
});

test('the id of a prediction stands for its number', async () => {
  const crew = await deepSeaCrew(handlers, 3);
  await crew.start({ custom: { difficulty: 3 }, deal: dealOf(HANDS, ['predict-open']) });
  const { game } = await crew.move(0, { type: 'TAKE_TASK', taskKey: 'predict-open' });

  const moveId = game.legalMoves.find(({ prediction }) => prediction === 7).id;
  await crew.act(0, 'makeMove', { moveId });

  expect((await crew.game(2)).attempt.tasks).toMatchObject([{ prediction: 7 }]);
});
