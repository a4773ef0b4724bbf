import { isLogWrite } from '../../harness/sdk-spy.ts';
import { useWorld } from '../../harness/world.ts';
import { verifyLog } from '../../src/audit/verify-log.ts';
import { ThinkerStopped } from '../../src/games/thinking/thinker.ts';
import { dealGreens, project, setTalking, withBots } from '../support/bot-games.ts';
import { order, story } from '../support/slow-crew.ts';

const world = useWorld();

const REPLIES = ['BOT CardPlayed 1 GREEN_1', 'BOT CardPlayed 2 GREEN_2'];

/** A person has led, and the job of the first of two bots is in the queue. */
async function afterTheLead() {
  const crew = await withBots(world, 1, 2);
  setTalking(world, false);
  await dealGreens(crew);
  await world.drain();
  const { version } = (await crew.move(0, 'PLAY_CARD G9')).game;
  await project(world);
  return { crew, version };
}

test.each([
  ['three bots', 3, 6],
  ['a bot and JARVIS', 1, 3],
])('one person with %s plays to the end of an attempt', async (_, bots, mission) => {
  const crew = await withBots(world, 1, bots, { rules: {} });
  await crew.start({ mission });

  for (let moves = 0; moves < 40; moves++) {
    await world.drain();
    const { waitingFor, legalMoves } = await crew.turn();
    if (waitingFor.length === 0) break;

    expect(waitingFor).toEqual([0]);
    await crew.move(
      0,
      legalMoves.find(({ type }) => !/HOLD|CONCEDE|COMMUNICATE/.test(type)),
    );
  }

  const { entries } = await crew.players[0].history(crew.id);
  const byBots = entries.filter(({ seat }) => seat > 0);
  expect((await crew.game()).attempt.phase).toBe('ENDED');
  expect(new Set(byBots.map(({ origin }) => origin))).toEqual(new Set(['BOT']));
  expect(await verifyLog(await world.tables.entries(crew.id))).toMatchObject({ sound: true });
  expect([world.logger.lines, await world.tables.rows('TIMER#')]).toEqual([[], []]);
});

test('a bot that commands plays for JARVIS', async () => {
  const crew = await withBots(world, 1, 1);
  setTalking(world, false);
  const suit = (name, count) => Array.from({ length: count }, (_, index) => `${name}_${index + 1}`);
  const hands = [
    [...suit('PINK', 9), ...suit('YELLOW', 4)],
    [...suit('BLUE', 9), ...suit('ROCKET', 4)],
    [...suit('GREEN', 9), ...suit('YELLOW', 9).slice(4)],
  ];
  await crew.start({ deal: { hands, tasks: ['PINK_1'] }, custom: { taskCount: 1 } });
  await world.drain();

  const { entries } = await crew.players[0].history(crew.id);
  expect(entries.at(-1)).toMatchObject({ origin: 'BOT', seat: 1, events: [{ seat: 2 }] });
});

