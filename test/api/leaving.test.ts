import { refusalOf } from '../../harness/player.ts';
import { useService } from '../support/service.ts';

const service = useService();

const eventsOf = ({ entries }) => entries.flatMap(({ events }) => events);
const remove = (crew, seat, target, fields = {}) =>
  crew.act(seat, 'removePlayer', { playerId: crew.players[target].id, ...fields });

async function playingCrew() {
  const crew = await service.crew(3, { distressSignal: false });
  await crew.deal(['G9 …', 'G1 …', 'G2 …'], 'P1 G2');
  const { game } = await crew.move(0, 'TAKE_TASK P1');
  return { crew, join: (player) => player.mutate('joinGame', { inviteCode: game.inviteCode }) };
}

describe('a seat that is left', () => {
  test('keeps its hand and tasks for a newcomer, and the others play on meanwhile', async () => {
    const { crew, join } = await playingCrew();
    const before = (await crew.game(1)).attempt;

    expect(await crew.act(1, 'leaveGame')).toEqual({ gameId: crew.id, version: 6, cause: 'LEFT' });
    expect((await crew.move(0, 'PLAY_CARD G9')).game).toMatchObject({
      status: 'ACTIVE',
      waitingFor: [1],
      seats: [{}, { player: null }, {}],
    });

    crew.players[1] = await service.register();
    expect((await join(crew.players[1])).game).toMatchObject({
      mySeat: 1,
      attempt: { hand: before.hand, tasks: before.tasks },
    });
    expect((await crew.move(1, 'PLAY_CARD G1')).game.waitingFor).toEqual([2]);
  });

  test('between attempts makes the game a lobby again, and any free seat may be taken', async () => {
    const { crew, join } = await playingCrew();
    for (const seat of [0, 1, 2]) await crew.move(seat, 'CONCEDE');
    await crew.act(1, 'leaveGame');
    await crew.act(2, 'leaveGame');

    expect((await crew.game()).status).toBe('LOBBY');
    expect(await refusalOf(crew.start())).toMatchObject({ reason: 'SEATS_FREE' });
    expect((await join(crew.players[2])).game.mySeat).toBe(1);
  });
});

describe('someone who has left', () => {
  test('gets NOT_FOUND for the present, the past, a move and a repeat', async () => {
    const { crew } = await playingCrew();
    const hold = () => crew.move(1, 'HOLD', { idempotencyKey: 'hold' });
    await hold();

    await crew.act(1, 'leaveGame');

    const requests = [
      crew.game(1),
      crew.game(1, 4),
      crew.players[1].history(crew.id),
      hold(),
      crew.act(1, 'leaveGame'),
    ];
    for (const refusal of await Promise.all(requests.map(refusalOf)))
      expect(refusal.code).toBe('NOT_FOUND');
  });

  test.each([
    ['by leaving', (crew) => crew.act(1, 'leaveGame')],
    ['by removal', (crew) => remove(crew, 0, 1)],
  ])('%s is pushed nothing more, and is told why', async (_, depart) => {
    const { crew } = await playingCrew();
    const [stayer, leaver] = [0, 1].map((seat) =>
      service.watch(crew.players[seat], { gameId: crew.id }),
    );
    await Promise.all([stayer.reach(5), leaver.reach(5)]);
    await service.runtime.settled();

    await depart(crew);
    await crew.move(0, 'PLAY_CARD G9');
    await stayer.reach(7);

    expect(await leaver.refusal()).toMatchObject({ code: 'NOT_FOUND' });
    expect([leaver.versions, stayer.versions]).toEqual([[], [6, 7]]);
  });

  test('returns to their own seat, not to the lowest free one', async () => {
    const { crew, join } = await playingCrew();
    await crew.act(1, 'leaveGame');
    await crew.act(2, 'leaveGame');

    expect((await join(crew.players[2])).game.mySeat).toBe(2);
  });

  test('cannot come back to see a second hand, until the attempt has ended', async () => {
    const { crew, join } = await playingCrew();
    const [, leaver] = crew.players;
    await crew.act(1, 'leaveGame');
    await crew.act(2, 'leaveGame');
    crew.players[1] = await service.register();
    await join(crew.players[1]);

    expect(await refusalOf(join(leaver))).toMatchObject({
      code: 'WRONG_STATE',
      reason: 'FORMER_SEAT_TAKEN',
    });

    for (const seat of [0, 1]) await crew.move(seat, 'CONCEDE');
    expect((await join(leaver)).game.mySeat).toBe(2);
  });
});

