import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../harness/folders.ts';
import { refusalOf } from '../../harness/player.ts';
import { World } from '../../harness/world.ts';
import { keyPairOf, signed } from '../../src/audit/signing/signatures.ts';
import { replay } from '../../src/cli/replay.ts';
import { verify } from '../../src/cli/verify.ts';
import { dealSeedOf } from '../../src/contests/in-game/terms.ts';
import { LOG_TABLE } from '../../src/local/tables.ts';
import { digestOf } from '../../src/log/seal.ts';
import { partsOf, resignedContest } from '../support/contest-exports.ts';
import { Contest, lose, substitute, win } from '../support/contests.ts';
import { exportOf, receiptOf, reseal, resigned } from '../support/exports.ts';
import { runCommand } from '../support/run-command.ts';

const world = new World();
let contest, winner, loser, early, losersOwn, whole, receipts;
let files = 0;

beforeAll(async () => {
  await world.start();
  contest = await Contest.organise(world, { name: 'Cup', entries: 5, attemptLimit: 3 });
  [loser, winner] = [await contest.enter(1), await contest.enter(3, { name: 'Owls' })];
  await lose(winner);
  await win(world, winner);
  await lose(loser);
  await lose(loser);
  await substitute(loser, 2, await world.register('Newcomer'));
  await lose(loser);
  await winner.start();

  receipts = [await receiptOf(loser.players[0], loser.id, await loser.version())];
  early = await exportOf(winner.players[0], winner.id);
  losersOwn = await exportOf(loser.players[0], loser.id);
  await contest.close();
  whole = await contest.export();
});
afterAll(() => world.stop());

function saved(content) {
  const path = join(world.dataDir, `${++files}.jsonl`);
  writeFileSync(path, Array.isArray(content) ? `${content.join('\n')}\n` : content);
  return path;
}

const pin = () => ['--key', keyPairOf(world.signingSecret).publicKey];
const held = (all) => ['--receipts', saved(all.map((receipt) => JSON.stringify(receipt)))];
const reportOn = (lines, ...args) => runCommand(verify, [saved(lines), ...pin(), ...args]);
const verdictOn = async (lines, ...args) =>
  JSON.parse((await reportOn(lines, '--json', ...args)).stdout);

const forged = (change) => resignedContest(whole, world.signingSecret, change);
const rewritten = (game, change) => resigned(game, world.signingSecret, change);
const altered = (cause) => ({ status: 'ALTERED', cause: expect.stringContaining(cause) });
const isDeal = ({ body }) => body.command.type === 'StartAttempt';

