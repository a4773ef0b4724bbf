import { everything, subscription } from '../../harness/documents.ts';
import { refusalOf } from '../../harness/player.ts';
import { useWorld } from '../../harness/world.ts';
import { Contest, lose, substitute } from '../support/contests.ts';
import { exportOf, receiptOf, verdictOn } from '../support/exports.ts';
import { addWebhook } from '../support/slow-crew.ts';

const world = useWorld();

const NOT_PLAYED = { code: 'FORBIDDEN', reason: 'DEAL_NOT_PLAYED' };

/** A card as a value or in a sentence, or a field that holds a task of Mission Deep Sea. */
const OF_A_DEAL =
  /(PINK|BLUE|GREEN|YELLOW|ROCKET)_\d|(pink|blue|green|yellow|rocket|submarine) \d|[kK]eys?":(\[?")/;

const analysisOf = (player, { id }, number) =>
  player.ask(
    `{ result: attemptAnalysis(gameId: "${id}", number: ${number}) ${everything('Analysis')} }`,
  );
const attemptOf = (player, { id }, number) =>
  player.ask(
    `{ result: game(id: "${id}") { attemptByNumber(number: ${number}) { reveal { hands } } } }`,
  );
const attemptsOf = async (player, { id }) =>
  (await player.ask(`{ result: game(id: "${id}") { attempts ${everything('AttemptPage')} } }`))
    .attempts;

/** One attempt has been played to its end, and a newcomer has then taken seat 1. */
async function withSubstitute(edition) {
  const contest = await Contest.organise(world, { edition, missions: [4] });
  const crew = await contest.enter(1);
  await crew.start();
  await crew.playOut();
  const newcomer = await world.register('Newcomer');
  const leaver = await substitute(crew, 1, newcomer);
  await world.drain();
  return { contest, crew, newcomer, leaver };
}

/** Every answer about a game that a seated player can get, as one text. */
async function allSeenBy(player, crew) {
  const game = await player.game(crew.id);
  const answers = [game, await player.history(crew.id), await attemptsOf(player, crew)];
  for (let version = 1; version <= game.version; version++)
    answers.push(await player.game(crew.id, version));

  answers.push(await player.ask(`{ myStatistics ${everything('Statistics')} }`));
  answers.push(await player.ask(`{ me { games(first: 1) { nodes ${everything('Game')} } } }`));

  const socket = await world.connect(player);
  await socket.subscribe({ gameId: crew.id, afterVersion: 0 }, { query: subscription() });
  expect(socket.versions).toHaveLength(game.version);
  return JSON.stringify([answers, socket.received]);
}

describe.each(['PLANET_NINE', 'DEEP_SEA'])('in %s, a substitute', (edition) => {
  test('sees nothing of the deal that they missed, until the contest closes', async () => {
    const { contest, crew, newcomer } = await withSubstitute(edition);

    expect(await allSeenBy(crew.players[0], crew)).toMatch(OF_A_DEAL);
    expect(await allSeenBy(newcomer, crew)).not.toMatch(OF_A_DEAL);
    expect(await refusalOf(attemptOf(newcomer, crew, 1))).toMatchObject(NOT_PLAYED);
    expect(await refusalOf(analysisOf(newcomer, crew, 1))).toMatchObject(NOT_PLAYED);
    expect(await refusalOf(exportOf(newcomer, crew.id))).toMatchObject(NOT_PLAYED);
    expect(await refusalOf(receiptOf(newcomer, crew.id, 4))).toMatchObject(NOT_PLAYED);
    expect(
      await refusalOf(newcomer.ask(`{ gameStatistics(gameId: "${crew.id}") { games } }`)),
    ).toMatchObject(NOT_PLAYED);
    expect((await newcomer.game(crew.id, 5)).waiting.turns).toEqual([]);
    const { entries } = await newcomer.history(crew.id, { afterVersion: 4 });
    expect(new Set(entries.slice(0, -2).map(({ seat }) => seat))).toEqual(new Set([null]));

    await contest.close();
    expect(await attemptOf(newcomer, crew, 1)).toEqual(await attemptOf(crew.players[0], crew, 1));
    expect(await verdictOn(await exportOf(newcomer, crew.id))).toMatchObject({ status: 'SOUND' });
  });
});

