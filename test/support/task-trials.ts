// A trial gives one task to one seat of a finished deal, and compares the engine with two judges.

import assert from 'node:assert/strict';
import { redealFor } from '../../src/engine/deep-sea/dealing/deal.ts';
import { seededRandom } from '../../src/engine/offline/random.ts';
import { seaStatuses } from './deep-sea-referee.ts';
import { seaDealt } from './deep-sea-table.ts';
import { otherEnding } from './finished-deals.ts';
import { isDoneAtTheEnd } from './naive-judge.ts';

const OTHER_ENDINGS = 4;

/** One for each seat that may own the task. There are none if the task forbids the deal. */
export function trialsOf(key, deal) {
  if (redealFor([key], deal.hands)) return [];

  const owners = [...deal.hands.keys()].filter(
    (seat) => seat !== deal.captain || !key.endsWith('captain'),
  );
  return owners.map((owner) => ({ ...deal, key, owner, prediction: (owner + deal.captain) % 5 }));
}

/** Plays the trial's cards until the engine decides the task. Gives the attempt's outcome. */
export function checkTrial(trial) {
  const { key, owner, prediction, players, hands, tricks, captain } = trial;
  const predictions = key.startsWith('predict') ? { [key]: prediction } : {};
  const table = seaDealt({ players, dealtHands: hands, tasks: { [key]: owner }, predictions });

  for (const { plays } of tricks) {
    for (const { seat, card } of plays) {
      const player = seat < players ? seat : captain;
      table.do({ type: 'MakeMove', seat: player, move: { type: 'PLAY_CARD', card } });
    }

    const { attempt } = table.state;
    assert.equal(
      attempt.tasks[0].status,
      seaStatuses(attempt)[0],
      `${key} in trick ${attempt.tricks.length}`,
    );
    if (attempt.outcome) break;
  }

  const { outcome } = table;
  const random = seededRandom(hands.join());
  const others = Array.from({ length: OTHER_ENDINGS }, () =>
    otherEnding(trial, outcome.trick, random),
  );

  for (const ending of [tricks, ...others]) {
    assert.equal(
      outcome.won,
      isDoneAtTheEnd(key, { ...trial, tricks: ending }),
      `${key}: ${outcome.summary}`,
    );
  }
  return outcome;
}
