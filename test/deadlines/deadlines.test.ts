import { Player, refusalOf } from '../../harness/player.ts';
import { isLogWrite } from '../../harness/sdk-spy.ts';
import { useWorld } from '../../harness/world.ts';
import { verifyLog } from '../../src/audit/verify-log.ts';
import { MAX_EXPIRIES_IN_A_ROW } from '../../src/games/state/waiting.ts';
import { beforeTheLead, order, story } from '../support/slow-crew.ts';

const world = useWorld();

const DEALT = 5;
const DAY = 24 * 60;

const paced = (onExpiry, turnMinutes = 60) => beforeTheLead(world, { turnMinutes, onExpiry });
const deadlineOf = async (crew, seat = 1) => (await crew.game(seat)).waiting.deadline;
const available = (player, input) => player.mutate('setAvailability', input);

test('without deadlines a game waits for ever, and sets no timer', async () => {
  const crew = await beforeTheLead(world);

  await world.pass(365 * DAY);

  expect(await crew.game()).toMatchObject({ version: 4, waiting: { deadline: null } });
  expect(await world.tables.rows('TIMER#')).toEqual([]);
});

test('a game can be created with its pace', async () => {
  const host = await world.register();

  const { game } = await host.mutate('createGame', {
    players: 2,
    pace: { turnMinutes: 90, autoDeal: true },
  });

  expect(game.pace).toEqual({
    turnMinutes: 90,
    onExpiry: 'REMIND',
    allowsForcedPlay: true,
    autoDeal: true,
    allowsTakeBacks: true,
    allowsFreeTalk: false,
  });
  expect(
    (await refusalOf(host.mutate('createGame', { players: 2, pace: { turnMinutes: 0 } }))).message,
  ).toMatch(/^turnMinutes must be from 1 to 20160/);
});

test('the reminder comes after three quarters of the turn, and the expiry at the deadline shown', async () => {
  const crew = await paced('REMIND');
  expect((await crew.game(1)).waiting.turns).toMatchObject([
    { seat: 0, since: '2030-01-01T00:00:00.000Z', deadline: '2030-01-01T01:00:00.000Z' },
  ]);

  await world.live(130);

  const { entries } = await crew.players[0].history(crew.id, { afterVersion: DEALT });
  expect(
    entries.map(
      ({ at, origin, events }) => `${at.slice(11, 16)} ${origin} ${events[0].__typename}`,
    ),
  ).toEqual([
    '00:45 DEADLINE TurnReminded',
    '01:00 DEADLINE DeadlinePassed',
    '01:45 DEADLINE TurnReminded',
    '02:00 DEADLINE DeadlinePassed',
  ]);
  expect((await crew.game(1)).waiting).toMatchObject({
    since: '2030-01-01T00:00:00.000Z',
    deadline: '2030-01-01T03:00:00.000Z',
  });
  expect((await crew.game(1, DEALT)).waiting.deadline).toBeNull();
});

test('after an outage the reminder still comes first, and leaves time to move', async () => {
  const crew = await paced('MAKE_MOVE', 80);

  await world.pass(10 * DAY);
  expect(await story(crew, DEALT)).toEqual(['DEADLINE TurnReminded 0']);
  expect(Date.parse(await deadlineOf(crew)) - world.now).toBe(10 * 60_000);

  await world.pass(10);
  expect(await story(crew, DEALT)).toHaveLength(2);
});

test('a move in time ends the clock, and the next player gets a whole turn', async () => {
  const crew = await paced('MAKE_MOVE');
  await world.live(59);

  await crew.move(0, 'PLAY_CARD G9');
  await world.live(44);

  expect(await story(crew, DEALT)).toEqual([
    'DEADLINE TurnReminded 0',
    'PLAYER CardPlayed 0 GREEN_9',
  ]);
  expect(await deadlineOf(crew)).toBe('2030-01-01T01:59:00.000Z');
});

test('MAKE_MOVE makes a legal move in the name of no player, and the log verifies', async () => {
  const crew = await paced('MAKE_MOVE');
  await crew.move(0, 'PLAY_CARD G9');

  await world.live(60);

  const entries = await world.tables.entries(crew.id);
  expect((await story(crew, DEALT)).at(-1)).toBe('DEADLINE DeadlinePassed 1 CardPlayed 1 GREEN_1');
  expect(JSON.parse(entries.at(-1).body)).toMatchObject({ actor: null, origin: 'DEADLINE' });
  expect(await verifyLog(entries)).toMatchObject({ sound: true });
});

