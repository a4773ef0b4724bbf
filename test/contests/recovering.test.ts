import { Player, refusalOf } from '../../harness/player.ts';
import { LOG_TABLE, STATE_TABLE } from '../../src/local/tables.ts';
import { rebuildGame } from '../../src/projector/rebuild.ts';
import { backUp, crewIn, operatorOf, restoreTo, rewritten, useWorlds } from '../support/backups.ts';
import { Contest, lose, twoCrews, writes } from '../support/contests.ts';

const newWorld = useWorlds();

const IN_AN_HOUR = { closesAt: '2030-01-01T01:00:00Z' };

test('a damaged game keeps the seed sealed, until it is mended and rebuilt', async () => {
  const { world, contest, playing, resting } = await twoCrews(await newWorld());
  const [last] = (await world.tables.entries(playing.id)).slice(-1);
  await world.tables.put(LOG_TABLE, { ...last, body: '{' });

  expect(await refusalOf(contest.close())).toMatchObject({ reason: 'LOG_UNREADABLE' });
  await world.pass(5);
  expect(await contest.read()).toMatchObject({ status: 'CLOSING', seed: null });
  expect(await resting.game()).toMatchObject({ status: 'CLOSED', contest: { isSealed: true } });

  await world.tables.put(LOG_TABLE, last);
  await rebuildGame(operatorOf(world).services, playing.id);
  await world.pass(1);

  expect(await contest.read()).toMatchObject({ status: 'CLOSED' });
  expect(await playing.game()).toMatchObject({ status: 'CLOSED', contest: { isSealed: false } });
});

test('a damaged game does not keep a job from trying another game again', async () => {
  const { world, contest, playing, resting } = await twoCrews(await newWorld(), { entries: 60 });
  const [last] = (await world.tables.entries(playing.id)).slice(-1);
  await world.tables.put(LOG_TABLE, { ...last, body: '{' });
  world.sdk.intercept(writes('ContestClosed'), () =>
    Promise.reject(new Error('The network failed.')),
  );

  await contest.close();
  await world.drain();
  expect(await resting.game()).toMatchObject({ status: 'ACTIVE' });
  await world.pass(2);

  expect(await resting.game()).toMatchObject({ status: 'CLOSED' });
});

test('a game whose log is lost is not taken for an unused code', async () => {
  const { world, contest, resting } = await twoCrews(await newWorld());
  await world.pass(5);
  await world.tables.cutLog(resting.id, 0);

  expect(await refusalOf(contest.close())).toMatchObject({ reason: 'LOG_UNREADABLE' });
  expect(await contest.read()).toMatchObject({ status: 'CLOSING', seed: null });
});

test('a rebuild closes a game again whose log went back to before the closing', async () => {
  const { world, contest, resting } = await twoCrews(await newWorld());
  const version = await resting.version();
  await contest.close();
  await world.drain();
  await world.pass(2);

  await world.tables.cutLog(resting.id, version);
  await rebuildGame(operatorOf(world).services, resting.id);
  await world.pass(1);

  expect(await resting.game()).toMatchObject({ status: 'CLOSED', contest: { isSealed: false } });
  expect(await contest.read()).toMatchObject({ status: 'CLOSED' });
});

test('no export is signed while a line of the standings is lost', async () => {
  const { world, contest, playing } = await twoCrews(await newWorld());
  await contest.close();
  await world.drain();
  const [{ pk, sk }] = await world.tables.rows('STANDING#');
  await world.tables.delete(STATE_TABLE, { pk, sk });

  expect(await refusalOf(contest.export())).toMatchObject({ code: 'UNAVAILABLE' });
  await rebuildGame(operatorOf(world).services, playing.id);
  expect((await contest.export()).join()).toContain(playing.id);
});

describe('a backup', () => {
  async function restored(backup, contest) {
    const world = await newWorld();
    expect((await restoreTo(world, backup)).faults).toEqual([]);
    const { token, id } = contest.organiser;
    return new Contest(world, new Player(world.transport, token, id), contest.made);
  }

  test('brings back the standings, the codes, the deals, the crews and the closing time', async () => {
    const { world, contest, resting } = await twoCrews(await newWorld(), IN_AN_HOUR);
    const copy = await restored(await backUp(world), contest);
    const { players } = crewIn(copy.world, resting);

    expect(await copy.standings()).toEqual(await contest.standings());
    expect(await lose(await copy.enter(3))).toEqual((await resting.game()).attempt.reveal);
    expect(await lose(crewIn(copy.world, resting))).toEqual(await lose(resting));
    expect(
      await refusalOf(players[0].mutate('createGame', { entryCode: contest.codes[3] })),
    ).toMatchObject({
      reason: 'IN_ANOTHER_CREW',
    });

    await copy.world.pass(60);
    expect(await players[0].game(resting.id)).toMatchObject({ status: 'CLOSED' });
  });

  test.each(['before', 'during'])(
    'whose contest closes %s the restore keeps the seed sealed until its games are back',
    async (when) => {
      const { world, contest, playing } = await twoCrews(await newWorld(), IN_AN_HOUR);
      if (when === 'before') await contest.close();
      const backup = await backUp(world);
      const target = await newWorld();
      target.system.advance(7200);
      const copy = new Contest(target, null, contest.made);

      let hasRows = false;
      const { reached, release } = target.sdk.hold(({ name }) => hasRows && name === 'restore');
      const restoring = restoreTo(target, backup, (step) => {
        hasRows ||= step.startsWith('Rebuilding');
      });
      await reached;
      await copy.read();
      await target.work();
      expect(await copy.read()).toMatchObject({ status: 'CLOSING', seed: null });

      release();
      await restoring;
      await target.pass(1);
      expect(await copy.read()).toMatchObject({ status: 'CLOSED' });
      expect((await crewIn(target, playing).game()).contest.isSealed).toBe(false);
    },
  );

  test('that read the games before the closing and the contest after it is closed again', async () => {
    const { world, contest, playing } = await twoCrews(await newWorld());
    const closing = { closedAt: '2030-01-01T00:00:00.000Z', isSeedOpen: true };
    const backup = await rewritten(await backUp(world), (part) =>
      part.row?.sk === 'CONTEST' ? { ...part, row: { ...part.row, ...closing } } : part,
    );

    const copy = await restored(backup, contest);
    await copy.world.pass(1);

    expect(await crewIn(copy.world, playing).game()).toMatchObject({ status: 'CLOSED' });
    expect(await copy.read()).toMatchObject({ status: 'CLOSED' });
  });
});
