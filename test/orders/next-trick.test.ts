import { fillHands } from '../../harness/cards.ts';
import { refusalOf } from '../../harness/player.ts';
import { useWorld } from '../../harness/world.ts';
import { verifyLog } from '../../src/audit/verify-log.ts';
import { dealGreens, setTalking, withBots } from '../support/bot-games.ts';
import { HANDS, dealOf, deepSeaCrew } from '../support/deep-sea-crew.ts';
import { beforeTheLead, order, ordersOf, story } from '../support/slow-crew.ts';
import { answers, playedByOrder } from './by-order.ts';

const world = useWorld();

const after = (crew, ...moves) => playedByOrder(world, crew, moves);

/** Seat 0 wins the first trick, and the others have no green card left. */
const GREEN_TRICK = ['0 G9', '1 G1', '2 G2'];

describe('a lead for the next trick', () => {
  test.each([0, 1, 2])('is played if it is set after %i cards of this trick', async (count) => {
    const crew = await beforeTheLead(world);
    await after(crew, ...GREEN_TRICK.slice(0, count));

    expect(await order(crew, 0, { nextTrick: { lead: 'PINK_9' } })).toMatchObject({
      preselection: null,
      nextTrick: { trick: 2, lead: 'PINK_9', bySuit: [], outlastsCommunication: false },
    });
    expect(await after(crew, ...GREEN_TRICK.slice(count))).toEqual(['0 P9']);
    expect(await ordersOf(crew, 0)).toMatchObject({ preselection: null, nextTrick: null });
  });

  test('is not played to a trick that another seat leads', async () => {
    const crew = await beforeTheLead(world);
    await order(crew, 1, { nextTrick: { lead: 'PINK_1' } });
    await after(crew, ...GREEN_TRICK);

    expect((await ordersOf(crew, 1)).preselection).toBeNull();
    expect(await after(crew, '0 P9')).toEqual([]);
  });

  test('is not played two tricks later', async () => {
    const crew = await world.crew(3, { distressSignal: false });
    await crew.deal([HANDS[0], `R1 ${HANDS[1]}`, HANDS[2]], 'Y9');
    await order(crew, 1, { nextTrick: { lead: 'PINK_2' } });
    await after(crew, ...GREEN_TRICK, '0 G8', '1 P1', '2 P3');

    expect(await after(crew, '0 G7', '1 R1', '2 P4')).toEqual([]);
    expect((await crew.game()).waitingFor).toEqual([1]);
  });

  test('waits for a hold', async () => {
    const crew = await beforeTheLead(world);
    await order(crew, 0, { nextTrick: { lead: 'PINK_9' } });

    expect(await after(crew, '0 G9', '2 HOLD', '1 G1', '2 G2')).toEqual([]);
    expect((await ordersOf(crew, 0)).preselection).toMatchObject({ trick: 2, card: 'PINK_9' });
    expect(await after(crew, '2 SKIP')).toEqual(['0 P9']);
  });

  test('lapses if its card is the preselection, and is played to this trick', async () => {
    const crew = await beforeTheLead(world);

    const orders = await order(crew, 0, {
      preselection: { card: 'GREEN_9' },
      nextTrick: { lead: 'GREEN_9' },
    });

    expect(orders.nextTrick).toBeNull();
    expect(await after(crew, '1 G1', '2 G2')).toEqual([]);
  });

  test('ends with its attempt', async () => {
    const crew = await beforeTheLead(world);
    await order(crew, 0, { nextTrick: { lead: 'PINK_9' } });
    await after(crew, '0 CONCEDE', '1 CONCEDE', '2 CONCEDE');
    expect((await order(crew, 1, { nextTrick: null })).nextTrick).toBeNull();
    await crew.deal(HANDS, 'Y9');

    expect((await ordersOf(crew, 0)).nextTrick).toBeNull();
    expect(await after(crew, ...GREEN_TRICK)).toEqual([]);
  });
});