describe('OPEN_SEAT', () => {
  test("frees the seat, even the host's, and a newcomer gets the hand and a whole turn", async () => {
    const crew = await paced('OPEN_SEAT');
    const { inviteCode, attempt } = await crew.game(0);

    await world.live(10 * DAY);
    const open = await crew.game(1);
    const { game } = await (await world.register()).mutate('joinGame', { inviteCode });

    expect(open).toMatchObject({ version: DEALT + 2, hostSeat: 1, waiting: { deadline: null } });
    expect((await crew.players[1].history(crew.id)).entries[DEALT + 1].events[1].cause).toBe(
      'TIMED_OUT',
    );
    expect(game.attempt.hand).toEqual(attempt.hand);
    expect(Date.parse(game.waiting.deadline) - world.now).toBe(3_600_000);
  });

  test('only reminds when everyone is overdue, so that an idle crew keeps its game', async () => {
    const crew = await world.crew(3);
    await crew.act(0, 'setPace', { pace: { turnMinutes: 60, onExpiry: 'OPEN_SEAT' } });
    await crew.start();

    await world.live(30 * DAY);

    expect((await crew.game()).seats.map(({ player }) => player?.id)).toEqual(
      crew.players.map(({ id }) => id),
    );
  });
});

test('a game with nobody present stops by itself, and goes on when a player is back', async () => {
  const crew = await world.crew(3);
  await crew.act(0, 'setPace', {
    pace: { turnMinutes: 60, onExpiry: 'MAKE_MOVE', autoDeal: true },
  });
  for (const seat of [0, 1, 2])
    await order(crew, seat, { playForcedCards: true, distressVote: 'NO' });
  await crew.start();
  const missed = async () =>
    (await story(crew, 0)).filter((line) => line.includes('DeadlinePassed')).length;

  await world.live(30 * DAY);
  const { nextDealCommitment: commitment } = await crew.game();
  await crew.act(1, 'contributeEntropy', { entropy: { commitment, value: 'from an idle client' } });
  await world.live(30 * DAY);

  expect(await missed()).toBe(MAX_EXPIRIES_IN_A_ROW);
  expect((await crew.game()).waiting).toMatchObject({ paused: true, deadline: null });
  expect(await world.tables.rows('TIMER#')).toEqual([]);

  await crew.act(0, 'renameGame', { name: 'Back' });
  await world.live(59);
  expect(await missed()).toBe(MAX_EXPIRIES_IN_A_ROW);
  await world.live(1);
  expect(await missed()).toBe(MAX_EXPIRIES_IN_A_ROW + 1);
});

describe('changing the pace', () => {
  test('to a shorter turn counts from then, and to none stops the clock', async () => {
    const crew = await paced('MAKE_MOVE', DAY);
    await world.live(600);

    await crew.act(0, 'setPace', { pace: { turnMinutes: 60 } });
    await world.live(44);
    expect(await deadlineOf(crew)).toBe('2030-01-01T11:00:00.000Z');

    const { game } = await crew.act(0, 'setPace', { pace: { turnMinutes: null } });
    await world.live(5 * DAY);
    expect(await crew.game()).toMatchObject({
      version: game.version,
      pace: { onExpiry: 'MAKE_MOVE' },
    });
  });

  test('is open to a player who has waited a week for a vanished host, so that no game is stuck', async () => {
    const crew = await beforeTheLead(world);
    const set = (pace) => crew.act(2, 'setPace', { pace });
    const DAILY = { turnMinutes: DAY, onExpiry: 'MAKE_MOVE' };

    await world.pass(7 * DAY - 1);
    expect((await refusalOf(set(DAILY))).reason).toBe('NOT_HOST');
    expect((await crew.game(2)).canSetDeadlineForHost).toBe(false);

    await world.pass(1);
    expect((await crew.game(2)).canSetDeadlineForHost).toBe(true);
    for (const pace of [{ turnMinutes: 1 }, { turnMinutes: null }, { ...DAILY, autoDeal: true }]) {
      expect((await refusalOf(set(pace))).reason).toBe('NOT_HOST');
    }
    await set(DAILY);
    await world.live(2 * DAY);
    expect((await crew.game()).waitingFor).toEqual([2]);
  });

  test('is not open to the player who keeps the others waiting', async () => {
    const crew = await paced('OPEN_SEAT', 14 * DAY);
    await crew.move(0, 'PLAY_CARD G9');
    await world.live(8 * DAY);

    expect((await refusalOf(crew.act(1, 'setPace', { pace: { onExpiry: 'REMIND' } }))).reason).toBe(
      'NOT_HOST',
    );
  });
});

