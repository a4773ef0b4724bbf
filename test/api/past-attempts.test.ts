import { seededPicker } from '../../harness/chance.ts';
import { everything } from '../../harness/documents.ts';
import { useHandlers } from '../../harness/handlers.ts';
import { refusalOf } from '../../harness/player.ts';
import { isLogRead } from '../../harness/sdk-spy.ts';
import { range } from '../../harness/waiting.ts';

const handlers = useHandlers();

const PAGE = `query ($id: ID!, $atVersion: Int, $afterNumber: Int = 0, $first: Int = 20) {
  result: game(id: $id, atVersion: $atVersion) {
    attempts(afterNumber: $afterNumber, first: $first) ${everything('AttemptPage')}
  }
}`;

const ONE = `query ($id: ID!, $number: Int!) {
  result: game(id: $id) { attemptByNumber(number: $number) ${everything('Attempt')} }
}`;

const page = async (crew, variables, seat = 0) =>
  (await crew.players[seat].ask(PAGE, { id: crew.id, ...variables })).attempts;
const one = async (crew, number, seat = 0) =>
  (await crew.players[seat].ask(ONE, { id: crew.id, number })).attemptByNumber;
const numbersOf = ({ attempts }) => attempts.map((attempt) => attempt.number);

test('each attempt is given as it ended, with its first and last version, with or without snapshots', async () => {
  const crew = await handlers.crew(4);
  expect([await page(crew), await one(crew, 1)]).toEqual([
    { attempts: [], totalCount: 0, hasMore: false },
    null,
  ]);

  const seen = [];
  for (const mission of [2, 20, 33]) {
    const firstVersion = (await crew.start({ mission })).game.version;
    const lastVersion = (await crew.playOut()).game.version;
    seen.push((await crew.game(1)).attempt);
    expect(seen.at(-1)).toMatchObject({
      firstVersion,
      lastVersion,
      outcome: { reason: expect.any(String) },
    });
    await crew.act(0, 'renewInviteCode');
  }
  seen.push((await crew.start({}, 1)).game.attempt);
  expect(seen.at(-1)).toMatchObject({ lastVersion: null, outcome: null, reveal: null });

  expect(await page(crew, {}, 1)).toEqual({ attempts: seen, totalCount: 4, hasMore: false });
  await handlers.project(crew.id, range(1, await crew.version()));
  expect((await page(crew, {}, 1)).attempts).toEqual(seen);
  expect(await Promise.all(range(1, 5).map((number) => one(crew, number, 1)))).toEqual([
    ...seen,
    null,
  ]);
});

test('once an attempt has ended, everyone sees all its hands and every card that moved', async () => {
  const crew = await handlers.crew(3);
  const pick = seededPicker(3);
  const hands = async () =>
    Promise.all(range(0, 2).map(async (seat) => (await crew.game(seat)).attempt.hand));
  await crew.deal(['G9 P1 …', 'G1 P2 …', 'G2 P3 …'], 'Y9');
  const dealt = await hands();
  for (const seat of [0, 1, 2]) await crew.move(seat, 'VOTE_DISTRESS RIGHT');
  for (const seat of [0, 1, 2]) await crew.move(seat, `PASS_CARD P${seat + 1}`);
  const passed = await hands();
  const during = (await crew.step(pick)).game;
  await crew.playOut();
  await crew.start();

  const reveal = {
    hands: dealt,
    tasks: ['YELLOW_9'],
    passes: [
      { seat: 0, toSeat: 2, card: 'PINK_1' },
      { seat: 1, toSeat: 0, card: 'PINK_2' },
      { seat: 2, toSeat: 1, card: 'PINK_3' },
    ],
    draws: [],
    unfinishedTrick: null,
    taskKeys: [],
    handsAtLead: expect.arrayContaining([passed]),
  };
  for (const seat of [0, 1, 2]) expect((await one(crew, 1, seat)).reveal).toEqual(reveal);
  expect([during.attempt.reveal, (await one(crew, 2)).reveal]).toEqual([null, null]);
});

describe('many attempts', () => {
  let crew;
  beforeAll(async () => {
    crew = await handlers.crew(3);
    await crew.growTo(3 + 60 * 4);
  });

  test('are listed in pages of 50 at most', async () => {
    const first = await page(crew, { first: 1000 });
    const second = await page(crew, { afterNumber: 50 });

    expect([numbersOf(first), first.hasMore, first.totalCount]).toEqual([range(1, 50), true, 60]);
    expect([numbersOf(second), second.hasMore]).toEqual([range(51, 60), false]);
    expect(await page(crew, { afterNumber: 60 })).toEqual({
      attempts: [],
      totalCount: 60,
      hasMore: false,
    });
    expect(await page(crew, { first: 0 })).toEqual({ attempts: [], totalCount: 60, hasMore: true });
  });

  test('are, in a past view, those of that time', async () => {
    expect((await page(crew, { atVersion: 9 })).attempts).toMatchObject([
      { number: 1, lastVersion: 7 },
      { number: 2, lastVersion: null, reveal: null },
    ]);
  });

  test('cost one pass over the log without snapshots, and one entry each with them', async () => {
    const spans = () =>
      handlers.sdk.calls
        .filter(isLogRead)
        .slice(1)
        .map(
          ({ input: { ExpressionAttributeValues: values } }) =>
            values[':through'].N - values[':from'].N,
        );

    await page(crew, { afterNumber: 10, first: 3 });
    expect(spans()).toEqual([46, 4, 4]);

    await handlers.project(crew.id, [243]);
    handlers.sdk.reset();
    await page(crew, { afterNumber: 10, first: 3 });
    expect(spans()).toEqual([0, 0, 0]);
  });

  test('refuse a negative size or place, and a number below 1', async () => {
    const requests = [page(crew, { first: -1 }), page(crew, { afterNumber: -1 }), one(crew, 0)];

    expect(await Promise.all(requests.map(refusalOf))).toMatchObject(
      Array(3).fill({ code: 'BAD_USER_INPUT' }),
    );
  });
});