describe('conceding with a free seat', () => {
  test('ends the attempt when the last player who had not conceded leaves', async () => {
    const { crew } = await playingCrew();
    for (const seat of [0, 1]) await crew.move(seat, 'CONCEDE');

    await crew.act(2, 'leaveGame');

    expect((await crew.game()).attempt).toMatchObject({
      outcome: { reason: 'CONCEDED' },
      lastVersion: 8,
    });
  });

  test("does not bind a newcomer to the seat's earlier concession", async () => {
    const { crew, join } = await playingCrew();
    await crew.move(2, 'CONCEDE');
    await crew.act(2, 'leaveGame');
    await join(await service.register());

    await crew.move(0, 'CONCEDE');

    expect((await crew.move(1, 'CONCEDE')).game.attempt.outcome).toBeNull();
  });
});

describe('hosting', () => {
  test('passes to the left, and to whoever joins a table that everyone has left', async () => {
    const { crew, join } = await playingCrew();
    const hostSeat = async (seat) => (await crew.game(seat)).hostSeat;

    await crew.act(0, 'leaveGame');
    expect(await hostSeat(2)).toBe(1);

    await join(crew.players[0]);
    await crew.act(1, 'leaveGame');
    expect(await hostSeat(0)).toBe(2);

    await crew.act(2, 'leaveGame');
    expect(await hostSeat(0)).toBe(0);

    await crew.act(0, 'leaveGame');
    expect((await join(crew.players[2])).game).toMatchObject({
      hostSeat: 2,
      attempt: { outcome: null },
    });
  });
});

describe('removal', () => {
  test('by the host is at once, and renews the invite code', async () => {
    const { crew, join } = await playingCrew();

    const update = await remove(crew, 0, 2);

    expect(eventsOf(update)).toMatchObject([
      { seat: 2, cause: 'REMOVED_BY_HOST', player: { id: crew.players[2].id } },
      { __typename: 'InviteCodeRenewed' },
    ]);
    expect(await refusalOf(join(crew.players[2]))).toMatchObject({ code: 'NOT_FOUND' });
    const newcomer = await service.register();
    expect(
      (await newcomer.mutate('joinGame', { inviteCode: update.game.inviteCode })).game.mySeat,
    ).toBe(2);
  });

  test('votes that are cast at once all count', async () => {
    const crew = await service.crew(5);

    await Promise.all([1, 2, 3].map((seat) => remove(crew, seat, 4)));

    expect((await crew.game()).seats[4].removalVotes.sort()).toEqual([1, 2, 3]);
  });

  test('a vote counts for its own target only, and not once it is withdrawn', async () => {
    const crew = await service.crew(4);
    await remove(crew, 1, 2);
    await remove(crew, 1, 3);
    await remove(crew, 1, 3, { withdraw: true });

    const { game } = await remove(crew, 2, 3);

    expect(game.seats.map((seat) => seat.removalVotes)).toEqual([[], [], [1], [2]]);
    expect((await remove(crew, 1, 3, { withdraw: true })).entries).toEqual([]);
    expect((await remove(crew, 0, 1, { withdraw: true })).entries).toEqual([]);
  });

  test('a vote goes with its voter, and is not left for the next player in that seat', async () => {
    const { crew, join } = await playingCrew();
    await remove(crew, 1, 2);
    await crew.act(1, 'leaveGame');

    expect((await join(await service.register())).game.seats[2].removalVotes).toEqual([]);
  });

  test('cannot be dodged by leaving and coming back', async () => {
    const { crew, join } = await playingCrew();
    await remove(crew, 1, 2);

    await crew.act(2, 'leaveGame');

    expect(await refusalOf(join(crew.players[2]))).toMatchObject({ code: 'NOT_FOUND' });
  });

  test('of oneself, or of a stranger, is refused', async () => {
    const crew = await service.crew(3);

    expect(await refusalOf(remove(crew, 0, 0))).toMatchObject({ code: 'BAD_USER_INPUT' });
    expect(await refusalOf(crew.act(0, 'removePlayer', { playerId: 'p_nobody' }))).toMatchObject({
      code: 'NOT_FOUND',
    });
  });
});
