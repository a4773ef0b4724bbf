import { World } from '../../harness/world.ts';
import { keyPairOf, signed } from '../../src/audit/signing/signatures.ts';
import { dealSeedOf } from '../../src/contests/in-game/terms.ts';
import { LOG_TABLE } from '../../src/local/tables.ts';
import { digestOf } from '../../src/log/seal.ts';
import { altered, auditorIn, closedContest, isDeal } from '../support/contest-audits.ts';
import { partsOf, resignedContest } from '../support/contest-exports.ts';
import { Contest, lose } from '../support/contests.ts';
import { exportOf, receiptOf, reseal } from '../support/exports.ts';

const world = new World();
const { saved, held, reportOn, verdictOn, rewritten } = auditorIn(world);
let winner, loser, receipts, early, losersOwn, whole;

beforeAll(async () => {
  await world.start();
  ({ winner, loser, receipts, early, losersOwn, whole } = await closedContest(world));
});
afterAll(() => world.stop());

const forged = (change) => resignedContest(whole, world.signingSecret, change);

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
    expect(await verdictOn(dropped, ...held(receipts))).toMatchObject(
      altered(`shows that its game ${loser.id} was played`),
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
