import { refusalOf } from '../../harness/player.ts';
import { isLogWrite } from '../../harness/sdk-spy.ts';
import { useWorld } from '../../harness/world.ts';
import { Contest, lose, substitute } from '../support/contests.ts';

const world = useWorld();

const redeem = (player, entryCode, input = {}) =>
  player.mutate('createGame', { entryCode, ...input });
const join = (player, { inviteCode }) => player.mutate('joinGame', { inviteCode });
const statusOf = async (entryCode) =>
  (await world.anybody.ask(`{ result: entryInvitation(entryCode: "${entryCode}") { status } }`))
    .status;

async function lobbies(count, input) {
  const contest = await Contest.organise(world, input);
  const games = [];
  for (const code of contest.codes.slice(0, count)) {
    games.push((await redeem(await world.register('Host'), code)).game);
  }
  return { contest, games };
}

describe('an entry code', () => {
  test("starts a game on the contest's terms", async () => {
    const terms = { edition: 'DEEP_SEA', players: 4, missions: [7, 3], attemptLimit: 2 };
    const pace = { turnMinutes: 60, onExpiry: 'OPEN_SEAT' };
    const contest = await Contest.organise(world, {
      ...terms,
      pace,
      rules: { distressSignal: false },
    });
    const { game } = await redeem(await world.register('Ana'), contest.codes[2], { name: 'Owls' });

    expect(game).toMatchObject({
      name: 'Owls',
      edition: 'DEEP_SEA',
      rules: { distressSignal: false },
      pace: { ...pace, allowsTakeBacks: false },
      logbook: { nextMission: 7 },
      contest: { contestId: contest.id, entry: 3, openMissions: [7, 3], attemptLimit: 2 },
    });
    expect(game.seats).toHaveLength(4);
    expect(await contest.standings()).toMatchObject([{ entry: 3, name: 'Owls', attempts: [] }]);
  });

  test('that is used, wrong or late gets an error that says which', async () => {
    const { contest } = await lobbies(1);
    const [used, late] = contest.codes;
    const wrong = used.replace(/.$/, (digit) => (digit === '0' ? '1' : '0'));
    const ana = await world.register('Ana');
    expect([await statusOf(used), await statusOf(late)]).toEqual(['USED', 'OPEN']);

    expect(await refusalOf(redeem(ana, used))).toMatchObject({ reason: 'ENTRY_CODE_USED' });
    for (const code of [wrong, late.slice(0, -1), contest.id, 'hello']) {
      expect(await refusalOf(redeem(ana, code))).toMatchObject({
        code: 'NOT_FOUND',
        reason: 'WRONG_ENTRY_CODE',
      });
    }

    await contest.close();
    expect(await refusalOf(redeem(ana, late))).toMatchObject({
      reason: 'CONTEST_CLOSED',
      message: 'The contest closed at 2030-01-01T00:00:00.000Z.',
    });
    expect([await statusOf(used), await statusOf(late)]).toEqual(['USED', 'LATE']);
  });

  test.each([
    ['its link', (code) => `Here you go: https://crew.example/#/enter/${code}!`],
    ['a wrapped link', (code) => encodeURIComponent(`https://crew.example/#/enter/${code}`)],
    ['capitals over two lines', (code) => ` ${code.toUpperCase().replace(/(.{30})/, '$1\r\n')}`],
    ['no underscores', (code) => code.replaceAll('_', '')],
    ["Markdown's escapes", (code) => code.replaceAll('_', '\\_')],
  ])('works as %s', async (_, paste) => {
    const { codes } = await Contest.organise(world);
    const { game } = await redeem(await world.register('Ana'), paste(codes[1]));

    expect(game.contest.entry).toBe(2);
  });

  test('that is a link of another kind gets an error that names the kind', async () => {
    const contest = await Contest.organise(world);
    const { inviteCode } = await (await world.crew(3)).game();
    const ana = await world.register('Ana');

    expect((await refusalOf(redeem(ana, contest.made.contest.url))).message).toContain('standings');
    expect((await refusalOf(redeem(ana, inviteCode))).message).toContain('joinGame');
  });

  test('leads into its game again if everyone has left, but not once it has been dealt', async () => {
    const contest = await Contest.organise(world);
    const [undealt, dealt] = [await contest.enter(1), await contest.enter(2)];
    await dealt.start();
    for (const crew of [undealt, dealt])
      for (const seat of [0, 1, 2]) await crew.act(seat, 'leaveGame');
    const [first, second] = contest.codes;
    const ana = await world.register('Ana');

    expect([await statusOf(first), await statusOf(second)]).toEqual(['OPEN', 'USED']);
    expect(await refusalOf(redeem(ana, second))).toMatchObject({ reason: 'ENTRY_CODE_USED' });
    expect(await refusalOf(redeem(dealt.players[0], first))).toMatchObject({
      reason: 'IN_ANOTHER_CREW',
    });
    const again = await redeem(ana, first, { idempotencyKey: 'again' });
    expect(await redeem(ana, first, { idempotencyKey: 'again' })).toEqual(again);
    expect((await contest.standings())[0].players).toMatchObject([{ name: 'Ana' }]);
    expect(again.game).toMatchObject({
      id: undealt.id,
      mySeat: 0,
      hostSeat: 0,
    });
    expect(await statusOf(first)).toBe('USED');
  });

  test('gives its game again only to a retry with the same key', async () => {
    const { codes } = await Contest.organise(world);
    const ana = await world.register('Ana');
    const first = await redeem(ana, codes[0], { idempotencyKey: 'one' });

    expect(await redeem(ana, codes[0], { idempotencyKey: 'one' })).toEqual(first);
    expect(await refusalOf(redeem(ana, codes[0]))).toMatchObject({
      reason: 'ENTRY_CODE_USED',
      message: expect.stringContaining(first.game.id),
    });
  });

  test('goes to one of two people who race for it, and the other can use another', async () => {
    const { codes } = await Contest.organise(world);
    const [ana, ben] = [await world.register('Ana'), await world.register('Ben')];
    const { reached, release } = world.sdk.hold(isLogWrite);

    const slow = refusalOf(redeem(ana, codes[0]));
    await reached;
    await redeem(ben, codes[0]);
    release();

    expect(await slow).toMatchObject({ reason: 'ENTRY_CODE_USED' });
    expect((await redeem(ana, codes[1])).game.contest.entry).toBe(2);
  });

  test.each([
    [{ players: 4 }, 'players must be 3 in this contest.'],
    [{ edition: 'DEEP_SEA' }, 'edition must be PLANET_NINE in this contest.'],
    [{ rules: { rocketsAnyTime: true } }, "rules must be the contest's."],
    [{ pace: { allowsFreeTalk: true } }, 'The contest sets pace.allowsFreeTalk'],
    [{ continueFrom: `g_${'0'.repeat(24)}` }, 'entryCode and continueFrom do not go together'],
  ])('is not spent on %j', async (input, message) => {
    const { codes } = await Contest.organise(world);
    const ana = await world.register('Ana');

    expect((await refusalOf(redeem(ana, codes[0], input))).message).toContain(message);
    const same = { players: 3, edition: 'PLANET_NINE', rules: {} };
    expect((await redeem(ana, codes[0], same)).game.contest.entry).toBe(1);
  });

  test('is all that excuses a game from naming its players', async () => {
    expect(await refusalOf((await world.register('Ana')).mutate('createGame', {}))).toMatchObject({
      code: 'BAD_USER_INPUT',
      message: 'players is needed, unless entryCode is given.',
    });
  });
});