describe("one crew's export", () => {
  test('from before the closing is sound, and says that the seed is sealed', async () => {
    const { status, stdout } = await reportOn(early);

    expect(status).toBe(0);
    expect(stdout).toContain('That seed is still sealed');
    expect(await verdictOn(early)).toMatchObject({
      status: 'SOUND',
      sealedAttempt: 3,
      contest: { entry: 3, isSealed: true, seed: null },
    });
  });

  test("from after it proves that the deals are the contest's, and flags a changed seat", async () => {
    const { stdout } = await reportOn(await exportOf(loser.players[0], loser.id));

    expect(stdout).toContain('Each deal is the one that this seed gives every crew.');
    expect(stdout).toContain('Attempts with a changed seat: 3');
  });

  test('can be replayed', async () => {
    const path = saved(await exportOf(winner.players[0], winner.id));
    const { status, stdout } = await runCommand(replay, [path, ...pin()]);

    expect(status).toBe(0);
    expect(stdout).toContain('The contest closed, and this game with it.');
  });

  const eventIn = (entries, type) =>
    entries.flatMap(({ body }) => body.events).find((event) => event.type === type);
  const withCommand = (command, events) => (entries) =>
    Object.assign(entries[1].body, { command, events, actor: entries[0].body.actor });

  test.each([
    [
      'takes another entry',
      (entries) => (eventIn(entries, 'ContestEntered').entry = 2),
      'no entry of the contest',
    ],
    [
      'plays by other rules',
      (entries) => (eventIn(entries, 'ContestEntered').terms.rules.rocketsAnyTime = true),
      'terms do not allow',
    ],
    [
      'plays another mission',
      (entries) => (eventIn(entries, 'ContestEntered').terms.missions = [2]),
      'CONTEST_FORBIDS',
    ],
    [
      'makes an attempt too many',
      (entries) => (eventIn(entries, 'ContestEntered').terms.attemptLimit = 1),
      'NO_ATTEMPTS_LEFT',
    ],
    [
      'deals after the closing time',
      (entries) => (entries.find(isDeal).body.at = '2031-01-01T00:00:00.000Z'),
      'CONTEST_CLOSED',
    ],
    [
      'misnumbers a deal',
      (entries) => (eventIn(entries, 'ContestDealt').number = 2),
      "contest's next deal",
    ],
    [
      'opens another seed',
      (entries) => (eventIn(entries, 'ContestSeedOpened').seed = '0'.repeat(64)),
      'does not match',
    ],
    [
      'deals by other rules',
      (entries) => (eventIn(entries, 'ContestEntered').terms.rulesVersion += 1),
      "contest's next deal",
    ],
    [
      'reseeds a deal',
      (entries) => {
        const { events } = entries.find(isDeal).body;
        events.splice(2, 0, events[0]);
      },
      "contest's next deal",
    ],
    [
      'moves at a deadline',
      (entries) => {
        const { body } = entries[4];
        const passed = {
          type: 'DeadlinePassed',
          seat: 0,
          playerId: body.actor,
          action: 'MAKE_MOVE',
        };
        Object.assign(body, { origin: 'DEADLINE', actor: null, events: [passed, ...body.events] });
      },
      'which a contest forbids',
    ],
    [
      'opens the seed while it is open',
      (entries) => {
        entries.splice(-2, 1);
        entries.at(-1).body.version -= 1;
      },
      'out of turn',
    ],
    [
      'hides that it is in a contest',
      (entries) => entries[0].body.events.splice(1, 1),
      'belongs to a contest, and its game to none',
    ],
    [
      'seats a bot',
      withCommand({ type: 'AddBot', seat: 0 }, [
        { type: 'PlayerJoined', seat: 1, playerId: 'bot_1' },
      ]),
      'CONTEST_FORBIDS',
    ],
    [
      'lets spectators in',
      withCommand({ type: 'AllowSpectators', seat: 0, allowed: true }, [
        { type: 'SpectatingChanged', allowed: true },
      ]),
      'CONTEST_FORBIDS',
    ],
  ])('is altered if it %s', async (_, change, cause) => {
    expect(await verdictOn(rewritten(partsOf(whole).games[0], change))).toMatchObject(
      altered(cause),
    );
  });
});

