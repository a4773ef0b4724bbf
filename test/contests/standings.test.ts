import { seededPicker } from '../../harness/chance.ts';
import { everything } from '../../harness/documents.ts';
import { isLogRead } from '../../harness/sdk-spy.ts';
import { range } from '../../harness/waiting.ts';
import { useWorld } from '../../harness/world.ts';
import { MAX_ATTEMPTS, MAX_ENTRIES } from '../../src/contests/in-game/terms.ts';
import { crewResultOf } from '../../src/contests/ranking.ts';
import { totalScore } from '../../src/engine/missions/logbook.ts';
import { STATE_TABLE } from '../../src/local/tables.ts';
import { Contest, lose, stateOf, substitute, win } from '../support/contests.ts';

const world = useWorld();

async function table(contest) {
  await world.drain();
  const standings = await contest.standings();
  return standings.map(({ rank, entry, missionsWon, score }) => ({
    rank,
    entry,
    missionsWon,
    score,
  }));
}

test('crews rank by missions won, then by the lower score, and share a rank if they tie', async () => {
  const contest = await Contest.organise(world, { entries: 6 });
  const crews = [];
  for (const entry of range(1, 5)) crews.push(await contest.enter(entry));
  const [idle, retrying, signalling, quick, steady] = crews;

  await lose(retrying);
  await win(world, retrying);
  await win(world, signalling, {}, 'LEFT');
  await win(world, quick);
  await lose(quick);
  await lose(steady);
  await win(world, steady);
  await win(world, steady);
  await lose(idle);

  expect(await table(contest)).toEqual([
    { rank: 1, entry: 5, missionsWon: 2, score: 3 },
    { rank: 2, entry: 4, missionsWon: 1, score: 1 },
    { rank: 3, entry: 2, missionsWon: 1, score: 2 },
    { rank: 3, entry: 3, missionsWon: 1, score: 2 },
    { rank: 5, entry: 1, missionsWon: 0, score: 0 },
  ]);
  expect((await contest.standings())[3].attempts).toMatchObject([
    { result: 'WON', distress: true },
  ]);
});

test('attempts count at a mission that the logbook does not score', async () => {
  const contest = await Contest.organise(world, { edition: 'DEEP_SEA', missions: [33] });
  const crew = await contest.enter(1);
  await lose(crew);
  await lose(crew);
  const { table, ...game } = await stateOf(world, crew);
  const records = table.logbook.records.map((record) => ({ ...record, won: true }));
  const logbook = { ...table.logbook, records };

  expect(totalScore(logbook)).toBe(0);
  expect(crewResultOf({ ...game, table: { ...table, logbook } }).score).toBe(2);
});

test('a dummy crew shows with every deal that it saw, though it closes its game and leaves', async () => {
  const contest = await Contest.organise(world);
  const dummy = await contest.enter(3);
  await lose(dummy, { mission: 2 });
  await dummy.start({ mission: 3 });
  await world.drain();
  expect((await contest.standings())[0]).toMatchObject({
    isFinished: false,
    attempts: [{}, { result: 'RUNNING' }],
  });

  await dummy.act(0, 'closeGame');
  for (const seat of [0, 1, 2]) await dummy.act(seat, 'leaveGame');
  await world.drain();

  expect(await contest.standings()).toMatchObject([
    {
      entry: 3,
      isFinished: true,
      players: [{ name: 'Player 3.0' }, { name: 'Player 3.1' }, { name: 'Player 3.2' }],
      attempts: [
        { mission: 2, number: 1, result: 'LOST' },
        { mission: 3, number: 1, result: 'CUT_SHORT' },
      ],
    },
  ]);
});