describe('answers for the next trick', () => {
  test('become the preselection when that trick begins, without the lead', async () => {
    const crew = await beforeTheLead(world);
    await order(crew, 1, { nextTrick: { lead: 'PINK_1', bySuit: answers({ PINK: 'P2' }) } });
    await after(crew, ...GREEN_TRICK);

    expect(await ordersOf(crew, 1)).toMatchObject({
      preselection: { trick: 2, card: null, bySuit: answers({ PINK: 'P2' }) },
      nextTrick: null,
    });
    expect(await after(crew, '0 P9')).toEqual(['1 P2']);
  });

  test('are not played to this trick', async () => {
    const crew = await beforeTheLead(world);
    await order(crew, 1, { nextTrick: { bySuit: answers({ PINK: 'P2' }) } });

    expect(await after(crew, '0 P9')).toEqual([]);
  });

  test.each([
    ['is played if this trick takes the last card of the suit', GREEN_TRICK, ['1 P2']],
    ['lapses if it does not', ['0 P9', '1 P1', '2 P3'], []],
  ])('a card of another suit %s', async (_, trick, played) => {
    const crew = await beforeTheLead(world);
    await order(crew, 1, { nextTrick: { bySuit: answers({ GREEN: 'P2' }) } });

    expect(await after(crew, ...trick, '0 G8')).toEqual(played);
    expect((await ordersOf(crew, 1)).preselection).toBeNull();
  });

  test('lose only the card that is played to this trick', async () => {
    const crew = await beforeTheLead(world);
    await order(crew, 1, { nextTrick: { bySuit: answers({ PINK: 'P1', GREEN: 'G1' }) } });
    await after(crew, '0 P9', '1 P1');

    expect((await ordersOf(crew, 1)).nextTrick.bySuit).toEqual(answers({ GREEN: 'G1' }));
    expect(await after(crew, '2 P3', '0 G9')).toEqual(['1 G1']);
  });
});

test('orders that are set together play two whole tricks on one lead', async () => {
  const crew = await beforeTheLead(world);
  await order(crew, 0, { nextTrick: { lead: 'PINK_9' } });
  for (const seat of [1, 2]) {
    await order(crew, seat, {
      preselection: { card: `GREEN_${seat}` },
      nextTrick: { bySuit: answers({ PINK: `P${2 * seat}` }) },
    });
  }

  expect(await after(crew, '0 G9')).toEqual(['1 G1', '2 G2', '0 P9', '1 P2', '2 P4']);
  expect(await verifyLog(await world.tables.entries(crew.id))).toMatchObject({ sound: true });
});