describe("a contest's export", () => {
  test('is sound, and gives the standings that the service shows', async () => {
    const verdict = await verdictOn(whole, ...held(receipts));
    const shown = await contest.standings();

    expect(verdict).toMatchObject({
      status: 'SOUND',
      seed: (await contest.read()).seed,
      unusedEntries: [2, 4, 5],
    });
    expect(verdict.standings).toEqual(
      shown.map(({ players, ...line }) => ({ ...line, playerIds: players.map(({ id }) => id) })),
    );
  });

  test('is reported with what it proves and what it cannot', async () => {
    const { status, stdout } = await reportOn(whole, ...held(receipts));

    expect(status).toBe(0);
    expect(stdout.split('\n').map((line) => line.trim())).toEqual(
      expect.arrayContaining([
        `SOUND. Contest ${contest.id}, "Cup", closed at 2030-01-01T00:00:00.000Z.`,
        '1. Crew 3: 1 mission won, score 2, 3 attempts. "Owls", Player 3.0, Player 3.1, Player 3.2',
        'Every crew had the same deals, which follow from the seed: 2 crews, 6 attempts, 4 different deals.',
        'A seat changed hands: 1',
        'Codes that were not used: 2, 4-5',
        'Crew 1: your receipts cover entries 1 to 17 of its log, which has 19.',
        'Its organiser closed it early. It was to close at 2031-01-01T00:00:00.000Z.',
        'You have none for: 3',
      ]),
    );
    expect(stdout).toMatch(/Not proved:[^]*second account[^]*told another[^]*operator chose it/);
  });

  test('verifies alike after PowerShell has saved it', async () => {
    const bytes = Buffer.from(`\ufeff\r\n${whole.join('\r\n\r\n')}\r\n`, 'utf16le');

    expect(await verdictOn(bytes)).toEqual(await verdictOn(whole));
  });

  test('is untrusted if a stranger signed it, or any one of its games', async () => {
    const byStranger = resignedContest(whole, 'a stranger', () => undefined);
    const withStrangers = forged(
      ({ games }) => (games[1] = resigned(games[1], 'a stranger', () => undefined)),
    );

    expect((await reportOn(byStranger)).status).toBe(3);
    expect(await verdictOn(withStrangers)).toMatchObject({
      status: 'UNTRUSTED',
      cause: expect.stringContaining(winner.id),
    });
  });

  test('is altered without any one of its lines, or with one more', async () => {
    const [, first, second] = whole;
    const ends = whole.flatMap((line, index) =>
      line.startsWith('{"digest') ? [index - 1, index, index + 1] : [],
    );

    for (const index of [1, 2, 7, ...ends]) {
      expect(await verdictOn(whole.toSpliced(index, 1))).toMatchObject({ status: 'ALTERED' });
    }
    expect(await verdictOn([...whole, first, second])).toMatchObject(
      altered('more after the signature'),
    );
    expect(await verdictOn(whole.with(0, whole[0].replace('Cup', 'Mug')))).toMatchObject(
      altered('not those that were signed'),
    );
  });

  test('of a later format, or given to a command for one game, is unreadable and says why', async () => {
    const later = forged(({ header }) => (header.format = 2));

    expect(await verdictOn(later)).toMatchObject({
      status: 'UNREADABLE',
      cause: expect.stringContaining('later release'),
    });
    expect((await runCommand(replay, [saved(whole), ...pin()])).stderr).toContain(
      'a whole contest',
    );
  });

  test("with only other games' receipts is not passed as checked", async () => {
    const crew = await world.crew(3);
    const other = await receiptOf(crew.players[0], crew.id, 1);

    expect(await verdictOn(whole, ...held([other]))).toMatchObject({ status: 'UNREADABLE' });
    expect(await verdictOn(whole, ...held([other]), '--earlier', saved(early))).toMatchObject({
      status: 'UNREADABLE',
    });
  });

  test('that an earlier release wrote is still sound', async () => {
    const frozen = join(ROOT, 'test/fixtures/contests/format-1');
    const { status, stdout } = await runCommand(verify, [
      `${frozen}.jsonl`,
      '--key',
      `${frozen}-keys.json`,
    ]);

    expect([status, stdout]).toEqual([0, expect.stringContaining('2 crews, 4 attempts')]);
  });
});

