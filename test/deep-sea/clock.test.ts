import { refusalOf } from '../../harness/player.ts';
import { isLogWrite } from '../../harness/sdk-spy.ts';
import { useWorld } from '../../harness/world.ts';
import { verifyLog } from '../../src/audit/verify-log.ts';
import { deepSeaCrew, timedAttempt } from '../support/deep-sea-crew.ts';
import { addWebhook, order, story } from '../support/slow-crew.ts';

const world = useWorld();

const SECONDS = 210;

async function running() {
  const crew = await deepSeaCrew(world, 3, { realTime: true });
  const { game } = await timedAttempt(crew);
  await world.drain();
  return { crew, version: game.version };
}

/** Time goes by with no sweep, so only a message that the queue held back can end the attempt. */
async function wait(seconds) {
  world.system.advance(seconds);
  await world.drain();
}

async function outcomeOf(crew) {
  return (await crew.game()).attempt.outcome;
}

async function expectSound(crew) {
  expect(await verifyLog(await world.tables.entries(crew.id))).toMatchObject({ sound: true });
}

test('without the option, the mission has its handicap and no clock', async () => {
  const crew = await deepSeaCrew(world, 3);
  const { game } = await timedAttempt(crew);
  await world.pass(60);

  expect(game.attempt).toMatchObject({
    phase: 'TRICKS',
    timeUpAt: null,
    communication: 'CURRENTS',
  });
  expect(await outcomeOf(crew)).toBeNull();
});

test('the clock starts with the tricks, and not with the deal', async () => {
  const crew = await deepSeaCrew(world, 3, { realTime: true });
  const dealt = (await crew.start({ mission: 14 })).game;
  await world.pass(600);

  let game;
  for (const seat of dealt.waitingFor) ({ game } = await crew.move(seat, 'ANSWER NO'));

  expect(dealt.attempt).toMatchObject({ timeUpAt: null, mission: { seconds: SECONDS } });
  expect(game.attempt).toMatchObject({
    communication: 'NORMAL',
    timeUpAt: new Date(world.now + SECONDS * 1000).toISOString(),
  });
});

test('the attempt is lost in the very second, and the crew is told', async () => {
  const { crew, version } = await running();
  await addWebhook(crew.players[1], { kinds: ['ATTEMPT_ENDED'] });

  await wait(SECONDS - 1);
  expect(await outcomeOf(crew)).toBeNull();
  await wait(1);

  expect(await story(crew, version)).toEqual(['DEADLINE AttemptEnded']);
  expect((await crew.game()).attempt).toMatchObject({
    outcome: { won: false, reason: 'TIME_UP', trick: 1 },
    timeUpAt: null,
  });
  expect(world.network.posts.map(({ json }) => json.data.text)).toEqual([
    expect.stringContaining('The time ran out in trick 1.'),
  ]);
  expect(await world.tables.rows('TIMER#')).toEqual([]);
  await expectSound(crew);
});

test('a card in the last millisecond counts, and does not move the end', async () => {
  const { crew } = await running();
  const { timeUpAt } = (await crew.game()).attempt;
  await wait(SECONDS - 0.001);

  const { game } = await crew.move(0, 'PLAY_CARD G9');
  await world.drain();

  expect(game.attempt).toMatchObject({ timeUpAt, outcome: null });
  expect(world.delayed).toHaveLength(1);
});

test('a card at the end is refused, and ends the attempt if the timer has not', async () => {
  const { crew, version } = await running();
  world.system.advance(SECONDS);

  const refusal = await refusalOf(crew.move(0, 'PLAY_CARD G9'));
  const afterCard = await story(crew, version);
  await world.drain();

  expect(refusal).toMatchObject({ code: 'WRONG_STATE', reason: 'TIME_UP' });
  expect(afterCard).toEqual(['DEADLINE AttemptEnded']);
  expect(await story(crew, version)).toEqual(afterCard);
  await expectSound(crew);
});

describe('a card that is judged in time, while the clock runs out', () => {
  async function racing() {
    const { crew, version } = await running();
    await wait(SECONDS - 1);
    const write = world.sdk.hold(isLogWrite);
    const move = crew.move(0, 'PLAY_CARD G9');
    await write.reached;
    world.system.advance(1);
    return { crew, version, write, move };
  }

  test('counts if it is stored first', async () => {
    const { crew, version, write, move } = await racing();

    write.release();
    await move;
    await world.drain();

    expect(await story(crew, version)).toEqual([
      'PLAYER CardPlayed 0 GREEN_9',
      'DEADLINE AttemptEnded',
    ]);
    await expectSound(crew);
  });

  test('is refused if the loss is stored first', async () => {
    const { crew, version, write, move } = await racing();

    await world.drain();
    write.release();

    expect(await refusalOf(move)).toMatchObject({ code: 'VERSION_CONFLICT' });
    expect(await story(crew, version)).toEqual(['DEADLINE AttemptEnded']);
    await expectSound(crew);
  });
});

test('a standing order that is carried out late is not played', async () => {
  const { crew } = await running();
  await order(crew, 1, { playForcedCards: true });
  const { game } = await crew.move(0, 'PLAY_CARD G9');

  await wait(SECONDS);

  expect(await story(crew, game.version)).toEqual(['DEADLINE AttemptEnded']);
});

test('quiet hours and a free seat do not stop the clock', async () => {
  const { crew } = await running();
  const hour = new Date(world.now).getUTCHours();
  const quietHours = { from: `${hour}:00`, until: `${(hour + 2) % 24}:00`, timeZone: 'UTC' };
  await crew.players[0].mutate('setAvailability', { quietHours });
  await crew.act(2, 'leaveGame');

  await wait(SECONDS);

  expect(await outcomeOf(crew)).toMatchObject({ reason: 'TIME_UP' });
});

test('if the message is lost, the next sweep ends the attempt', async () => {
  const { crew } = await running();
  world.delayed.length = 0;

  await wait(SECONDS);
  expect(await outcomeOf(crew)).toBeNull();
  await world.pass(1);

  expect(await outcomeOf(crew)).toMatchObject({ reason: 'TIME_UP' });
});

test('a message that comes early is sent again for the time that is left', async () => {
  const { crew } = await running();
  await wait(SECONDS - 2);

  await world.work(world.delayed.pop().timers);
  expect(await outcomeOf(crew)).toBeNull();
  await wait(2);

  expect(await outcomeOf(crew)).toMatchObject({ reason: 'TIME_UP' });
});

test("the timer of an attempt that has ended leaves the next one's clock alone", async () => {
  const { crew } = await running();
  await wait(100);
  for (const seat of [0, 1, 2]) await crew.move(seat, 'CONCEDE');
  await timedAttempt(crew);

  await wait(0);
  await wait(SECONDS - 1);
  expect(await outcomeOf(crew)).toBeNull();
  await wait(1);

  expect(await outcomeOf(crew)).toMatchObject({ reason: 'TIME_UP' });
});
