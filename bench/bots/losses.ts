// Where the bots lose, and why.

import { ANALYSIS_NODES, analyze } from '../../src/bots/analysis/analyze.ts';
import { playHistoryOf } from '../../src/bots/analysis/play-history.ts';

const WORST = 10;

const asEnded = ({ table, events }) => ({ setup: table.setup, entries: [{ version: 1, events }] });

export function atFirstLead(played) {
  return playHistoryOf(asEnded(played)).positions[0];
}

export function analyseLoss(played) {
  const { finding, losingCard } = analyze(asEnded(played), ANALYSIS_NODES);
  return { mission: played.table.attempt.mission.number, finding, trick: losingCard?.trick };
}

export function printLosses(losses) {
  const missions = [...new Set(losses.map(({ mission }) => mission))]
    .map((number) => ({ number, own: losses.filter(({ mission }) => mission === number) }))
    .sort((a, b) => b.own.length - a.own.length || a.number - b.number);

  console.log(`Of all ${describe(losses)}`);
  for (const { number, own } of missions.slice(0, WORST))
    console.log(`  Mission ${number}: ${describe(own)}`);
}

function describe(losses) {
  const count = (test) => losses.filter(test).length;
  const parts = [
    `${count(({ finding }) => finding === 'LOST_FROM_THE_START')} before the first lead`,
    `${count(({ trick }) => trick <= 2)} by a card in the first two tricks`,
    `${count(({ trick }) => trick > 2)} by a later card`,
    `${count(({ finding }) => finding === 'UNKNOWN')} unknown`,
  ];
  return `${losses.length} lost: ${parts.join(', ')}`;
}
