import { Crew } from '../../harness/crew.ts';
import { refusalOf } from '../../harness/player.ts';
import { useWorld } from '../../harness/world.ts';
import { DEEP_SEA, HANDS, dealOf, deepSeaCrew, timedAttempt } from '../support/deep-sea-crew.ts';
import { addWebhook, inbox, order, ordersOf, story } from '../support/slow-crew.ts';

const world = useWorld();

describe('where the crew shares its communications', () => {
  const FIVE_HANDS = ['G9 G8 P9 …', 'G1 P1 P2 B1 -G …', 'G2 P3 B2 …', 'G3 …', 'G4 …'];

  async function inRapture() {
    const crew = await deepSeaCrew(world, 5);
    const custom = { difficulty: 3, communication: 'RAPTURE' };
    await crew.start({ custom, deal: dealOf(FIVE_HANDS, ['last-trick']) });
    await crew.move(0, { type: 'TAKE_TASK', taskKey: 'last-trick' });
    await world.drain();
    return crew;
  }

  test('a queued one is made once, and the player may queue another', async () => {
    const crew = await inRapture();
    const version = await crew.version();

    const first = await order(crew, 1, { communicate: 'GREEN_1' });
    await world.pass(2);
    await order(crew, 1, { communicate: 'PINK_1' });
    await world.pass(2);

    expect(first.communication).toBeNull();
    expect(await story(crew, version)).toEqual([
      'STANDING_ORDER CardCommunicated 1 GREEN_1',
      'STANDING_ORDER CardCommunicated 1 PINK_1',
    ]);
    expect((await crew.game()).attempt.communicationsLeft).toBe(1);
  });

  test('a queued one lapses when the player shows another card by hand', async () => {
    const crew = await deepSeaCrew(world, 5);
    const custom = { difficulty: 3, communication: 'RAPTURE' };
    await crew.start({ custom, deal: dealOf(FIVE_HANDS, ['last-trick']) });
    const set = await order(crew, 1, { communicate: 'GREEN_1' });

    await crew.move(0, { type: 'TAKE_TASK', taskKey: 'last-trick' });
    await crew.move(1, 'COMMUNICATE P1');
    await world.drain();

    expect(set.communication).toMatchObject({ card: 'GREEN_1' });
    expect((await crew.game()).attempt.communicationsLeft).toBe(2);
  });

  test("a player's second one is news, and makes a preselected card lapse", async () => {
    const crew = await inRapture();
    await crew.move(1, 'COMMUNICATE G1');
    const set = await order(crew, 2, { preselection: { card: 'GREEN_2' } });

    await crew.move(2, 'COMMUNICATE B2');
    const afterOwn = await ordersOf(crew, 2);
    await crew.move(1, 'COMMUNICATE P1');

    expect(set.preselection).toMatchObject({ card: 'GREEN_2' });
    expect(afterOwn.preselection).toEqual(set.preselection);
    expect((await ordersOf(crew, 2)).preselection).toBeNull();
  });
});

describe('a hidden prediction that is awaited', () => {
  async function awaited(pace) {
    const crew = await deepSeaCrew(world, 3);
    if (pace) await crew.act(0, 'setPace', { pace });
    await addWebhook(crew.players[2]);
    await crew.start({ custom: { difficulty: 4 }, deal: dealOf(HANDS, ['predict-hidden']) });
    await crew.move(0, 'SKIP');
    await crew.move(1, 'SKIP');
    await world.drain();
    return crew;
  }

  test('is in the inbox and in a notice', async () => {
    const crew = await awaited();

    const { nodes } = await inbox(crew.players[2], { waitingForMe: true });
    const { data } = world.network.posts.at(-1).json;

    expect(nodes).toMatchObject([{ waiting: { summary: expect.stringMatching(/^Predict/) } }]);
    expect(data).toMatchObject({ attempt: { decision: { kind: 'PREDICT', seats: [2] } } });
  });

  test('is made at the deadline, and stays hidden from the others', async () => {
    const crew = await awaited({ turnMinutes: 60, onExpiry: 'MAKE_MOVE' });

    await world.live(61);

    const [own, other] = [await crew.game(2), await crew.game(0)];
    expect(own.attempt).toMatchObject({
      phase: 'TRICKS',
      tasks: [{ prediction: expect.any(Number) }],
    });
    expect(other.attempt.tasks).toMatchObject([{ prediction: null }]);
  });
});

test('a table that deals by itself draws new tasks after a loss', async () => {
  const crew = await deepSeaCrew(world, 3);
  await crew.act(0, 'setPace', { pace: { autoDeal: true } });
  await crew.start();
  for (const seat of [0, 1, 2]) await crew.move(seat, 'CONCEDE');
  const version = await crew.version();

  await world.drain();

  const [dealt] = (await crew.players[0].history(crew.id, { afterVersion: version })).entries;
  expect(dealt.events).toContainEqual(expect.objectContaining({ kept: false }));
  expect((await crew.game()).attempt).toMatchObject({
    number: 2,
    mission: { edition: 'DEEP_SEA' },
  });
});

test("an order is refused in the edition's words", async () => {
  const crew = await deepSeaCrew(world, 3);
  await timedAttempt(crew);

  const refusal = await refusalOf(order(crew, 0, { communicate: 'ROCKET_4' }));

  expect(refusal.message).toBe('A submarine cannot be communicated.');
});

test('one missed deadline ends the marking of tasks', async () => {
  const crew = await deepSeaCrew(world, 3);
  await crew.act(0, 'setPace', { pace: { turnMinutes: 60, onExpiry: 'MAKE_MOVE' } });
  await crew.start({ mission: 31 });

  await world.live(61);

  expect((await crew.game()).attempt.phase).toBe('SHARING');
});

describe('bots who share three communications with a person', () => {
  async function amongBots(firstMove) {
    const player = await world.register();
    const input = { ...DEEP_SEA, players: 5, rules: { distressSignal: false } };
    const crew = new Crew([player], (await player.mutate('createGame', input)).game.id);
    for (let bots = 0; bots < 4; bots++) await crew.act(0, 'addBot');

    const hands = ['G9 …', 'P3 -P …', 'B4 -B …', 'G6 -G …', 'Y1 -Y …'];
    const deal = dealOf(hands, ['pink-3', 'blue-4', 'green-6', 'yellow-1', 'first-trick']);
    await crew.start({ custom: { difficulty: 5, communication: 'RAPTURE' }, deal });
    if (firstMove) await crew.move(0, firstMove);
    await crew.move(0, { type: 'TAKE_TASK', taskKey: 'first-trick' });
    await world.drain();
    return crew;
  }

  const leftIn = async (crew) => (await crew.game()).attempt.communicationsLeft;

  test('leave the last one until the first trick is over', async () => {
    expect(await leftIn(await amongBots())).toBe(1);
  });

  test('wait while the person holds the lead', async () => {
    const crew = await amongBots('HOLD');
    const whileHeld = await leftIn(crew);

    await crew.move(0, 'SKIP');
    await world.drain();

    expect([whileHeld, await leftIn(crew)]).toEqual([3, 1]);
  });
});