test('a seat that changes during or between attempts is flagged, and a return is not', async () => {
  const contest = await Contest.organise(world);
  const crew = await contest.enter(1);
  const concede = async () => {
    for (const seat of [0, 1, 2]) await crew.move(seat, 'CONCEDE');
  };

  await substitute(crew, 2, await world.register('Before any deal'));
  await crew.start();
  await substitute(crew, 1, crew.players[1]);
  await concede();
  await crew.start();
  await substitute(crew, 1, await world.register('During'));
  await concede();
  await lose(crew);
  await substitute(crew, 2, await world.register('Between'));
  await lose(crew);
  await world.drain();

  const [{ attempts, seatChanged, players }] = await contest.standings();
  expect(attempts.map((attempt) => attempt.seatChanged)).toEqual([false, true, false, true]);
  expect(seatChanged).toBe(true);
  expect(players.map(({ name }) => name)).toEqual([
    'Player 1.0',
    'Player 1.1',
    'Before any deal',
    'During',
    'Between',
  ]);
});

test('a stream record that comes late or twice sets no line back', async () => {
  const contest = await Contest.organise(world);
  const crew = await contest.enter(1);
  await crew.start();
  const { reached, release } = world.sdk.hold(({ input }) =>
    input.Key?.pk?.S.startsWith('STANDING#'),
  );
  const late = world.project(crew.id, [await crew.version()]);
  await reached;

  for (const seat of [0, 1, 2]) await crew.move(seat, 'CONCEDE');
  await world.drain();
  release();
  await late;

  expect((await contest.standings())[0].attempts).toMatchObject([{ result: 'LOST' }]);
});

describe('with 200 entries', () => {
  const RULES = { distressSignal: false };

  async function fullContest() {
    const contest = await Contest.organise(world, {
      entries: MAX_ENTRIES,
      missions: [4],
      rules: RULES,
    });
    for (const entryCode of contest.codes.slice(1)) {
      const host = await world.register('Host');
      await host.ask(`mutation { createGame(input: { entryCode: "${entryCode}" }) { skipped } }`);
    }
    return contest;
  }

  /** The calls of all functions for each move, up to the one that ends the attempt. */
  async function callsOfMoves(crew) {
    await crew.start({ mission: 4 });
    const pick = seededPicker(1);
    const counts = [];

    for (let isOver = false; !isOver;) {
      const [seat] = (await crew.turn()).waitingFor;
      const moves = (await crew.turn(seat)).legalMoves.filter(({ type }) =>
        ['TAKE_TASK', 'PLAY_CARD'].includes(type),
      );
      const { attempt } = await crew.game();
      await world.drain();

      world.sdk.reset();
      isOver = (await crew.move(seat, pick(moves))).game.attempt.outcome !== null;
      await world.drain();

      const isLead = attempt.currentTrick?.plays.length === 0;
      counts.push([isOver ? 'last' : isLead ? 'lead' : 'other', world.sdk.calls.length]);
    }
    const mostFor = (kind) =>
      Math.max(...counts.flatMap(([each, calls]) => (each === kind ? calls : [])));
    return { lead: mostFor('lead'), other: mostFor('other'), last: mostFor('last') };
  }

  test('a move makes no more database calls than in any other game', async () => {
    const inContest = await callsOfMoves(await (await fullContest()).enter(1));
    const elsewhere = await callsOfMoves(await world.crew(3, RULES));

    expect(inContest.other).toBeGreaterThan(0);
    expect(inContest).toMatchObject({ lead: elsewhere.lead, other: elsewhere.other });
    expect(inContest.last).toBeLessThanOrEqual(elsewhere.last);
  });

  test('the standings read no log, and fit one response when every crew has made every attempt', async () => {
    const contest = await fullContest();
    await contest.enter(1);
    await world.drain();

    const attempt = {
      mission: 50,
      number: 200,
      result: 'CUT_SHORT',
      distress: false,
      seatChanged: false,
    };
    const attempts = Array(MAX_ATTEMPTS).fill(attempt);
    for (const row of await world.tables.rows('STANDING#')) {
      await world.tables.put(STATE_TABLE, { ...row, crewResult: { ...row.crewResult, attempts } });
    }

    world.sdk.reset();
    const query = `{ contest(id: "${contest.id}") { standings ${everything('Standing')} } }`;
    const { data } = await world.newInstance()({ query });

    expect(data.contest.standings.map((line) => line.attempts.length)).toEqual(
      Array(200).fill(200),
    );
    expect(world.sdk.calls.filter(isLogRead)).toEqual([]);
  });
});
