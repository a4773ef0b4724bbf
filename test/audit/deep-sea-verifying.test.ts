import { World } from '../../harness/world.ts';
import { reportAsJson, reportAsText } from '../../src/audit/report.ts';
import { verifyLog } from '../../src/audit/verify-log.ts';
import {
  CHOSEN,
  DRAWN,
  DRAWN_ANEW,
  FORGERIES,
  KEPT,
  LATER_RELEASES,
  RUNNING,
  SECRET,
  TIMED_OUT,
  changing,
  forge,
  gameToForge,
  stamping,
} from '../support/deep-sea-forgeries.ts';
import { deepSeaCrew } from '../support/deep-sea-crew.ts';
import { concede } from '../support/deep-sea-games.ts';
import { exportOf, receiptOf, reseal, verdictOn } from '../support/exports.ts';

const world = new World();
let game;

beforeAll(async () => {
  game = await gameToForge(await world.start());
});
afterAll(() => world.stop());

test('the report names the edition, the kept tasks and the clocks', async () => {
  const verdict = await verdictOn(game.lines);
  const text = reportAsText(verdict).join('\n');

  expect(reportAsJson(verdict)).toMatchObject({
    status: 'SOUND',
    edition: 'DEEP_SEA',
    sealedAttempt: RUNNING,
    keptTasks: [KEPT],
    timedAttempts: [TIMED_OUT, RUNNING],
    deals: {
      unvouchedEntropy: [DRAWN],
      noEntropy: [KEPT, DRAWN_ANEW, TIMED_OUT, RUNNING],
      chosen: [CHOSEN, SECRET],
    },
  });
  expect(text).toContain('Mission Deep Sea for 3 players, with distressSignal off, realTime on.');
  expect(text).toContain('only as fair as the deal that drew them: 2');
  expect(text).toContain("only if the operator's times are true: 6-7");
});

test('the stored log is sound too, with its running attempt', async () => {
  expect(await verifyLog(await world.tables.entries(game.crew.id))).toMatchObject({ sound: true });
});

test.each([
  [2, 32, true],
  [4, 21, false],
  [5, 50, true],
])(
  'a game of %i players at mission %i is sound, running and ended, by the published rules',
  async (players, mission, keepTasks) => {
    const crew = await deepSeaCrew(world, players, { distressSignal: true });
    const report = async () =>
      reportAsText(await verdictOn(await exportOf(crew.players[0], crew.id))).join('\n');

    await crew.start({ mission });
    expect(await report()).toMatch(/^SOUND[^]*the published rules[^]*Attempt 1 is still sealed/);

    await concede(crew);
    await crew.start({ mission, keepTasks });
    await concede(crew);
    expect(await report()).toMatch(/^SOUND[^]*as the rules give: 2 attempts/);
  },
);

const predictingNone = (seals) =>
  changing(SECRET, 'Predicted', (event, { command }, { entries }) => {
    for (const seal of seals(event, command.move)) reseal(entries, seal, () => 0);
  });

const withRules = (rules) =>
  changing(0, 'GameCreated', (created, { command }) => {
    created.rules = command.rules = JSON.parse(JSON.stringify({ ...created.rules, ...rules }));
  });

describe('a forgery that is hashed and signed anew is caught:', () => {
  test.each([
    ...FORGERIES.map(([what, change, cause]) => [what, change, cause]),
    [
      'other tasks than were chosen',
      changing(CHOSEN, 'TasksDrawn', ({ taskKeys }) => taskKeys.reverse()),
      'than the one that was chosen',
    ],
    [
      'chosen tasks that are too easy for the mission',
      changing(CHOSEN, 'TasksDrawn', ({ taskKeys }, { command }, { entries }) => {
        taskKeys.pop();
        reseal(entries, command.deal, (deal) => ({ ...deal, taskKeys }));
      }),
      'no valid chosen deal',
    ],
    [
      "a submarine as a chosen deal's terrain",
      changing(CHOSEN, 'TerrainDrawn', (terrain) => (terrain.card = 'ROCKET_1')),
      'another terrain',
    ],
    [
      'a prediction changed in its event',
      predictingNone((event) => [event.prediction]),
      'another Predicted',
    ],
    [
      'a prediction changed in its command',
      predictingNone((_, move) => [move.prediction]),
      'another Predicted',
    ],
    [
      'a prediction that is never opened',
      changing(SECRET, 'Predicted', (_, { version }, { entries }) => {
        entries[version - 1].openings = [];
      }),
      'lacks an opening',
    ],
    [
      'a changed hint',
      changing(SECRET, 'CardCommunicated', ({ hint }, _, { entries }) => {
        reseal(entries, hint, () => 'HIGHEST');
      }),
      'another CardCommunicated',
    ],
    [
      "a time-out in a player's name",
      changing(TIMED_OUT, 'AttemptEnded', (_, body) => (body.origin = 'PLAYER')),
      'an origin that its command cannot have',
    ],
    [
      'more time for a running attempt',
      changing(RUNNING, 'AttemptStarted', ({ mission }) => (mission.seconds = 999)),
      'another AttemptStarted',
    ],
    [
      'an attempt of Planet Nine in this game',
      changing(KEPT, 'AttemptStarted', (started) => delete started.edition),
      'another AttemptStarted',
    ],
    ['a draft without skipping', withRules({ skipInDraft: false }), 'a game that cannot be'],
    ['the challenge deck', withRules({ challengeDeck: true }), 'a game that cannot be'],
    ['rules that lack realTime', withRules({ realTime: undefined }), 'a game that cannot be'],
    ['a rule that is no boolean', withRules({ realTime: 'no' }), 'a game that cannot be'],
  ])('%s', async (_, change, cause) => {
    const { forged, version } = forge(game, change);

    expect(await verdictOn(forged)).toEqual({
      status: 'ALTERED',
      version,
      line: version + 1,
      cause: expect.stringMatching(cause),
    });
  });

  test('a prediction changed in both places, by the outcome or by a receipt', async () => {
    const { forged, version } = forge(
      game,
      predictingNone((event, move) => [event.prediction, move.prediction]),
    );
    const receipts = [await receiptOf(game.crew.players[1], game.crew.id, version)];

    expect((await verdictOn(forged)).cause).toContain('another outcome');
    expect(await verdictOn(forged, { receipts })).toMatchObject({
      version,
      cause: expect.stringContaining('rewritten'),
    });
  });

  test('a time-out that leaves its attempt running and sealed', async () => {
    const { forged } = forge(game, (forging) =>
      Object.assign(stamping(RUNNING, 'CardPlayed', 0)(forging), {
        actor: null,
        origin: 'DEADLINE',
        command: { type: 'RunOutOfTime', seat: null },
        events: [],
      }),
    );

    expect((await verdictOn(forged)).cause).toContain('lacks an opening');
  });
});

test.each([TIMED_OUT, RUNNING])(
  "a card in the last millisecond of attempt %i's clock is in time",
  async (attempt) => {
    const { forged } = forge(game, stamping(attempt, 'CardPlayed', -1));

    expect((await verdictOn(forged)).status).toBe('SOUND');
  },
);

test.each(LATER_RELEASES)(
  '%s cannot be read, unless the file is altered',
  async (_, change, word) => {
    const { forged } = forge(game, change);

    expect(await verdictOn(forged)).toEqual({
      status: 'UNREADABLE',
      cause: expect.stringMatching(`${word} that this code does not know. Use a later release`),
    });
    expect((await verdictOn(forged.toSpliced(-2, 1))).status).toBe('ALTERED');
  },
);