describe('a communication', () => {
  test.each([
    ['by another player makes the order lapse', 2, false, 'after', []],
    ['leaves an order that is to outlast it', 2, true, 'after', ['0 G8']],
    ['that came before the order leaves it', 2, false, 'before', ['0 G8']],
    ["of the player's own leaves the order", 0, false, 'after', ['0 G8']],
  ])('%s', async (_, speaker, outlastsCommunication, when, played) => {
    const crew = await beforeTheLead(world);
    const speak = () => crew.move(speaker, `COMMUNICATE G${speaker === 0 ? 3 : 2}`);

    if (when === 'before') await speak();
    await order(crew, 0, { nextTrick: { lead: 'GREEN_8', outlastsCommunication } });
    if (when === 'after') await speak();

    expect((await ordersOf(crew, 0)).nextTrick !== null).toBe(played.length > 0);
    expect(await after(crew, ...GREEN_TRICK)).toEqual(played);
  });

  test('that is queued comes before the lead, and makes it lapse', async () => {
    const crew = await beforeTheLead(world);
    await after(crew, '0 P9');
    await order(crew, 0, { nextTrick: { lead: 'GREEN_9' } });
    await order(crew, 1, { communicate: 'GREEN_1' });
    await after(crew, '1 P1', '2 P3');

    expect((await story(crew, 0)).at(-1)).toBe('STANDING_ORDER CardCommunicated 1 GREEN_1');
    expect((await ordersOf(crew, 0)).preselection).toBeNull();
  });

  test.each([
    [false, []],
    [true, ['STANDING_ORDER CardPlayed 0 GREEN_9']],
  ])('by a bot comes before the lead (outlasts: %s)', async (outlastsCommunication, led) => {
    const crew = await withBots(world, 1, 2);
    setTalking(world, false);
    await crew.deal(['G9 G8 G7 G6 G5 G4 G3 Y9 …', 'G1 R1 -G -R …', 'G2 R2 R3 -G …'], 'Y9');
    await world.drain();
    await order(crew, 0, { nextTrick: { lead: 'GREEN_9', outlastsCommunication } });
    const { version } = (await crew.move(0, 'PLAY_CARD R4')).game;
    setTalking(world, true);

    await world.drain();

    expect((await story(crew, version + 3)).slice(0, 3)).toEqual([
      'BOT CardCommunicated 1 GREEN_1',
      'BOT CardCommunicated 2 GREEN_2',
      ...led,
    ]);
  });

  test('that the bots choose not to make does not keep the lead waiting', async () => {
    const crew = await withBots(world, 1, 2);
    setTalking(world, false);
    await dealGreens(crew);
    await order(crew, 0, { nextTrick: { lead: 'GREEN_8' } });

    expect(await after(crew, '0 G9')).toEqual(['0 G8']);
  });
});

describe('with JARVIS', () => {
  /** JARVIS shows green 9, green 1 and five blue cards. */
  async function withJarvis() {
    const crew = await world.crew(2, { distressSignal: false });
    const jarvis = 'Y1 Y2 Y3 Y4 Y5 Y6 Y7 G9 G1 B1 B2 B3 B4 B5';
    const hands = fillHands(['R4 G8 G7 P9 …', 'G2 G3 …', jarvis], [13, 13, 14]);
    await crew.start({ custom: { taskCount: 1 }, deal: { hands, tasks: ['YELLOW_9'] } });
    return crew;
  }

  test("the commander's answer is played when JARVIS leads, and their lead is not", async () => {
    const crew = await withJarvis();
    await order(crew, 0, { nextTrick: { lead: 'PINK_9', bySuit: answers({ GREEN: 'G7' }) } });

    expect(await after(crew, '0 G8', '1 G2', '0 G9')).toEqual([]);
    expect(await after(crew, '0 G1')).toEqual(['0 G7']);
  });

  test.each(['GREEN_9', 'YELLOW_1'])('its %s is refused, face up or down', async (lead) => {
    const crew = await withJarvis();

    expect((await refusalOf(order(crew, 0, { nextTrick: { lead } }))).reason).toBe(
      'CARD_NOT_IN_HAND',
    );
  });
});

describe('in Mission Deep Sea', () => {
  /** Mission 12 forbids leading pink. */
  async function leadAfterGreenTrick(lead) {
    const crew = await deepSeaCrew(world);
    await crew.start({ mission: 12, deal: dealOf(HANDS, []) });
    await order(crew, 0, { nextTrick: { lead } });
    await order(crew, 1, { nextTrick: { bySuit: answers({ GREEN: 'P1', PINK: 'P2' }) } });
    await order(crew, 2, { nextTrick: { bySuit: answers({ GREEN: 'P3', PINK: 'P4' }) } });

    return { played: await after(crew, ...GREEN_TRICK), ...(await crew.game()).attempt };
  }

  test('orders play the next trick', async () => {
    expect(await leadAfterGreenTrick('GREEN_8')).toMatchObject({
      played: ['0 G8', '1 P1', '2 P3'],
      outcome: null,
    });
  });

  test('a forbidden lead is played and loses, as it does by hand', async () => {
    expect((await leadAfterGreenTrick('PINK_9')).outcome.reason).toBe('FORBIDDEN_LEAD');
  });
});