describe('a job', () => {
  test('that comes again, even at the same time, moves once', async () => {
    const { crew, version } = await afterTheLead();
    const timers = world.queued.splice(0);

    await Promise.all([world.work(timers), world.work([...timers, ...timers])]);
    await world.work(timers);

    expect(await story(crew, version)).toEqual(REPLIES.slice(0, 1));
  });

  test('whose message is lost, or whose thinker is stopped, comes with the next sweep', async () => {
    const { crew, version } = await afterTheLead();
    world.queued.splice(0);
    jest.spyOn(world.thinker, 'chooseMove').mockRejectedValueOnce(new ThinkerStopped());

    await world.pass(1);
    expect([await story(crew, version), world.logger.lines.length]).toEqual([[], 0]);
    await world.pass(1);
    expect(await story(crew, version)).toEqual(REPLIES);
  });

  test('whose thinker always throws makes a legal move, and logs no card', async () => {
    const crew = await withBots(world, 1, 2);
    for (const choose of ['chooseMove', 'chooseCommunication']) {
      jest.spyOn(world.thinker, choose).mockRejectedValue(new Error('No PINK_1.'));
    }
    const { version } = (await dealGreens(crew, {})).game;

    await order(crew, 0, { preselection: { card: 'GREEN_9' } });
    await world.drain();

    expect((await story(crew, version)).filter((line) => /BOT Card/.test(line))).toEqual(REPLIES);
    expect(world.logger.lines[0]).toContain('The thinker failed');
    expect(world.logger.lines.join()).not.toMatch(/pink/i);
  });

  test('is queued once, however often orders are set meanwhile', async () => {
    const { crew } = await afterTheLead();

    for (const playForcedCards of [true, false]) {
      world.system.advance(1);
      await order(crew, 0, { playForcedCards });
    }

    expect(world.queued).toHaveLength(1);
  });

  test('makes no move for a seat that a person has taken meanwhile', async () => {
    const { crew, version } = await afterTheLead();
    const held = world.sdk.hold((call) => call.name === 'worker' && isLogWrite(call));

    const working = world.work();
    await held.reached;
    await crew.act(0, 'removePlayer', { playerId: 'bot_1' });
    await (await world.register()).mutate('joinGame', { inviteCode: crew.inviteCode });
    held.release();
    await working;
    await world.drain();

    expect(await story(crew, version)).toEqual(['PLAYER PlayerLeft 1', 'PLAYER PlayerJoined 1']);
  });

  test('makes a legal move in place of an illegal one, and logs no card', async () => {
    const { crew, version } = await afterTheLead();
    jest
      .spyOn(world.thinker, 'chooseMove')
      .mockResolvedValueOnce({ type: 'PLAY_CARD', card: 'PINK_1' });

    await world.drain();

    expect(await story(crew, version)).toEqual(REPLIES);
    expect(world.logger.lines).toEqual([expect.stringContaining('MUST_FOLLOW_SUIT')]);
    expect(world.logger.lines[0]).not.toMatch(/pink/i);
  });
});

test('the bots concede once every person has, ahead of any card', async () => {
  const crew = await withBots(world, 2, 1);
  setTalking(world, false);
  await dealGreens(crew);
  await crew.move(1, 'CONCEDE');
  await order(crew, 1, { playForcedCards: true });
  await world.drain();
  expect((await crew.game()).attempt.crew[2].conceded).toBe(false);

  await crew.move(0, 'PLAY_CARD G9');
  const { version } = (await crew.move(0, 'CONCEDE')).game;
  await world.drain();

  expect(await story(crew, version)).toEqual(['BOT Conceded 2']);
  expect((await crew.game()).attempt.outcome.reason).toBe('CONCEDED');
});

test('at a deadline the worker alone has the bot choose the move', async () => {
  const crew = await withBots(world, 3, 0, { pace: { turnMinutes: 60, onExpiry: 'MAKE_MOVE' } });
  await dealGreens(crew);
  await world.live(59);
  world.system.advance(60);
  jest.spyOn(world.thinker, 'chooseMove').mockResolvedValue({ type: 'PLAY_CARD', card: 'GREEN_6' });

  const { version } = await order(crew, 1, { distressVote: 'NO' });
  expect(await story(crew, version - 1)).toEqual(['DEADLINE TurnReminded 0']);
  await world.drain();

  expect(await story(crew, version)).toEqual(['DEADLINE DeadlinePassed 0 CardPlayed 0 GREEN_6']);
});

test('at a deadline nobody is made to ask for the distress signal', async () => {
  const pace = { turnMinutes: 60, onExpiry: 'MAKE_MOVE' };
  const crew = await withBots(world, 3, 0, { pace, rules: {} });
  await dealGreens(crew);
  for (const seat of [1, 2]) await crew.move(seat, 'VOTE_DISTRESS ANY');
  jest
    .spyOn(world.thinker, 'chooseMove')
    .mockResolvedValue({ type: 'VOTE_DISTRESS', vote: 'LEFT' });

  await world.live(61);

  expect(await story(crew, 0)).toContain('DEADLINE DeadlinePassed 0 DistressVoted 0 ANY');
});

test('a move in a game with no bot queues no job', async () => {
  const crew = await withBots(world, 3, 0);
  await dealGreens(crew);
  await crew.move(0, 'PLAY_CARD G9');

  await project(world);

  expect([world.queued, await world.tables.rows('TIMER#')]).toEqual([[], []]);
});
