import { fillHands, handSizes } from '../../harness/cards.ts';
import { refusalOf } from '../../harness/player.ts';
import { useWorld } from '../../harness/world.ts';
import { Contest, lose, win } from '../support/contests.ts';
import { deviceOf } from '../support/devices.ts';

const world = useWorld();

const FORBIDDEN = { code: 'WRONG_STATE', reason: 'CONTEST_FORBIDS' };

async function oneCrew(input) {
  return (await Contest.organise(world, input)).enter(1);
}

describe('the deals', () => {
  test.each([
    ['PLANET_NINE', 2, [12, 9]],
    ['PLANET_NINE', 5, [22, 4]],
    ['DEEP_SEA', 2, [20, 8]],
    ['DEEP_SEA', 4, [5, 21]],
  ])(
    'of %s for %i are the same in every crew, in whatever order it plays',
    async (edition, players, missions) => {
      const [first, second] = missions;
      const contest = await Contest.organise(world, { edition, players, missions });
      const [one, other] = [await contest.enter(1), await contest.enter(2)];
      const dealsOf = async (crew, order) => {
        const deals = [];
        for (const mission of order) deals.push(await lose(crew, { mission }));
        return deals;
      };

      const [a1, a2, b1] = await dealsOf(one, [first, first, second]);

      expect(await dealsOf(other, [second, first, first])).toEqual([b1, a1, a2]);
      expect(new Set([a1, a2, b1].map(({ hands }) => JSON.stringify(hands))).size).toBe(3);
      expect([...a1.tasks, ...a1.taskKeys]).not.toEqual([...a2.tasks, ...a2.taskKeys]);
    },
  );

  test('differ between two contests', async () => {
    const [one, other] = [await lose(await oneCrew()), await lose(await oneCrew())];

    expect(one.hands).not.toEqual(other.hands);
  });

  test("ignore players' entropy, which a client may still send", async () => {
    const contest = await Contest.organise(world);
    const [plain, mixing] = [await contest.enter(1), await contest.enter(2)];
    const commitment = (await mixing.game()).nextDealCommitment;
    await mixing.act(1, 'contributeEntropy', { entropy: { commitment, value: 'early' } });

    const mixed = await lose(mixing, { entropy: { commitment, value: 'with the deal' } });

    expect(mixed).toEqual(await lose(plain));
  });

  test('are the same when the game deals by itself, which stops when no attempt is left', async () => {
    const contest = await Contest.organise(world, { missions: [6, 4], attemptLimit: 1 });
    const [byHand, automatic] = [
      await contest.enter(1),
      await contest.enter(2, { pace: { autoDeal: true } }),
    ];
    await lose(byHand);
    await lose(automatic);
    await world.drain();

    for (const seat of [0, 1, 2]) await automatic.move(seat, 'CONCEDE');
    await world.drain();

    const { attempt, waiting } = await automatic.game();
    expect(attempt).toMatchObject({
      number: 2,
      mission: { number: 4 },
      reveal: await lose(byHand),
    });
    expect(waiting.summary).toBe('Waiting for the contest to close.');
    expect(world.logger.lines).toEqual([]);
  });

  test('come from the SDK like any other', async () => {
    const crew = await oneCrew({ missions: [9] });
    const client = deviceOf(world, crew.players[0], 'phone', { entropy: true });

    const { game } = await client.startAttempt({ gameId: crew.id });
    await client.receipts();

    expect(game.attempt.mission.number).toBe(9);
  });
});

describe('the missions', () => {
  test("are suggested in the contest's order, each until it is won or its attempts are used", async () => {
    const crew = await oneCrew({ missions: [3, 1, 2], attemptLimit: 2 });
    const next = async () => (await crew.game()).logbook.nextMission;

    await lose(crew);
    expect(await next()).toBe(3);
    await lose(crew);
    expect(await next()).toBe(1);
    await win(world, crew);
    expect(await next()).toBe(2);

    expect(await refusalOf(crew.start({ mission: 3 }))).toMatchObject({
      reason: 'NO_ATTEMPTS_LEFT',
      message: 'The contest allows only 2 attempts at mission 3. Deal mission 2.',
    });
    expect(await refusalOf(crew.start({ mission: 1 }))).toMatchObject({
      ...FORBIDDEN,
      message: 'Mission 1 is won, and a contest has no practice. Deal mission 2.',
    });
    expect(await refusalOf(crew.start({ mission: 4 }))).toMatchObject({
      ...FORBIDDEN,
      message: 'Mission 4 is not in this contest. Deal mission 2.',
    });

    await lose(crew);
    await lose(crew);
    expect(await next()).toBeNull();
    expect(await refusalOf(crew.start())).toMatchObject({ reason: 'NO_ATTEMPTS_LEFT' });
  });

  test('cannot be dealt during an attempt, for the usual reason', async () => {
    const crew = await oneCrew({ missions: [1], attemptLimit: 1 });
    await crew.start();

    expect(await refusalOf(crew.start())).toMatchObject({ reason: 'ATTEMPT_RUNNING' });
  });
});