describe('an operator who signs a forgery is caught', () => {
  /** The loser's game without its last attempt, with the header's logbook and standings to match. */
  function withoutLastAttempt({ header, games }) {
    games[0] = rewritten(games[0], (entries, { logbook }) => {
      const dealt = entries.findLastIndex(isDeal);
      // The seed that the attempt before committed to is now unused, and so stays sealed.
      const before = entries.slice(0, dealt).findLast(isDeal);
      const [{ seed }] = before.body.events.slice(-1);
      before.openings = before.openings.filter((opening) => digestOf(opening) !== seed.sealed);

      entries.splice(dealt, 4);
      entries.forEach(({ body }, index) => (body.version = index + 1));
      Object.assign(logbook.missions[0], { attempts: 2, score: 2 });
    });
    Object.assign(header.standings[1], { attempts: 2, seatChanged: false });
  }

  function withoutLoser({ header, games }) {
    games.shift();
    header.standings.pop();
  }

  test('by the seed, if one crew got another deal', async () => {
    const rigged = await Contest.organise(world);
    const [fair, favoured] = [await rigged.enter(1), await rigged.enter(2)];
    const [first] = await world.tables.entries(favoured.id);
    const attachments = JSON.stringify({
      ...JSON.parse(first.attachments),
      contestSeed: 'ab'.repeat(32),
    });
    await world.tables.put(LOG_TABLE, { ...first, attachments });
    for (const player of favoured.players) player.transport = world.newInstance();

    expect(await lose(favoured)).not.toEqual(await lose(fair));
    await rigged.close();

    expect(await verdictOn(await rigged.export())).toMatchObject({
      ...altered(
        `In game ${favoured.id}: Entry 4 holds another deal than the contest's seed gives for attempt 1 at mission 1.`,
      ),
      version: 4,
    });
  });

  test("by the deal's own seed, if a deal is passed off as another", async () => {
    const swapped = forged(({ games }) => {
      games[0] = rewritten(games[0], (entries) => {
        const [{ dealSeed }] = entries.find(isDeal).body.events;
        reseal(entries, dealSeed, () =>
          dealSeedOf(JSON.parse(whole[0]).seed, { mission: 1, number: 2 }),
        );
      });
    });

    expect(await verdictOn(swapped)).toMatchObject({ status: 'ALTERED', version: 4 });
  });

  test('by the games, if the standings were changed', async () => {
    const changed = forged(({ header }) => (header.standings[0].score = 1));

    expect(await verdictOn(changed)).toMatchObject(
      altered('standings are not those that the games give'),
    );
  });

  test('by the standings, if only a game was dropped or repeated', async () => {
    expect(await verdictOn(forged(({ games }) => games.shift()))).toMatchObject(
      altered('list crew 1, but its game is missing'),
    );
    expect(await verdictOn(forged(({ games }) => games.push(games[1])))).toMatchObject(
      altered('is repeated'),
    );
  });

  test("by the closing, if a game's export is from before it", async () => {
    expect(await verdictOn(forged(({ games }) => (games[1] = early)))).toMatchObject(
      altered("ends before the contest's closing"),
    );
  });

  test("by the terms, if a game is another contest's", async () => {
    const other = await Contest.organise(world);
    await other.enter(2);
    await other.close();
    const [foreign] = partsOf(await other.export()).games;

    expect(await verdictOn(forged(({ games }) => games.splice(1, 0, foreign)))).toMatchObject(
      altered("this contest's terms"),
    );
  });

  test('by the ids, if an account played for two crews', async () => {
    const [from, to] = [winner.players[1].id, loser.players[1].id];
    const doubled = forged(({ games }) => {
      games[1] = rewritten(
        games[1].map((line) => line.replaceAll(from, to)),
        () => undefined,
      );
    });

    expect(await verdictOn(doubled)).toMatchObject(altered(`${to}, who also played for crew 1`));
  });

  test('only by a receipt, if an attempt was dropped and all else made to fit', async () => {
    const dropped = forged(withoutLastAttempt);

    expect(await verdictOn(dropped)).toMatchObject({ status: 'SOUND' });
    expect(await verdictOn(dropped, ...held(receipts))).toMatchObject(altered('a receipt shows'));
  });

  test('only by a receipt, if a crew was dropped and all else made to fit', async () => {
    const dropped = forged(withoutLoser);

    expect(await verdictOn(dropped)).toMatchObject({
      status: 'SOUND',
      unusedEntries: [1, 2, 4, 5],
    });
    expect(await verdictOn(dropped, ...held(receipts))).toMatchObject(
      altered('Crew 1 is missing, though'),
    );
  });

  test('by a receipt, though the number of entries was lowered to hide its crew', async () => {
    const dropped = forged(({ header, games }) => {
      games.pop();
      Object.assign(header, { standings: [{ ...header.standings[1], rank: 1 }] });
      header.terms.entries = 2;
      games[0] = rewritten(games[0], ([{ body }]) => (body.events[1].terms.entries = 2));
    });
    const receipt = await receiptOf(winner.players[0], winner.id, 1);

    expect(await verdictOn(dropped, ...held([receipt]))).toMatchObject(
      altered('Crew 3 is missing'),
    );
  });

  test("by a crew's own export, as by a receipt", async () => {
    const own = ['--earlier', saved(losersOwn)];
    const crew = await world.crew(3);
    const foreign = saved(await exportOf(crew.players[0], crew.id));

    expect((await reportOn(whole, ...own)).stdout).toContain(
      'Crew 1: your receipts cover entries 1 to 17',
    );
    expect(await verdictOn(forged(withoutLoser), ...own)).toMatchObject(
      altered('Crew 1 is missing'),
    );
    expect(await verdictOn(forged(withoutLastAttempt), ...own)).toMatchObject({
      status: 'ALTERED',
    });
    for (const path of [foreign, saved(losersOwn.toSpliced(3, 1))]) {
      expect(await verdictOn(whole, '--earlier', path)).toMatchObject({
        status: 'UNREADABLE',
        cause: expect.stringContaining(path),
      });
    }
  });

  test('by the times, if one crew played on after the closing or another was stopped before it', async () => {
    const closingAt = (closedAt) => forged(({ header }) => (header.closedAt = closedAt));
    const reportAt = async (closedAt) => (await reportOn(closingAt(closedAt))).stdout;

    expect(await reportAt('2030-01-01T00:00:30.000Z')).not.toMatch(/played on|was stopped/);
    expect(await reportAt('2029-12-31T23:59:59.000Z')).toContain(
      'Crew 3 played on after the closing, until 2030-01-01T00:00:00.000Z.',
    );
    expect(await reportAt('2030-01-01T00:02:00.000Z')).toContain(
      'Crew 1 was stopped before the closing, at 2030-01-01T00:00:00.000Z.',
    );
    expect(await verdictOn(closingAt('2032-01-01T00:00:00.000Z'))).toMatchObject(
      altered('later than its terms allow'),
    );
  });

  test("but not by a stranger's receipt, which proves nothing", async () => {
    const { body } = receipts[0];
    const invented = signed(keyPairOf('a stranger'), { type: 'receipt', body });

    expect(await verdictOn(forged(withoutLoser), ...held([invented]))).toMatchObject({
      status: 'UNTRUSTED',
    });
  });
});