test('leaving and coming back does not start a clock anew', async () => {
  const crew = await paced('MAKE_MOVE');
  const { inviteCode } = await crew.game();
  await world.live(40);

  await crew.act(0, 'leaveGame');
  await crew.players[0].mutate('joinGame', { inviteCode });
  await world.live(20);

  expect((await crew.game()).waitingFor).toEqual([1]);
});

test('a card that was preselected shows that somebody is there, and a forced one does not', async () => {
  const missedAfter = async (lead, orders) => {
    const crew = await paced('REMIND');
    await crew.move(0, `PLAY_CARD ${lead}`);
    await world.live(60 * MAX_EXPIRIES_IN_A_ROW);
    expect((await crew.game()).waiting.paused).toBe(true);
    await order(crew, 1, orders);
    return (await crew.game()).waiting;
  };

  expect(await missedAfter('P9', { preselection: { card: 'PINK_1' } })).toMatchObject({
    paused: false,
    turns: [{ seat: 2 }],
  });
  expect(await missedAfter('G9', { playForcedCards: true })).toMatchObject({
    paused: true,
    turns: [{ seat: 2 }],
  });
});

describe('a move that races its deadline', () => {
  test.each([
    ['MAKE_MOVE', 'api', /^DEADLINE DeadlinePassed 0 CardPlayed 0/, 'ILLEGAL_MOVE'],
    ['OPEN_SEAT', 'api', /^DEADLINE DeadlinePassed 0 PlayerLeft 0/, 'NOT_FOUND'],
    ['MAKE_MOVE', 'worker', /^PLAYER CardPlayed 0 GREEN_9/, undefined],
    ['OPEN_SEAT', 'worker', /^PLAYER CardPlayed 0 GREEN_9/, undefined],
  ])('of %s has one outcome when the %s is slower', async (onExpiry, slower, outcome, refusal) => {
    const crew = await paced(onExpiry);
    await world.live(59);
    const move = () => refusalOf(crew.move(0, 'PLAY_CARD G9'));
    const expire = () => world.pass(1);
    const held = world.sdk.hold((call) => call.name === slower && isLogWrite(call));

    const slow = slower === 'api' ? move() : expire();
    await held.reached;
    const quick = await (slower === 'api' ? expire() : move());
    held.release();

    expect(((await slow) ?? quick).code).toBe(refusal);
    expect(await story(crew, DEALT + 1, crew.players[1])).toEqual([expect.stringMatching(outcome)]);
  });

  test('two workers at once expire a turn once', async () => {
    const crew = await paced('MAKE_MOVE');
    await world.live(59);
    world.system.advance(60);

    await Promise.all([world.sweep(), world.sweep()]);
    await world.drain();

    expect(await story(crew, DEALT + 1)).toHaveLength(1);
  });
});

