import { cards, fillHands, handSizes } from '../../harness/cards.ts';
import { refusalOf } from '../../harness/player.ts';
import { useWorld } from '../../harness/world.ts';
import { verifyLog } from '../../src/audit/verify-log.ts';
import { GAME_MODEL } from '../../src/games/state/model.ts';
import { advance } from '../../src/log/checkpoint.ts';
import { decodeEntry } from '../../src/log/codec.ts';
import { dealGreens, project, setTalking, withBots } from '../support/bot-games.ts';
import { order, story } from '../support/slow-crew.ts';

const world = useWorld();

const mayLead = ({ legalMoves }) => legalMoves.some(({ type }) => type === 'PLAY_CARD');

async function dealt({ talks }) {
  const crew = await withBots(world, 1, 2);
  setTalking(world, talks);
  const { game } = await dealGreens(crew, {});
  return { crew, game, version: game.version };
}

test('a person who leads at once after the deal does not beat the bots', async () => {
  const { crew, game, version } = await dealt({ talks: true });

  expect([game.waitingFor, mayLead(game)]).toEqual([[2], false]);
  expect(await refusalOf(crew.move(0, 'PLAY_CARD G9'))).toMatchObject({
    code: 'ILLEGAL_MOVE',
    reason: 'WAITING_FOR_HOLD',
  });

  await world.drain();
  await crew.move(0, 'PLAY_CARD G9');
  expect(await story(crew, version - 1)).toEqual([
    'BOT HoldPlaced 2',
    'BOT CardCommunicated 1 GREEN_1',
    'BOT CardCommunicated 2 GREEN_2',
    'PLAYER CardPlayed 0 GREEN_9',
  ]);
  expect(await verifyLog(await world.tables.entries(crew.id))).toMatchObject({ sound: true });
});

test('bots that say nothing release the lead, and hold the next before the trick ends', async () => {
  const { crew, version } = await dealt({ talks: false });
  await world.drain();
  await crew.move(0, 'PLAY_CARD G9');
  await world.drain();

  expect(await story(crew, version)).toEqual([
    'BOT HoldReleased 2',
    'PLAYER CardPlayed 0 GREEN_9',
    'BOT CardPlayed 1 GREEN_1',
    'BOT HoldPlaced 2',
    'BOT CardPlayed 2 GREEN_2',
    'BOT HoldReleased 2',
  ]);
  expect(mayLead(await crew.game())).toBe(true);
});

test('bots that have all communicated hold no more leads', async () => {
  const { crew } = await dealt({ talks: true });
  await world.drain();
  const { version } = (await crew.move(0, 'PLAY_CARD G9')).game;
  await world.drain();

  expect(await story(crew, version)).toEqual([
    'BOT CardPlayed 1 GREEN_1',
    'BOT CardPlayed 2 GREEN_2',
  ]);
});

test('a lead that comes before the bots have held it is refused, and they hold it then', async () => {
  const crew = await withBots(world, 3, 0);
  setTalking(world, true);
  await dealGreens(crew, {});
  await crew.act(2, 'leaveGame');
  const { version } = (await crew.act(0, 'addBot')).game;

  expect(await refusalOf(crew.move(0, 'PLAY_CARD G9'))).toMatchObject({
    reason: 'WAITING_FOR_HOLD',
  });
  await world.drain();

  expect(await story(crew, version)).toEqual([
    'BOT HoldPlaced 2',
    'BOT CardCommunicated 2 GREEN_2',
  ]);
});

test('a bot that only people follow holds the next lead in the job that plays its card', async () => {
  const crew = await withBots(world, 2, 1);
  setTalking(world, false);
  const hands = fillHands(['Y9 …', '…', 'R4 G1 …'], handSizes(3));
  await crew.start({ custom: { taskCount: 1 }, deal: { hands, tasks: cards('Y9') } });
  const version = await crew.version();

  await project(world);
  await world.work();

  expect(await story(crew, version)).toEqual([
    expect.stringMatching(/^BOT CardPlayed 2/),
    'BOT HoldPlaced 2',
  ]);
});

test('a lead that a bot is sure to have is not held', async () => {
  const crew = await withBots(world, 1, 2);
  setTalking(world, false);
  await crew.deal(['G1 G3 G4 G5 G6 G7 G8 Y9 …', 'G9 -G …', 'G2 -G …'], 'Y9');
  await world.drain();
  const { version } = (await crew.move(0, 'PLAY_CARD G1')).game;
  await world.drain();

  expect((await story(crew, version)).slice(0, 3)).toEqual([
    'BOT CardPlayed 1 GREEN_9',
    'BOT CardPlayed 2 GREEN_2',
    expect.stringMatching(/^BOT CardPlayed 1/),
  ]);
});

