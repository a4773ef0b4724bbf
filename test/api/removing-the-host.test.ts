import { refusalOf } from '../../harness/player.ts';
import { useWorld } from '../../harness/world.ts';
import { verifyLog } from '../../src/audit/verify-log.ts';
import { dealGreens, setTalking, withBots } from '../support/bot-games.ts';

const world = useWorld();

const DAY = 24 * 60;
const REFUSED = { code: 'FORBIDDEN', reason: 'NOT_HOST' };

const vote = (crew, seat, fields = {}) =>
  crew.act(seat, 'removePlayer', { playerId: crew.players[0].id, ...fields });

/** The host is to lead. */
async function waitingForTheHost(people, pace = undefined) {
  const crew = await withBots(world, people, 3 - people, { pace });
  setTalking(world, false);
  await dealGreens(crew);
  return crew;
}

describe('a host who is taking part', () => {
  test.each([2, 3, 5])('cannot be voted out of a new lobby of %i', async (people) => {
    const crew = await world.crew(people);

    for (let seat = 1; seat < people; seat++) {
      expect(await refusalOf(vote(crew, seat))).toMatchObject(REFUSED);
    }
    expect(await crew.game()).toMatchObject({ hostSeat: 0, version: people });
  });

  test('cannot be voted out of a game that rests between attempts, or be given a deadline there', async () => {
    const crew = await world.crew(2);
    await world.pass(30 * DAY);

    expect(await refusalOf(vote(crew, 1))).toMatchObject(REFUSED);
    expect(await refusalOf(crew.act(1, 'setPace', { pace: { turnMinutes: DAY } }))).toMatchObject(
      REFUSED,
    );
  });

  test('cannot be voted out while the table waits for someone else', async () => {
    const crew = await waitingForTheHost(3);
    await crew.move(0, 'PLAY_CARD G9');
    await world.pass(30 * DAY);

    for (const seat of [1, 2]) expect(await refusalOf(vote(crew, seat))).toMatchObject(REFUSED);
  });

  test('has the whole of a deadline that is longer than a week', async () => {
    const crew = await waitingForTheHost(2, { turnMinutes: 14 * DAY });
    await world.live(13 * DAY);

    expect(await refusalOf(vote(crew, 1))).toMatchObject(REFUSED);
  });

  test('is safe again after any act that follows a missed deadline', async () => {
    const crew = await waitingForTheHost(2, { turnMinutes: 60 });
    await world.live(61);
    await crew.act(0, 'renameGame', { name: 'Back' });

    expect(await refusalOf(vote(crew, 1))).toMatchObject(REFUSED);
  });
});

describe('a host who keeps the table waiting', () => {
  test('can be removed after a week where there is no deadline, beside a bot too', async () => {
    const crew = await waitingForTheHost(2);
    await world.pass(7 * DAY - 1);
    expect(await refusalOf(vote(crew, 1))).toMatchObject(REFUSED);

    await world.pass(1);
    const { entries, game } = await vote(crew, 1);

    expect(entries[0].events.map((event) => event.__typename)).toEqual([
      'RemovalVoted',
      'PlayerLeft',
      'HostChanged',
      'InviteCodeRenewed',
    ]);
    expect(game).toMatchObject({ hostSeat: 1, seats: [{ player: null }, {}, {}] });
    expect(await refusalOf(crew.game(0))).toMatchObject({ code: 'NOT_FOUND' });
    expect(await verifyLog(await world.tables.entries(crew.id))).toMatchObject({ sound: true });
  });

  test('gets a week besides their holiday', async () => {
    const crew = await waitingForTheHost(2);
    const until = new Date(world.now + 10 * DAY * 60_000).toISOString();
    await crew.players[0].mutate('setAvailability', { holiday: { until } });

    await world.pass(17 * DAY - 1);
    expect(await refusalOf(vote(crew, 1))).toMatchObject(REFUSED);
    expect((await crew.game(1)).canVoteOutHost).toBe(false);

    await world.pass(1);
    expect((await crew.game(0)).canVoteOutHost).toBe(false);
    expect((await crew.game(1)).canVoteOutHost).toBe(true);
    expect((await vote(crew, 1)).game.hostSeat).toBe(1);
  });

  test.each([
    ['a missed deadline', { turnMinutes: 60 }, 61],
    ['a week', undefined, 7 * DAY],
  ])('can be removed after %s though another player is missing too', async (_, pace, minutes) => {
    const crew = await waitingForTheHost(3, pace);
    await world.live(minutes);
    expect((await crew.game(2)).canVoteOutHost).toBe(true);

    const { game } = await vote(crew, 2);

    expect(game).toMatchObject({ hostSeat: 2, seats: [{ player: null }, {}, {}] });
  });

  test('is removed only with the vote of each player who is still there', async () => {
    const crew = await waitingForTheHost(3);
    await world.pass(7 * DAY);
    await crew.act(1, 'nudgePlayer', { seat: 0 });

    expect((await vote(crew, 2)).game.seats[0].removalVotes).toEqual([2]);
    expect((await vote(crew, 2)).entries).toEqual([]);
    expect((await vote(crew, 1)).game.hostSeat).toBe(1);
  });

  test('is removed by a vote that is cast again, once the other player has gone missing', async () => {
    const crew = await waitingForTheHost(3);
    await world.pass(7 * DAY);
    await crew.act(1, 'nudgePlayer', { seat: 0 });
    await vote(crew, 2);

    await world.pass(7 * DAY);

    expect((await vote(crew, 2)).game.hostSeat).toBe(2);
  });

  test('and comes back cannot be removed by the votes that were cast meanwhile', async () => {
    const crew = await waitingForTheHost(3);
    await world.pass(7 * DAY);
    await crew.act(1, 'nudgePlayer', { seat: 0 });
    await vote(crew, 2);

    await crew.move(0, 'PLAY_CARD G9');

    expect(await refusalOf(vote(crew, 1))).toMatchObject(REFUSED);
    expect((await vote(crew, 2, { withdraw: true })).game.seats[0].removalVotes).toEqual([]);
  });
});
