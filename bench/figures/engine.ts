// This times the compiled code, because tsx adds overhead to every closure.

import { seededRandomness } from '../../harness/chance.ts';
import { decide } from '../../lib/engine/decide.js';
import { PUBLISHED_RULES } from '../../lib/engine/rulesets/house-rules.js';
import { latestRuleset } from '../../lib/engine/rulesets/look-up.js';
import { newTable } from '../../lib/engine/table.js';
import { deepSeaScriptsFor } from '../rig/deep-sea-scripts.ts';
import { inRounds, ratio } from '../rig/figure.ts';
import { scriptsFor } from '../rig/scripts.ts';

const SCRIPTS = 100;

/** Our engine repeats the scripts this often, so that both sides take about as long in a round. */
const OUR_REPEATS = 50;

export async function engine() {
  const peer = await import('../peer/reducer.ts');
  const scripts = scriptsFor('engine', SCRIPTS);
  const theirs = scripts.map((script) => [peer.prepare(script), script]);

  async function figure(name, ourScripts) {
    const ours = ourScripts.map((script) => [prepare(script), script]);
    const samples = await inRounds({ warmUp: 2, rounds: 9 }, () => ({
      ours: movesPerCpuSecond(Array(OUR_REPEATS).fill(ours).flat(), play),
      theirs: movesPerCpuSecond(theirs, peer.play),
    }));
    return ratio(name, samples, 'moves a CPU second', { atLeast: 50 });
  }

  return [
    await figure(
      "Moves validated and applied by the engine, against boardgame.io's reducer",
      scripts,
    ),
    await figure('The same in Mission Deep Sea', deepSeaScriptsFor('engine', SCRIPTS)),
  ];
}

function movesPerCpuSecond(games, playOut) {
  const before = process.cpuUsage();
  let moves = 0;
  for (const [state, script] of games) {
    if (!playOut(state, script).won) throw new Error('A script did not win.');
    moves += script.plays.length;
  }

  const { user, system } = process.cpuUsage(before);
  return moves / ((user + system) / 1e6);
}

function prepare({ edition, start, draft }) {
  const custom = {
    tokens: [],
    assignment: 'DRAFT',
    deadZone: false,
    disruption: null,
    ...start.custom,
  };
  const rules = { ...PUBLISHED_RULES, distressSignal: false };
  const { table } = decide(newTable(latestRuleset(edition).setUp({ players: 4, rules }), edition), {
    type: 'StartAttempt',
    mission: { kind: 'CUSTOM', custom },
    deal: start.deal,
    randomness: seededRandomness('engine'),
  });
  return draft.reduce((before, step) => decide(before, { type: 'MakeMove', ...step }).table, table);
}

function play(start, { plays }) {
  let table = start;
  for (const { seat, card } of plays) {
    ({ table } = decide(table, { type: 'MakeMove', seat, move: { type: 'PLAY_CARD', card } }));
  }
  return table.attempt.outcome;
}