test('the first lead after a disruption is held, and none before it', async () => {
  const crew = await withBots(world, 1, 2);
  setTalking(world, false);
  const { game } = await dealGreens(crew, { disruption: 2 });
  expect(mayLead(game)).toBe(true);

  await crew.move(0, 'PLAY_CARD G9');
  await world.drain();

  expect(await story(crew, game.version)).toContain('BOT HoldPlaced 2');
});

test('if the commander silences the bot that holds, another holds in its place', async () => {
  const crew = await withBots(world, 1, 2);
  const hands = fillHands(['R4 …', '…', '…'], handSizes(3));
  await crew.start({ mission: 11, deal: { hands, tasks: cards('G1 G2 G3 G4') } });

  const { version } = (await crew.move(0, { type: 'CHOOSE_SEAT', seat: 2 })).game;
  await world.drain();

  expect(await story(crew, version)).toEqual(['BOT HoldPlaced 1']);
});

test('a person who takes the seat of a bot that holds can release the lead', async () => {
  const { crew } = await dealt({ talks: false });
  await crew.act(0, 'removePlayer', { playerId: 'bot_2' });
  crew.players[2] = await world.register();
  await crew.players[2].mutate('joinGame', { inviteCode: crew.inviteCode });
  await world.drain();

  await crew.move(2, 'SKIP');
  await world.drain();

  expect(mayLead(await crew.game())).toBe(true);
});

test('a lead that is taken back is not held a second time', async () => {
  const { crew } = await dealt({ talks: false });
  await world.drain();
  await crew.move(0, 'PLAY_CARD G9');
  await world.drain();

  const { game } = await crew.act(0, 'askTakeBack');

  expect([game.attempt.tricks, mayLead(game)]).toEqual([[], true]);
});

test("a lead after the player's own last card still follows their own move, despite the hold", async () => {
  const crew = await withBots(world, 1, 2);
  setTalking(world, false);
  const hands = fillHands(['G9 G8 G7 Y9 …', 'R4 G1 -G …', 'G2 -G …'], handSizes(3));
  await crew.start({ custom: { taskCount: 1 }, deal: { hands, tasks: cards('Y9') } });
  jest
    .spyOn(world.thinker, 'chooseMove')
    .mockResolvedValueOnce({ type: 'PLAY_CARD', card: 'GREEN_1' });
  await world.drain();
  world.system.advance(60);

  const { version } = (await crew.move(0, 'PLAY_CARD G9')).game;
  await world.drain();

  const entries = (await world.tables.entries(crew.id)).map(decodeEntry);
  const { state } = entries.reduce((before, entry) => advance(GAME_MODEL, before, entry), null);
  expect(await story(crew, version)).toEqual(['BOT HoldReleased 2']);
  expect(state.waiting.turns).toMatchObject([{ seat: 0, followsOwnMove: true }]);
});

describe('a lead by a standing order', () => {
  test('is played if it is set while the bots choose to say nothing', async () => {
    const { crew, version } = await dealt({ talks: false });
    jest.spyOn(world.thinker, 'chooseCommunication').mockImplementationOnce(async () => {
      await order(crew, 0, { preselection: { card: 'GREEN_9' } });
      return null;
    });

    await world.drain();

    expect((await story(crew, version)).slice(0, 2)).toEqual([
      'BOT HoldReleased 2',
      'STANDING_ORDER CardPlayed 0 GREEN_9',
    ]);
  });

  test("comes after the bots' communications", async () => {
    const { crew, version } = await dealt({ talks: true });

    await order(crew, 0, { preselection: { card: 'GREEN_9', outlastsCommunication: true } });
    await world.drain();

    expect((await story(crew, version)).slice(0, 3)).toEqual([
      'BOT CardCommunicated 1 GREEN_1',
      'BOT CardCommunicated 2 GREEN_2',
      'STANDING_ORDER CardPlayed 0 GREEN_9',
    ]);
  });
});

test("before a bot's lead, a person's queued communication comes first, and then its own", async () => {
  const crew = await withBots(world, 1, 2);
  setTalking(world, false);
  await crew.deal(['G1 G3 G4 G5 G6 G7 Y9 …', 'G9 G8 -G …', 'G2 -G …'], 'Y9');
  await world.drain();
  setTalking(world, true);
  const { version } = (await crew.move(0, 'PLAY_CARD G1')).game;
  await order(crew, 0, { communicate: 'GREEN_7' });
  await project(world);
  await world.drain();

  expect((await story(crew, version + 2)).slice(0, 3)).toEqual([
    'STANDING_ORDER CardCommunicated 0 GREEN_7',
    expect.stringMatching(/^BOT CardCommunicated 1/),
    expect.stringMatching(/^BOT CardPlayed 1/),
  ]);
});
