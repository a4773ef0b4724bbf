import { refusalOf } from '../../harness/player.ts';
import { verifyLog } from '../../src/audit/verify-log.ts';
import { useWorlds } from '../support/backups.ts';
import { Contest, twoCrews, writes } from '../support/contests.ts';
import { addWebhook, order } from '../support/slow-crew.ts';

const newWorld = useWorlds();

const IN_AN_HOUR = { closesAt: '2030-01-01T01:00:00Z' };

test("the organiser's closing ends every game, and makes the standings final", async () => {
  const { world, contest, playing, resting } = await twoCrews(await newWorld());
  await resting.act(0, 'closeGame');
  world.system.advance(60);

  const closed = await contest.close();

  expect(closed).toMatchObject({ status: 'CLOSED', closedAt: '2030-01-01T00:01:00.000Z' });
  expect(await contest.standings()).toMatchObject([
    { isFinished: true, attempts: [{ result: 'CUT_SHORT' }] },
    { isFinished: true, attempts: [{ result: 'LOST' }] },
  ]);
  for (const crew of [playing, resting]) {
    expect(await crew.game()).toMatchObject({
      status: 'CLOSED',
      contest: { isSealed: false, openMissions: [] },
    });
    expect(await verifyLog(await world.tables.entries(crew.id))).toMatchObject({ sound: true });
  }

  const version = await playing.version();
  await world.pass(5);
  expect(await contest.close()).toEqual(closed);
  expect(await playing.version()).toBe(version);
});

test('the clock closes it with nobody looking, and tells the players', async () => {
  const { world, contest, resting } = await twoCrews(await newWorld(), IN_AN_HOUR);
  await addWebhook(resting.players[1], { kinds: ['YOUR_TURN'] });

  await world.pass(59);
  expect(await contest.read()).toMatchObject({ status: 'OPEN', seed: null });
  await world.pass(1);

  expect(world.network.posts.map(({ json }) => json.data.text)).toEqual([
    'Player 2.1, the contest of your game has closed. Its standings are final.',
  ]);
  expect(await contest.read()).toMatchObject({
    status: 'CLOSED',
    closedAt: '2030-01-01T01:00:00.000Z',
  });
});

test('from the closing time on nothing counts, though no job has run yet', async () => {
  const { world, contest, playing, resting } = await twoCrews(await newWorld(), IN_AN_HOUR);
  const { inviteCode } = await playing.game();
  await playing.act(2, 'leaveGame');
  const late = await world.register('Late');
  world.system.advance(3600);

  const requests = [
    () => playing.move(0, 'CONCEDE'),
    () => resting.start(),
    () => late.mutate('joinGame', { inviteCode }),
    () => late.mutate('createGame', { entryCode: contest.codes[2] }),
  ];
  for (const request of requests)
    expect(await refusalOf(request())).toMatchObject({ reason: 'CONTEST_CLOSED' });

  expect(await contest.read()).toMatchObject({ status: 'CLOSING', seed: null });
  await world.drain();
  expect(await contest.read()).toMatchObject({ status: 'CLOSED' });
});

test.each([
  ['is carried out just before the closing time', 3599, 'DistressVoted'],
  ['is not carried out from then on', 3600, 'ContestClosed'],
])('a standing order that is due %s', async (_, seconds, event) => {
  const world = await newWorld();
  const crew = await (await Contest.organise(world, { ...IN_AN_HOUR, missions: [16] })).enter(1);
  await order(crew, 0, { distressVote: 'NO' });
  await world.drain();
  const { game } = await crew.start();
  world.system.advance(seconds);

  await world.push(crew.id, game.version);

  const { entries } = await crew.players[0].history(crew.id, { afterVersion: game.version });
  expect(entries.map(({ events }) => events.at(-1).__typename)).toEqual([event]);
});

test('a large contest is closed by a job, which starts at once', async () => {
  const { world, contest, playing } = await twoCrews(await newWorld(), { entries: 200 });

  expect(await contest.close()).toMatchObject({ status: 'CLOSING' });
  await world.drain();

  expect(await contest.read()).toMatchObject({ status: 'CLOSED' });
  expect(await playing.game()).toMatchObject({ status: 'CLOSED', logbook: { nextMission: null } });
});

test('the seed stays sealed while any game is open, and a job finishes a closing that died', async () => {
  const { world, contest, playing, resting } = await twoCrews(await newWorld());
  world.sdk.intercept(
    (call) => writes('ContestClosed')(call) && call.input.Item.gameId.S === playing.id,
    () => Promise.reject(new Error('The function died.')),
  );

  expect(await refusalOf(contest.close())).toMatchObject({ code: 'UNAVAILABLE' });
  expect(await resting.game()).toMatchObject({ status: 'CLOSED', contest: { isSealed: true } });
  expect(await playing.game()).toMatchObject({ status: 'ACTIVE' });

  await world.pass(1);
  expect(await playing.game()).toMatchObject({ status: 'CLOSED', contest: { isSealed: false } });
  expect(await contest.read()).toMatchObject({ status: 'CLOSED' });
});

test('a closing waits for a game that is just being created, and includes it', async () => {
  const world = await newWorld();
  const contest = await Contest.organise(world);
  const ana = await world.register('Ana');
  const { reached, release } = world.sdk.hold(writes('ContestEntered'));

  const entering = ana.mutate('createGame', { entryCode: contest.codes[0] });
  await reached;
  expect(await contest.close()).toMatchObject({ status: 'CLOSING', seed: null });
  expect(await refusalOf(contest.export())).toMatchObject({
    message: expect.stringContaining('still closing'),
  });
  release();
  const { game } = await entering;
  await world.pass(1);

  expect(await ana.game(game.id)).toMatchObject({ status: 'CLOSED' });
  expect((await contest.export()).join()).toContain(game.id);
});

test('a game whose creation died is waited for a minute, and left out', async () => {
  const world = await newWorld();
  const contest = await Contest.organise(world);
  world.sdk.intercept(writes('ContestEntered'), () =>
    Promise.reject(new Error('The function died.')),
  );
  await refusalOf(
    (await world.register('Ana')).mutate('createGame', { entryCode: contest.codes[0] }),
  );

  await contest.close();
  await world.pass(1);

  expect(await contest.read()).toMatchObject({ status: 'CLOSED' });
  expect(await contest.standings()).toEqual([]);
});

test('a contest outlives its organiser, and still closes', async () => {
  const { world, contest, playing } = await twoCrews(await newWorld(), IN_AN_HOUR);
  const { id } = contest.organiser;
  await contest.organiser.mutate('deleteAccount', { playerId: id });
  await world.drain();

  expect(await world.tables.rows(`PLAYER#${id}`)).toEqual([]);
  await playing.move(0, 'CONCEDE');
  await world.pass(60);
  expect(await contest.read()).toMatchObject({
    status: 'CLOSED',
    organiser: { name: 'Deleted player' },
  });
});
