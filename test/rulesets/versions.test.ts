import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { seededPicker } from '../../harness/chance.ts';
import { useHandlers } from '../../harness/handlers.ts';
import { refusalOf } from '../../harness/player.ts';
import { range } from '../../harness/waiting.ts';
import { verifyLog } from '../../src/audit/verify-log.ts';
import { EFFORTS, chooseMove } from '../../src/bots/agent/choose.ts';
import { observationOf } from '../../src/bots/agent/observation.ts';
import { analyze } from '../../src/bots/analysis/analyze.ts';
import { solve } from '../../src/bots/solver/solve.ts';
import { all, cardsTaken, none } from '../../src/engine/conditions/build.ts';
import { DEEP_SEA_1 } from '../../src/engine/deep-sea/ruleset.ts';
import { decide } from '../../src/engine/decide.ts';
import { missionWith } from '../../src/engine/missions/catalog.ts';
import { PLANET_NINE_1 } from '../../src/engine/rulesets/planet-nine.ts';
import { RULESETS } from '../../src/engine/rulesets/released.ts';
import { evolve, newTable } from '../../src/engine/table.ts';
import { randomnessOf } from '../../src/games/commands/fair-deal.ts';
import { GAME_MODEL } from '../../src/games/state/model.ts';
import { createGames } from '../../src/lambda/services.ts';
import { advance } from '../../src/log/checkpoint.ts';
import { decodeEntry } from '../../src/log/codec.ts';
import { setUpAtRandom } from '../support/endgames.ts';
import { exportOf, resigned, verdictOn } from '../support/exports.ts';
import { FROZEN_FOLDER, FROZEN_NAMES, frozenLog } from '../support/frozen-logs.ts';
import { begun } from '../support/table.ts';

jest.mock('../../src/engine/rulesets/released.ts', () => ({
  RULESETS: [...jest.requireActual('../../src/engine/rulesets/released.ts').RULESETS],
}));

/** One more mission, and one ruling changed: a task may not be done in the first trick. */
const PLANET_NINE_2 = {
  ...PLANET_NINE_1,
  rulesVersion: 2,
  missions: [...PLANET_NINE_1.missions, missionWith({ number: 51, taskCount: 1 })],

  task(card) {
    const before = PLANET_NINE_1.task(card);
    return {
      condition: (owner, setting) =>
        all([before.condition(owner, setting), none(cardsTaken([card], { tricks: [1] }))]),
      loss: (owner, failure) =>
        failure.trick.number === 1
          ? { reason: 'LAST_TASK_TOO_EARLY', seat: owner, card }
          : before.loss(owner, failure),
    };
  },
};

const handlers = useHandlers();

const releaseVersion = (version) =>
  RULESETS.splice(0, Infinity, DEEP_SEA_1, ...[PLANET_NINE_1, PLANET_NINE_2].slice(0, version));

beforeEach(() => releaseVersion(1));

const replayed = (entries) =>
  entries.reduce((position, entry) => advance(GAME_MODEL, position, decodeEntry(entry)), null);

test.each(FROZEN_NAMES)(
  '%s replays and verifies as before under a second version',
  async (name) => {
    const { entries } = frozenLog(name);
    const before = [replayed(entries), await verifyLog(entries)];

    releaseVersion(2);

    expect([replayed(entries), await verifyLog(entries)]).toEqual(before);
    expect(before[1].sound).toBe(true);
  },
);

test('the frozen export verifies as before under a second version', async () => {
  const file = readFileSync(join(FROZEN_FOLDER, '../exports/format-1.jsonl'));
  const before = await verdictOn(file);

  releaseVersion(2);

  expect(await verdictOn(file)).toEqual(before);
  expect(before.status).toBe('SOUND');
});

describe('a game that spans both versions', () => {
  /** The same trick twice. The upgrade comes while the first attempt is running. */
  async function spanningGame() {
    const crew = await handlers.crew(3, { distressSignal: false });
    const outcomes = [];

    for (const attempt of [1, 2]) {
      await crew.deal(['G9 …', 'G1 …', 'G2 …'], 'G9');
      if (attempt === 1) releaseVersion(2);
      await crew.move(0, 'PLAY_CARD G9');
      await crew.move(1, 'PLAY_CARD G1');
      outcomes.push((await crew.move(2, 'PLAY_CARD G2')).game.attempt.outcome.reason);
    }
    return { outcomes, lines: await exportOf(crew.players[0], crew.id) };
  }

  const starts = (entries) =>
    entries.flatMap(({ body }) => body.events.filter(({ type }) => type === 'AttemptStarted'));

  test('judges each attempt by the rules that it began with, and verifies', async () => {
    const { outcomes, lines } = await spanningGame();

    expect(outcomes).toEqual(['MISSION_COMPLETE', 'LAST_TASK_TOO_EARLY']);
    expect((await verdictOn(lines)).status).toBe('SOUND');
  });

  test('is altered if an attempt claims the other version', async () => {
    const { lines } = await spanningGame();
    const forged = resigned(lines, handlers.signingSecret, (entries) => {
      starts(entries)[1].rulesVersion = 1;
    });

    expect((await verdictOn(forged)).status).toBe('ALTERED');
  });

  test('is too new, and not altered, for a release that lacks its version or its edition', async () => {
    const { lines } = await spanningGame();
    const ofSequel = resigned(lines, handlers.signingSecret, (entries) => {
      starts(entries)[0].edition = 'SEQUEL';
    });
    const tooNew = { status: 'UNREADABLE', cause: expect.stringContaining('later release') };

    expect(await verdictOn(ofSequel)).toEqual(tooNew);
    releaseVersion(1);
    expect(await verdictOn(lines)).toEqual(tooNew);
  });
});