test('a substitute sees the attempts that they play, with their analyses and receipts', async () => {
  const { crew, newcomer } = await withSubstitute();
  const { hands } = await lose(crew);

  expect(await attemptOf(newcomer, crew, 2)).toEqual({ attemptByNumber: { reveal: { hands } } });
  expect(await attemptsOf(newcomer, crew)).toMatchObject({
    totalCount: 2,
    attempts: [{ number: 2 }],
  });
  expect((await newcomer.game(crew.id)).contest.hiddenAttempts).toBe(1);
  expect(await receiptOf(newcomer, crew.id, await crew.version())).toHaveProperty('signature');

  await analysisOf(newcomer, crew, 2);
  await world.drain();
  expect(await analysisOf(newcomer, crew, 2)).toMatchObject({ status: 'DONE' });
});

test('a player who comes back does not see the attempt that was played without them', async () => {
  const { crew, leaver } = await withSubstitute();
  await lose(crew);
  expect((await exportOf(leaver, crew.id)).join().match(/AttemptStarted/g)).toHaveLength(1);

  await substitute(crew, 1, leaver);
  expect(await refusalOf(attemptOf(leaver, crew, 2))).toMatchObject(NOT_PLAYED);
  expect((await leaver.game(crew.id)).attempt).toBeNull();
});

test('a player who leaves and comes back with no attempt between misses nothing', async () => {
  const crew = await (await Contest.organise(world)).enter(1);
  const reveal = await lose(crew);
  await substitute(crew, 1, crew.players[1]);

  expect(await crew.game(1)).toMatchObject({ attempt: { reveal }, contest: { hiddenAttempts: 0 } });
});

test('closing its own game early lets a crew show nothing more', async () => {
  const { crew, newcomer } = await withSubstitute();
  await crew.act(0, 'closeGame');

  expect(await refusalOf(attemptOf(newcomer, crew, 1))).toMatchObject(NOT_PLAYED);
  expect(await refusalOf(crew.act(0, 'createExportCode'))).toMatchObject({
    reason: 'CONTEST_NOT_CLOSED',
  });
});

test('the organiser and the public get no game, no export and no card', async () => {
  const { contest, crew } = await withSubstitute();
  const { organiser } = contest;

  for (const request of [
    organiser.game(crew.id),
    analysisOf(organiser, crew, 1),
    exportOf(organiser, crew.id),
  ]) {
    expect(await refusalOf(request)).toMatchObject({ code: 'NOT_FOUND' });
  }
  expect(await refusalOf(contest.export())).toMatchObject({ reason: 'CONTEST_NOT_CLOSED' });
  expect(JSON.stringify([await contest.read(), await contest.standings()])).not.toMatch(OF_A_DEAL);
});

test("nothing that a player can get holds the contest's seed, or that of a running deal", async () => {
  const { contest, crew } = await withSubstitute();
  await crew.start();
  const [player] = crew.players;
  const [{ openings }] = (await world.tables.entries(crew.id)).slice(-1);

  const seen = JSON.stringify([
    await allSeenBy(player, crew),
    await player.ask(`{ gameStatistics(gameId: "${crew.id}") ${everything('Statistics')} }`),
    await exportOf(player, crew.id),
    await receiptOf(player, crew.id, 1),
    await contest.read(),
    contest.made,
    world.logger.infos,
  ]);

  const running = JSON.parse(openings).flatMap(({ value }) =>
    typeof value === 'string' ? value : [],
  );
  expect(running).toHaveLength(2);
  for (const secret of [...running, (await contest.close()).seed])
    expect(seen).not.toContain(secret);
});

test('an export code can be made once the contest has closed', async () => {
  const { contest, crew } = await withSubstitute();
  expect(await refusalOf(crew.act(0, 'createExportCode'))).toMatchObject({
    reason: 'CONTEST_NOT_CLOSED',
  });

  await contest.close();
  const { exportCode } = await crew.act(0, 'createExportCode');
  expect(await verdictOn(await exportOf(world.anybody, exportCode))).toMatchObject({
    status: 'SOUND',
  });
});

test('notices name no card, because other crews may read the same chat', async () => {
  async function noticesOf(crew) {
    for (const player of crew.players) await addWebhook(player);
    await crew.start({ mission: 4 });
    for (let moves = 0; moves < 100 && (await crew.step((moves) => moves[0])); moves++)
      await world.pass(3);
    return JSON.stringify(world.network.posts.splice(0).map(({ json }) => json));
  }
  expect(await noticesOf(await world.crew(3))).toMatch(OF_A_DEAL);

  const notices = await noticesOf(
    await (await Contest.organise(world, { missions: [4] })).enter(1),
  );
  expect(notices).toContain('crew.your_turn');
  expect(notices).toContain('It was lost.');
  expect(notices).not.toMatch(OF_A_DEAL);
});
