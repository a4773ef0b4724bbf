import { everything } from '../../harness/documents.ts';
import { refusalOf } from '../../harness/player.ts';
import { useWorld } from '../../harness/world.ts';
import { verifyLog } from '../../src/audit/verify-log.ts';
import { queueOf } from '../../src/jobs/job-queues.ts';
import { playerTenant } from '../../src/jobs/tenants.ts';
import { dealGreens, project, setTalking, withBots } from '../support/bot-games.ts';
import { story } from '../support/slow-crew.ts';

const world = useWorld();

const HINT = `query ($gameId: ID!) { result: moveHint(gameId: $gameId) ${everything('MoveHint')} }`;

const hintOf = (crew, seat = 0) => crew.players[seat].ask(HINT, { gameId: crew.id });
const ask = (crew, seat = 0, input = {}) => crew.act(seat, 'askForHint', input);

/** Three people at a practice table. Seat 0 is to lead. */
async function practising() {
  const crew = await withBots(world, 3, 0);
  await dealGreens(crew);
  await world.drain();
  return crew;
}

/** Deals a mission of the logbook, and plays the bots until it is a person's turn. */
async function inTheLogbook(people, bots) {
  const crew = await withBots(world, people, bots);
  await crew.start({ mission: 4 });
  await world.drain();
  return { crew, seat: (await crew.game()).waitingFor[0] };
}

test('a hint is one of the legal moves, with a chance and a reason', async () => {
  const crew = await withBots(world, 3, 0);
  await crew.deal(['G9 …', 'G1 G2 G7 -G …', 'G3 …'], 'G2', { disruption: 9 });
  await crew.move(0, 'PLAY_CARD G9');

  await ask(crew, 1);
  expect(await hintOf(crew, 1)).toEqual({
    status: 'PENDING',
    move: null,
    winPercent: null,
    reason: null,
  });
  await world.drain();

  const { status, move, winPercent, reason } = await hintOf(crew, 1);
  expect([status, move.label, winPercent]).toEqual(['DONE', 'Play green 2', 100]);
  expect(reason).toBe("It puts a crewmate's task green 2 into a trick that its owner is winning.");
  await crew.act(1, 'makeMove', { moveId: move.id });
  expect(await hintOf(crew, 1)).toBeNull();
});

test('only the asker sees it, and all see that it was asked for', async () => {
  const crew = await practising();
  const version = await crew.version();
  await ask(crew);
  await world.drain();

  expect([await hintOf(crew, 1), await hintOf(crew, 2)]).toEqual([null, null]);
  expect(await story(crew, version, crew.players[1])).toEqual(['PLAYER HintAsked 0']);
  expect((await crew.game(1)).attempt.hintsUsed).toBe(1);

  const stranger = await world.register();
  expect(await refusalOf(stranger.ask(HINT, { gameId: crew.id }))).toMatchObject({
    code: 'NOT_FOUND',
  });
});

test('asking again in one position records nothing more, and thinks once', async () => {
  const crew = await practising();
  const advise = jest.spyOn(world.thinker, 'advise');

  await ask(crew);
  const again = await ask(crew);
  await world.drain();
  await ask(crew);
  await world.drain();

  expect([again.entries, again.game.attempt.hintsUsed]).toEqual([[], 1]);
  expect(advise).toHaveBeenCalledTimes(1);
});

test('an attempt keeps its count, and the next begins with none', async () => {
  const crew = await practising();
  await ask(crew);
  await crew.move(0, 'PLAY_CARD G9');
  await ask(crew, 1);
  for (const seat of [0, 1, 2]) await crew.move(seat, 'CONCEDE');
  await dealGreens(crew);

  const query = `query ($id: ID!) {
    result: game(id: $id) { attempt { hintsUsed } attemptByNumber(number: 1) { hintsUsed } }
  }`;
  expect(await crew.players[0].ask(query, { id: crew.id })).toEqual({
    attempt: { hintsUsed: 0 },
    attemptByNumber: { hintsUsed: 2 },
  });
  expect(await verifyLog(await world.tables.entries(crew.id))).toMatchObject({ sound: true });
});