test('a crew that had won all 50 keeps its logbook, and goes on to the new mission', async () => {
  const crew = await handlers.crew(4, { distressSignal: false });
  for (let won = 0; won < 50; won++) await winNextMission(crew);
  const entries = await handlers.tables.entries(crew.id);
  const exported = await exportOf(crew.players[0], crew.id);
  const before = replayed(entries);
  expect(await refusalOf(crew.start())).toMatchObject({ reason: 'ALL_MISSIONS_WON' });

  releaseVersion(2);

  expect(replayed(entries)).toEqual(before);
  expect(before.state.table.logbook.nextMission).toBeNull();
  expect((await verdictOn(exported)).status).toBe('SOUND');

  await winNextMission(crew);

  expect(await crew.game()).toMatchObject({
    attempt: { mission: { number: 51 }, practice: false },
    logbook: { score: 51, nextMission: null },
  });
  expect((await verdictOn(await exportOf(crew.players[0], crew.id))).status).toBe('SOUND');
});

/** Reads the seed as only an operator could, and picks entropy for a deal that the solver wins. */
async function winNextMission(crew) {
  const { reader } = createGames(handlers.resources('operator')).log;
  const { table, nextDeal } = (await reader.head(crew.id)).state;

  for (const value of range(1, 500).map(String)) {
    const randomness = randomnessOf({ ...nextDeal, entropy: [{ value }] });
    const start = { type: 'StartAttempt', mission: { kind: 'NEXT' }, deal: null, randomness };
    const ready = setUpAtRandom(decide(table, start).table, seededPicker(value));
    const { line } = solve(ready.table.attempt, 60_000);
    if (!line) continue;

    await crew.start({ entropy: { commitment: nextDeal.commitment, value } });
    const plays = line.map(({ seat, card }) => ({ seat, move: { type: 'PLAY_CARD', card } }));
    for (const { seat, move } of [...ready.commands, ...plays]) {
      await crew.players[seat].ask(
        'mutation ($input: MakeMoveInput!) { makeMove(input: $input) { skipped } }',
        { input: { gameId: crew.id, move } },
      );
    }
    return;
  }
  throw new Error(`No way was found to win mission ${table.logbook.nextMission}.`);
}

describe.each([
  { version: 1, card: 'GREEN_3', finding: 'WON' },
  { version: 2, card: 'GREEN_1', finding: 'LOST_BY_A_CARD' },
])('in an attempt of version $version', ({ version, card, finding }) => {
  /** Seat 0 is winning the first trick. Seat 2 plays last, and holds that seat's task, green 3. */
  function beforeLastCard() {
    releaseVersion(version);
    const table = begun({
      hands: ['G9 G8 G7 G6 G5 …', 'G2 G4 …', 'G3 G1 …'],
      tasks: 'G3',
    });
    const events = [...table.events];
    releaseVersion(2);

    for (const name of ['G9', 'G2']) events.push(...table.play(name).events);
    return { table, events };
  }

  test(`a bot plays ${card}`, () => {
    const { table, events } = beforeLastCard();

    expect(chooseMove(observationOf(table.state, events, 2), EFFORTS.FULL).card).toBe(card);
  });

  test(`the analysis of playing the task at once finds ${finding}`, () => {
    const { table, events } = beforeLastCard();
    const entries = [{ version: 1, events: [...events, ...table.play('G3').events] }];

    expect(analyze({ setup: table.state.setup, entries }, 1_000_000).finding).toBe(finding);
  });
});

test('a release cannot play an attempt whose version it lacks', () => {
  releaseVersion(2);
  const { state, events } = begun({ hands: ['…', '…', '…'], tasks: 'G3' });
  const stored = events.reduce(evolve, newTable(state.setup));

  releaseVersion(1);

  expect(() => decide(stored, { type: 'MakeMove', seat: 0, move: { type: 'HOLD' } })).toThrow(
    'Version 2 of the PLANET_NINE rules needs a later release.',
  );
});