describe('a large contest', () => {
  test('comes in pages that verify as one file, whose cursors fit no other contest', async () => {
    const large = await Contest.organise(world, { entries: 30, players: 2, edition: 'DEEP_SEA' });
    for (let entry = 1; entry <= 30; entry++) await lose(await large.enter(entry));
    await large.close();
    const pages = await large.pages();

    expect(pages).toHaveLength(2);
    expect((await verdictOn(pages.flatMap(({ lines }) => lines))).standings).toHaveLength(30);
    expect(
      await refusalOf(
        world.anybody.ask(
          `{ contestExport(contestId: "${contest.id}", after: "${pages[0].next}") { next } }`,
        ),
      ),
    ).toMatchObject({ code: 'BAD_USER_INPUT' });
  });

  test('with a game of several pages verifies, and stops its crew at 200 attempts', async () => {
    const long = await Contest.organise(world, { players: 5, missions: [50] });
    const [crew, next] = [await long.enter(1), await long.enter(2)];
    await crew.growTo(5 + 200 * 6);
    await lose(next);

    expect(await refusalOf(crew.start())).toMatchObject({
      reason: 'NO_ATTEMPTS_LEFT',
      message: 'A crew may make 200 attempts in a contest, and yours has.',
    });
    for (let name = 0; name < 1000; name++) {
      await crew.players[0].ask(
        `mutation { renameGame(input: { gameId: "${crew.id}", name: "${name}" }) { skipped } }`,
      );
    }
    await long.close();
    const pages = await long.pages();

    expect(pages[0].lines.at(-1)).toContain('"type":"entry"');
    expect(await verdictOn(pages.flatMap(({ lines }) => lines))).toMatchObject({ status: 'SOUND' });
  }, 240_000);
});
