import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fillHands, handSizes, parseMove } from '../../harness/cards.ts';
import { seededPicker } from '../../harness/chance.ts';
import { useWorld } from '../../harness/world.ts';
import { viewAnalysis } from '../../src/analyses/analysis-view.ts';
import { analyze } from '../../src/bots/analysis/analyze.ts';
import { solve } from '../../src/bots/solver/solve.ts';
import { analyzeCommand } from '../../src/cli/analyze.ts';
import { legalMoves } from '../../src/engine/legal-moves.ts';
import { analysisOf, withBots } from '../support/bot-games.ts';
import { afterCard } from '../support/endgames.ts';
import { exportOf, signersOf } from '../support/exports.ts';
import { runCommand } from '../support/run-command.ts';
import { chosen, shuffled } from './deep-sea-tables.ts';

const NODES = 400_000;

/** Carries out the commands that `next` gives. `tables` has the state before each entry. */
function recorded(table, next) {
  const entries = [{ version: 1, events: table.events }];
  const tables = [null, null];

  while (!table.state.attempt.outcome) {
    tables.push(table.state);
    table.do(next(table));
    entries.push({ version: entries.length + 1, events: table.events });
  }
  return { attempt: { setup: table.state.setup, entries }, tables };
}

test.each([2, 3, 4, 5])(
  'after random play at a table of %i, the losing card is the one that lost',
  (players) => {
    let named = 0;

    for (const mission of [3, 5, 8, 12, 27]) {
      const pick = seededPicker(mission);
      const { attempt, tables } = recorded(
        shuffled({ players, mission, seed: players }),
        ({ state, waitingFor: [seat] }) => {
          const moves = legalMoves(state, seat).filter(({ type }) => !/CONCEDE|HOLD/.test(type));
          return { type: 'MakeMove', seat, move: pick(moves) };
        },
      );
      const { losingCard } = analyze(attempt, NODES);
      if (!losingCard) continue;

      const before = tables[losingCard.version];
      const better = losingCard.line.reduce((table, { card }) => afterCard(table, card), before);
      const { attempt: real } = afterCard(before, losingCard.card);
      expect(better.attempt.outcome.won).toBe(true);
      expect(real.outcome ? real.outcome.won : solve(real, NODES).verdict !== 'LOST').toBe(false);
      named += 1;
    }
    expect(named).toBeGreaterThan(1);
  },
);

describe('when the time runs out', () => {
  /** Seat 1 must win the first trick, which it cannot if the captain leads submarine 4. */
  function timedOut(...cards) {
    const hands = ['G1 …', 'G9 P9 B9 Y9 …', 'G2 …', 'G3 …'];
    const table = chosen({
      hands,
      mission: 14,
      tasks: ['first-trick', 'run-of-two', 'pink-3', 'most-tricks'],
      rules: { realTime: true },
    });
    const moves = [
      [1, 'ANSWER YES'],
      [2, 'ANSWER NO'],
      [3, 'ANSWER NO'],
      ...cards.map((card, seat) => [seat, `PLAY_CARD ${card}`]),
    ];
    const commands = [
      ...moves.map(([seat, move]) => ({ type: 'MakeMove', seat, move: parseMove(move) })),
      { type: 'RunOutOfTime' },
    ];

    return viewAnalysis(
      1,
      analyze(recorded(table, () => commands.shift()).attempt, 10 * NODES),
      'DEEP_SEA',
    );
  }

  test('an attempt that could still be won is said to be so', () => {
    expect(timedOut('G1')).toMatchObject({
      finding: 'STILL_WINNABLE',
      summary: 'It could still be won when the time ran out.',
    });
  });

  test("a card that had already lost it is named, in the edition's words", () => {
    expect(timedOut('R4')).toMatchObject({
      finding: 'LOST_BY_A_CARD',
      summary: expect.stringContaining('seat 0 played submarine 4 in trick 1'),
    });
  });
});

describe('through the API', () => {
  const world = useWorld();

  test('a person and three bots share out the tasks and play to the end', async () => {
    const crew = await withBots(world, 1, 3, { edition: 'DEEP_SEA' });
    await crew.start({ mission: 17 });
    await world.drain();

    let game = await crew.game();
    while (!game.attempt.outcome) {
      await crew.act(0, 'makeMove', { moveId: game.legalMoves[0].id });
      await world.drain();
      game = await crew.game();
    }

    expect(game.attempt.tricks.length).toBeGreaterThan(0);
    expect(world.logger.lines).toEqual([]);
  });

  test('the service and crew analyze both name the losing submarine', async () => {
    const crew = await withBots(world, 3, 0, { edition: 'DEEP_SEA' });
    const hands = fillHands(['R4 G1 …', 'G9 R1 …', 'G2 R2 …'], handSizes(3));
    await crew.start({ deal: { hands, taskKeys: ['first-trick'] }, custom: { difficulty: 1 } });
    await crew.move(0, 'SKIP');
    await crew.move(1, { type: 'TAKE_TASK', taskKey: 'first-trick' });
    for (const [seat, card] of ['R4', 'R1', 'R2'].entries())
      await crew.move(seat, `PLAY_CARD ${card}`);
    await analysisOf(crew.players[0], crew.id);
    await world.drain();

    const { summary } = await analysisOf(crew.players[0], crew.id);
    expect(summary).toContain('Player 0 played submarine 4 in trick 1');

    const lines = await exportOf(crew.players[0], crew.id);
    const file = join(world.dataDir, 'game.jsonl');
    writeFileSync(file, `${lines.join('\n')}\n`);
    const { stdout } = await runCommand(analyzeCommand, [
      file,
      '--key',
      ...signersOf(lines),
      '--nodes',
      String(NODES),
    ]);
    expect(stdout).toContain('seat 0 played submarine 4 in trick 1');
    expect(stdout).not.toContain('rocket');
  });
});