test("a hint outlasts the bots' votes", async () => {
  const crew = await withBots(world, 1, 2, { rules: {} });
  await dealGreens(crew);

  await ask(crew);
  await world.drain();

  expect((await crew.game()).waitingFor).toEqual([0]);
  expect(await hintOf(crew)).toMatchObject({ status: 'DONE', move: { type: 'VOTE_DISTRESS' } });
});

test('a player who holds their own lead after a hint can ask again', async () => {
  const crew = await withBots(world, 3, 0);
  await dealGreens(crew, {});
  await ask(crew);
  await crew.move(0, 'HOLD');

  await ask(crew);
  await world.drain();

  expect((await hintOf(crew)).move.type).toMatch(/^(COMMUNICATE|SKIP)$/);
});

test("a newcomer does not get the hint of their seat's last player", async () => {
  const crew = await practising();
  await crew.move(0, 'PLAY_CARD G9');
  await ask(crew, 1);
  await world.drain();
  await crew.act(1, 'leaveGame');

  crew.players[1] = await world.register();
  await crew.players[1].mutate('joinGame', { inviteCode: (await crew.game()).inviteCode });

  expect(await hintOf(crew, 1)).toBeNull();
});

test('a take-back outdates a hint', async () => {
  const crew = await practising();
  await crew.move(0, 'PLAY_CARD G9');
  await ask(crew, 1);
  await world.drain();

  await crew.act(0, 'askTakeBack');
  for (const seat of [1, 2]) await crew.act(seat, 'answerTakeBack', { agree: true });

  expect(await hintOf(crew, 1)).toBeNull();
});

describe('in the logbook', () => {
  test('a person alone with bots may ask', async () => {
    const { crew } = await inTheLogbook(1, 2);
    expect((await crew.game()).canAskForHint).toBe(true);

    await ask(crew);
    await world.drain();

    expect((await hintOf(crew)).status).toBe('DONE');
  });

  test('two people may not', async () => {
    const { crew, seat } = await inTheLogbook(2, 1);

    expect((await crew.game(seat)).canAskForHint).toBe(false);
    expect(await refusalOf(ask(crew, seat))).toMatchObject({
      code: 'WRONG_STATE',
      reason: 'HINTS_NOT_ALLOWED',
    });
  });
});

test('a player whom the game does not wait for is refused, and so is an old step', async () => {
  const crew = await practising();
  const { step, canAskForHint } = await crew.game(1);

  expect(canAskForHint).toBe(false);
  expect(await refusalOf(ask(crew, 1))).toMatchObject({ reason: 'NO_MOVE_TO_HINT' });
  expect(await refusalOf(ask(crew, 0, { expectedStep: step - 1 }))).toMatchObject({
    reason: 'OTHER_STEP',
  });
});

describe('the work', () => {
  test("is charged to the asker, in the bots' queue", async () => {
    const crew = await practising();
    await crew.move(0, 'PLAY_CARD G9');
    await world.drain();

    await ask(crew, 1);
    await project(world);

    expect(world.queued).toMatchObject([
      { job: { kind: 'HINT' }, tenant: playerTenant(crew.players[1].id) },
    ]);
    expect(world.queued.map(queueOf)).toEqual(['moves']);
  });

  test('is skipped once the player has moved', async () => {
    const crew = await practising();
    const advise = jest.spyOn(world.thinker, 'advise');

    await ask(crew);
    await crew.move(0, 'PLAY_CARD G9');
    await world.drain();

    expect(advise).not.toHaveBeenCalled();
  });

  test('is done again by a sweep if its message is lost', async () => {
    const crew = await practising();
    await ask(crew);
    world.queued.splice(0);

    await world.pass(1);

    expect((await hintOf(crew)).status).toBe('DONE');
  });

  test('that fails says so, and logs no card', async () => {
    const crew = await practising();
    setTalking(world, false);
    jest.spyOn(world.thinker, 'advise').mockRejectedValue(new Error('No PINK_1.'));

    await ask(crew);
    await world.drain();

    expect((await hintOf(crew)).status).toBe('FAILED');
    expect(world.logger.lines).toEqual([expect.not.stringMatching(/pink/i)]);
  });
});
