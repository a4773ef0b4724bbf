import { World } from '../../harness/world.ts';
import { replay } from '../../src/cli/replay.ts';
import { altered, auditorIn, closedContest, isDeal } from '../support/contest-audits.ts';
import { partsOf } from '../support/contest-exports.ts';
import { exportOf } from '../support/exports.ts';
import { runCommand } from '../support/run-command.ts';

const world = new World();
const { saved, pin, reportOn, verdictOn, rewritten } = auditorIn(world);
let winner, loser, early, whole;

beforeAll(async () => {
  await world.start();
  ({ winner, loser, early, whole } = await closedContest(world));
});
afterAll(() => world.stop());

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