describe("a player's own hours", () => {
  test("stop their clock at night in their zone, over a clock change, and nobody else's", async () => {
    world.setClock('2030-03-30T21:30+01:00');
    const crew = await paced('MAKE_MOVE');
    await crew.players[0].mutate('updateAccount', { timeZone: 'Europe/Berlin' });
    const account = await available(crew.players[0], {
      quietHours: { from: '22:00', until: ' 7.00' },
    });
    expect(account.quietHours).toEqual({
      from: '22:00',
      until: '07:00',
      timeZone: 'Europe/Berlin',
    });
    expect(await deadlineOf(crew)).toBe('2030-03-31T05:30:00.000Z');

    await world.live(8 * 60 + 59);
    expect((await crew.game()).waitingFor).toEqual([0]);

    await world.live(1);
    expect(await deadlineOf(crew)).toBe('2030-03-31T06:30:00.000Z');
  });

  test('stop it for a holiday, which the crew sees, and start it again if that is cut short', async () => {
    const crew = await paced('MAKE_MOVE');
    await world.live(30);

    await available(crew.players[0], { holiday: { until: '2030-01-11T02:30:00+02:00' } });
    await world.live(2 * DAY);
    expect(await crew.game(1)).toMatchObject({
      version: DEALT,
      waiting: { deadline: '2030-01-11T01:00:00.000Z' },
      seats: [
        { holiday: { from: '2030-01-01T00:30:00.000Z', until: '2030-01-11T00:30:00.000Z' } },
        { holiday: null },
        {},
      ],
    });

    await available(crew.players[0], { holiday: null });
    await world.live(29);
    expect((await crew.game()).waitingFor).toEqual([0]);
    await world.live(1);
    expect((await crew.game()).waitingFor).toEqual([1]);
  });

  test('allow 30 days of holiday in a year', async () => {
    const player = await world.register();
    const away = (days) =>
      available(player, {
        holiday: { until: new Date(world.now + days * 86_400_000).toISOString() },
      });

    expect((await refusalOf(away(30.1))).reason).toBe('HOLIDAY_TOO_LONG');
    await away(30);
    await world.pass(20 * DAY);
    expect((await refusalOf(away(11))).message).toBe(
      "Of a year's 30 days of holiday, you have 10 days left.",
    );

    await away(10);
    await world.pass(375 * DAY);
    expect((await away(30)).holiday).not.toBeNull();
  });

  test.each([
    [{}, 'Give quietHours, a holiday or both'],
    [
      { quietHours: { from: '10pm', until: '07:00' } },
      'quietHours.from must be a time on the 24-hour clock',
    ],
    [{ quietHours: { from: '22:00', until: '25:00' } }, 'quietHours.until must be a time'],
    [{ quietHours: { from: '08:00', until: '07:00' } }, 'to 16 hours'],
    [{ quietHours: { from: '08:00', until: '08:00' } }, 'to 16 hours'],
    [{ quietHours: { from: '22:00', until: '07:00' } }, 'need a timeZone of their own'],
    [{ holiday: { until: '2030-01-05T00:00' } }, 'holiday.until must be a time with its offset'],
    [{ holiday: { until: '05/01/2030' } }, 'holiday.until must be a time with its offset'],
    [{ holiday: { until: 7 } }, 'holiday.until must be a time with its offset'],
    [
      { holiday: { from: '2030-02-30T00:00Z', until: '2030-03-05T00:00Z' } },
      'holiday.from must be a time',
    ],
    [{ holiday: { until: '2029-12-31T00:00Z' } }, 'in the future'],
    [{ holiday: { from: '2032-01-01T00:00Z', until: '2032-01-02T00:00Z' } }, 'within a year'],
  ])('are not set from %j', async (input, cause) => {
    expect((await refusalOf(available(await world.register(), input))).message).toContain(cause);
  });
});

describe('a nudge', () => {
  test('reaches a player who is waited for, once in six hours from anyone, on any instance', async () => {
    const crew = await beforeTheLead(world);
    const nudge = (from) =>
      new Player(world.newInstance(), crew.players[from].token).mutate('nudgePlayer', {
        gameId: crew.id,
        seat: 0,
      });

    expect((await nudge(1)).entries[0].events).toMatchObject([
      { __typename: 'Nudged', seat: 1, toSeat: 0 },
    ]);
    await world.pass(5 * 60);
    expect(await refusalOf(nudge(2))).toMatchObject({
      code: 'RATE_LIMITED',
      reason: 'NUDGED_RECENTLY',
      retryAfter: 3600,
    });

    await world.pass(60);
    expect((await nudge(2)).game.waiting.since).toBe('2030-01-01T00:00:00.000Z');
  });

  test.each([
    [1, 'BAD_USER_INPUT'],
    [2, 'WRONG_STATE'],
    [9, 'WRONG_STATE'],
  ])('of seat %i by seat 1 is %s', async (seat, code) => {
    const crew = await beforeTheLead(world);

    expect((await refusalOf(crew.act(1, 'nudgePlayer', { seat }))).code).toBe(code);
  });
});
