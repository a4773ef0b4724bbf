import { join } from 'node:path';
import { ROOT } from '../../harness/folders.ts';
import { refusalOf } from '../../harness/player.ts';
import { World } from '../../harness/world.ts';
import { replay } from '../../src/cli/replay.ts';
import { verify } from '../../src/cli/verify.ts';
import { altered, auditorIn, closedContest } from '../support/contest-audits.ts';
import { resignedContest } from '../support/contest-exports.ts';
import { Contest, lose } from '../support/contests.ts';
import { receiptOf, resigned } from '../support/exports.ts';
import { runCommand } from '../support/run-command.ts';

const world = new World();
const { saved, pin, held, reportOn, verdictOn } = auditorIn(world);
let contest, winner, receipts, early, whole;

beforeAll(async () => {
  await world.start();
  ({ contest, winner, receipts, early, whole } = await closedContest(world));
});
afterAll(() => world.stop());

const forged = (change) => resignedContest(whole, world.signingSecret, change);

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
