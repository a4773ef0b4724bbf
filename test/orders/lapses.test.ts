import { useWorld } from '../../harness/world.ts';
import { beforeTheLead, order, ordersOf } from '../support/slow-crew.ts';
import { granted } from '../support/take-backs.ts';
import { answers, playedByOrder } from './by-order.ts';

const world = useWorld();

const GREEN_TRICK = ['0 G9', '1 G1', '2 G2'];

const after = (crew, moves) => playedByOrder(world, crew, moves);
const lapsesOf = async (crew, seat) =>
  (await ordersOf(crew, seat)).lapsed.map(({ order, reason }) => `${order} ${reason}`);

test.each([
  ['PRESELECTION MUST_FOLLOW_SUIT', 1, { preselection: { card: 'PINK_1' } }, ['0 G9']],
  [
    'PRESELECTION NO_CARD_FOR_SUIT',
    1,
    { preselection: { bySuit: answers({ PINK: 'P1' }) } },
    ['0 G9'],
  ],
  ['PRESELECTION OTHER_LEADER', 1, { nextTrick: { lead: 'PINK_1' } }, GREEN_TRICK],
  [
    'PRESELECTION NO_CARD_TO_LEAD',
    0,
    { nextTrick: { bySuit: answers({ GREEN: 'G8' }) } },
    GREEN_TRICK,
  ],
  ['PRESELECTION CARD_GONE', 0, { nextTrick: { lead: 'GREEN_9' } }, GREEN_TRICK],
  ['NEXT_TRICK CARD_GONE', 0, { nextTrick: { lead: 'GREEN_9' } }, ['0 G9']],
])('%s is reported once the play overtakes the order', async (lapse, seat, orders, moves) => {
  const crew = await beforeTheLead(world);
  expect((await order(crew, seat, orders)).lapsed).toEqual([]);

  await after(crew, moves);

  expect(await lapsesOf(crew, seat)).toEqual([lapse]);
});

test('a lapse is told in a sentence, to its player alone, until they play', async () => {
  const crew = await beforeTheLead(world);
  await order(crew, 1, { preselection: { card: 'PINK_1' } });
  await after(crew, ['0 G9']);

  expect((await ordersOf(crew, 1)).lapsed[0].summary).toBe(
    'Your card for this trick has lapsed, because a green card was led, so you may not play pink 1.',
  );
  expect(await lapsesOf(crew, 2)).toEqual([]);

  await after(crew, ['1 G1']);
  expect(await lapsesOf(crew, 1)).toEqual([]);
});

test("a crewmate's communication makes both plans lapse, until each is cancelled or set again", async () => {
  const crew = await beforeTheLead(world);
  const preselection = { card: 'GREEN_1' };
  await order(crew, 1, { preselection, nextTrick: { bySuit: answers({ PINK: 'P1' }) } });

  await crew.move(2, 'COMMUNICATE G2');
  expect(await lapsesOf(crew, 1)).toEqual([
    'PRESELECTION COMMUNICATION',
    'NEXT_TRICK COMMUNICATION',
  ]);

  expect((await order(crew, 1, { preselection, nextTrick: null })).lapsed).toEqual([]);
});

test('a take-back makes every order that names a card lapse', async () => {
  const crew = await beforeTheLead(world);
  await after(crew, ['0 G9']);
  await order(crew, 2, {
    preselection: { card: 'GREEN_2' },
    nextTrick: { bySuit: answers({ PINK: 'P3' }) },
    communicate: 'GREEN_2',
  });

  await granted(crew, 0);

  expect(await lapsesOf(crew, 2)).toEqual([
    'PRESELECTION TAKE_BACK',
    'NEXT_TRICK TAKE_BACK',
    'COMMUNICATION TAKE_BACK',
  ]);
});

test.each([
  ['GREEN_5', 'CARD_GONE'],
  ['GREEN_1', 'HINT_CHANGED'],
])('a communication of %s lapses with %s when green 5 is played', async (communicate, reason) => {
  const crew = await world.crew(3, { distressSignal: false });
  await crew.deal(['G9 G8 G7 G6 G4 G3 …', 'G1 G5 -G …', 'G2 -G …'], 'Y9');
  await after(crew, ['0 G9']);
  await order(crew, 1, { communicate });

  await after(crew, ['1 G5']);

  expect(await lapsesOf(crew, 1)).toEqual([`COMMUNICATION ${reason}`]);
});

test('an order that was carried out has not lapsed', async () => {
  const crew = await beforeTheLead(world);
  await order(crew, 1, { preselection: { card: 'GREEN_1' }, communicate: 'GREEN_1' });

  expect(await after(crew, ['0 G9'])).toEqual(['1 G1']);
  expect(await lapsesOf(crew, 1)).toEqual([]);
});