describe('a contest has no', () => {
  test('practice', async () => {
    const crew = await oneCrew();
    const deal = { hands: fillHands(['R4 …', '…', '…'], handSizes(3)), tasks: ['PINK_1'] };

    expect(await refusalOf(crew.start({ custom: { taskCount: 1 } }))).toMatchObject(FORBIDDEN);
    expect(await refusalOf(crew.start({ mission: 1, deal }))).toMatchObject(FORBIDDEN);
  });

  test('kept tasks, and offers none', async () => {
    const crew = await oneCrew({ edition: 'DEEP_SEA', missions: [4] });
    await lose(crew);

    expect(await refusalOf(crew.start({ keepTasks: true }))).toMatchObject(FORBIDDEN);
    expect(await crew.game()).toMatchObject({
      attempt: { tasksCanBeKept: false },
      logbook: { missions: [{ lostTaskKeys: [] }] },
    });
  });

  test('take-backs, call-offs or hints', async () => {
    const crew = await oneCrew({ missions: [2] });
    const [seat] = (await crew.start()).game.waitingFor;
    const reasonFor = async (name) => (await refusalOf(crew.act(seat, name))).reason;

    expect(await reasonFor('askForHint')).toBe('HINTS_NOT_ALLOWED');
    expect(await reasonFor('askCallOff')).toBe('TAKE_BACKS_FORBIDDEN');
    await crew.move(seat, (await crew.turn(seat)).legalMoves[0]);
    expect(await reasonFor('askTakeBack')).toBe('TAKE_BACKS_FORBIDDEN');
  });

  test('bots or spectators', async () => {
    const crew = await oneCrew();
    await crew.act(2, 'leaveGame');

    expect(await refusalOf(crew.act(0, 'addBot'))).toMatchObject(FORBIDDEN);
    expect(await refusalOf(crew.act(0, 'allowSpectators', { allowed: true }))).toMatchObject(
      FORBIDDEN,
    );
  });
});

describe('the pace', () => {
  const setPace = (crew, pace) => crew.act(0, 'setPace', { pace });

  test.each([
    { allowsTakeBacks: true },
    { allowsFreeTalk: true },
    { allowsForcedPlay: false },
    { turnMinutes: 5, onExpiry: 'MAKE_MOVE' },
  ])('cannot become %j', async (pace) => {
    expect(await refusalOf(setPace(await oneCrew(), pace))).toMatchObject(FORBIDDEN);
  });

  test('takes a deadline from the host, unless that of the contest opens seats', async () => {
    const pace = { turnMinutes: 5, onExpiry: 'OPEN_SEAT' };
    const fixed = await oneCrew({ pace: { ...pace, turnMinutes: 60 } });

    expect((await setPace(await oneCrew(), pace)).game.pace).toMatchObject(pace);
    expect(await refusalOf(setPace(fixed, pace))).toMatchObject(FORBIDDEN);
    expect((await setPace(fixed, { autoDeal: true })).game.pace.autoDeal).toBe(true);
  });

  /** The host and the player to move have gone. Returns the seat of the one who still waits. */
  async function abandoned(crew) {
    await crew.start();
    const waitsForGuest = ({ waitingFor }) => waitingFor.length === 1 && waitingFor[0] !== 0;
    for (let moves = 0; moves < 10 && !waitsForGuest(await crew.turn()); moves++)
      await crew.step((moves) => moves[0]);
    const [gone] = (await crew.turn()).waitingFor;

    await world.drain();
    await world.pass(8 * 24 * 60);
    return 3 - gone;
  }

  test('that only reminds can be changed after a week without the host, so no crew is stuck', async () => {
    const crew = await oneCrew({ missions: [4], pace: { turnMinutes: 60 } });
    const seat = await abandoned(crew);

    await crew.act(seat, 'setPace', { pace: { turnMinutes: 1440, onExpiry: 'OPEN_SEAT' } });
    await world.drain();
    for (let day = 0; day < 2; day++) await world.pass(1440);

    expect((await crew.game(seat)).seats[3 - seat].player).toBeNull();
  });

  test('that is fixed is not offered for change to a waiting guest', async () => {
    const pace = { turnMinutes: 14 * 24 * 60, onExpiry: 'OPEN_SEAT' };
    const crew = await oneCrew({ missions: [4], pace });

    expect((await crew.game(await abandoned(crew))).canSetDeadlineForHost).toBe(false);
  });
});

test("a logbook that is carried on brings none of the contest's deals or limits", async () => {
  const contest = await Contest.organise(world, { missions: [2] });
  const crew = await contest.enter(1);
  await lose(crew);

  const { game } = await crew.players[0].mutate('createGame', {
    players: 3,
    continueFrom: crew.id,
  });

  expect(game.contest).toBeNull();
  const [row] = await world.tables.rows('CONTEST#').then((rows) => rows.filter(({ seed }) => seed));
  expect(JSON.stringify(await world.tables.entries(game.id))).not.toContain(row.seed);
});