describe('an account', () => {
  const IN_ANOTHER = { code: 'WRONG_STATE', reason: 'IN_ANOTHER_CREW' };

  test('with a seat in one crew can neither join nor start another', async () => {
    const { contest, games } = await lobbies(2);
    const ana = await world.register('Ana');
    await join(ana, games[0]);

    expect(await refusalOf(join(ana, games[1]))).toMatchObject(IN_ANOTHER);
    expect(await refusalOf(redeem(ana, contest.codes[2]))).toMatchObject(IN_ANOTHER);
    expect(await statusOf(contest.codes[2])).toBe('OPEN');
  });

  test('can change crews until the first deal, and is then bound to the new one', async () => {
    const { games } = await lobbies(2);
    const ana = await world.register('Ana');
    await join(ana, games[0]);
    await ana.mutate('leaveGame', { gameId: games[0].id });

    expect((await join(ana, games[1])).game.mySeat).toBe(1);
    expect(await refusalOf(join(ana, games[0]))).toMatchObject(IN_ANOTHER);
  });

  test('that has seen a deal stays bound after leaving, and can come back', async () => {
    const { contest, games } = await lobbies(1);
    const crew = await contest.enter(2);
    const { game } = await crew.start();
    await crew.act(1, 'leaveGame');
    await world.pass(60);

    expect(await refusalOf(join(crew.players[1], games[0]))).toMatchObject(IN_ANOTHER);
    expect((await join(crew.players[1], game)).game.mySeat).toBe(1);
  });

  test('cannot get into a second crew while its join of the first is under way', async () => {
    const { games } = await lobbies(2);
    const ana = await world.register('Ana');
    const { reached, release } = world.sdk.hold(isLogWrite);

    const slow = join(ana, games[0]);
    await reached;
    expect(await refusalOf(join(ana, games[1]))).toMatchObject(IN_ANOTHER);
    release();

    expect((await slow).game.mySeat).toBe(1);
  });

  test('cannot use a stalled second join to return to a crew that it has changed from', async () => {
    const { games } = await lobbies(2);
    const ana = await world.register('Ana');
    const { reached, release } = world.sdk.hold(isLogWrite);

    const stalled = refusalOf(join(ana, games[0]));
    await reached;
    await join(ana, games[0]);
    await ana.mutate('leaveGame', { gameId: games[0].id });
    await join(ana, games[1]);
    release();

    expect(await stalled).toMatchObject(IN_ANOTHER);
  });

  test('whose join died can choose another crew a minute later', async () => {
    const { games } = await lobbies(2);
    const ana = await world.register('Ana');
    world.sdk.intercept(isLogWrite, () => Promise.reject(new Error('The function died.')));
    await refusalOf(join(ana, games[0]));

    world.system.advance(60);
    expect((await join(ana, games[1])).game.mySeat).toBe(1);
  });

  test('can play in two different contests', async () => {
    const [one, other] = [await lobbies(1), await lobbies(1)];
    const ana = await world.register('Ana');
    await join(ana, one.games[0]);

    expect((await join(ana, other.games[0])).game.contest.contestId).toBe(other.contest.id);
  });
});

test('a crew takes 20 people in all, and any of them again', async () => {
  const crew = await (await Contest.organise(world)).enter(1);
  await lose(crew);
  const first = crew.players[2];
  for (let count = 3; count < 20; count++) await substitute(crew, 2, await world.register('Next'));

  const game = await crew.game();
  await crew.act(2, 'leaveGame');
  expect(await refusalOf(join(await world.register('Late'), game))).toMatchObject({
    message: '20 people have had a seat in this crew, and a contest allows no more.',
  });
  expect((await join(first, game)).game.mySeat).toBe(2);
});
