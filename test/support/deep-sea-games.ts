// Games of Mission Deep Sea, played through the API up to the points that audits and backups need.

import { fillHands, handSizes } from '../../harness/cards.ts';
import { dealHands } from '../../src/engine/dealing/deal.ts';
import { shuffled } from '../../src/engine/dealing/shuffle.ts';
import { shuffledDeal } from '../../src/engine/deep-sea/dealing/deal.ts';
import { TASK_KEYS } from '../../src/engine/deep-sea/tasks/deck.ts';
import { difficultyOf } from '../../src/engine/deep-sea/tasks/facts.ts';
import { seatCount } from '../../src/engine/pieces/jarvis.ts';
import { randomnessOf } from '../../src/games/commands/fair-deal.ts';
import { decodeEntry } from '../../src/log/codec.ts';

/** Seat 0 is the captain, and seat 1's only green card is green 1. */
export const HANDS = fillHands(['R4 G9 …', 'R3 G1 -G …', 'R2 R1 G2 …'], handSizes(3));

export async function concede(crew) {
  for (const seat of crew.players.keys()) await crew.move(seat, 'CONCEDE');
}

/** Makes the first legal move, again and again, until the attempt is in this phase. */
export async function playUntil(crew, phase) {
  let game = await crew.game();
  while (game.attempt.phase !== phase) ({ game } = await crew.step(([first]) => first));
}

/** Deals to three players under currents, and stops when seat 0 must make a hidden prediction. */
export async function awaitPrediction(crew, hands = HANDS) {
  await crew.start({
    custom: { difficulty: 4, communication: 'CURRENTS' },
    deal: { hands, taskKeys: ['predict-hidden'] },
  });
  await playUntil(crew, 'PREDICTION');
}

/** Seat 0 predicts in secret, and seat 1 communicates green 1 with a secret hint. */
export async function keepSecrets(crew, prediction, hands = HANDS) {
  await awaitPrediction(crew, hands);
  await crew.move(0, { type: 'PREDICT', taskKey: 'predict-hidden', prediction });
  await crew.move(1, 'COMMUNICATE G1');
}

/** Starts mission 14's clock of 210 seconds, and plays one card after 100 of them. */
export async function startClock(world, crew) {
  await crew.start({ mission: 14 });
  await playUntil(crew, 'TRICKS');
  world.system.advance(100);
  await playCard(crew);
}

export async function playCard(crew) {
  const [seat] = (await crew.turn()).waitingFor;
  const { legalMoves } = await crew.turn(seat);
  return crew.move(
    seat,
    legalMoves.find(({ type }) => type === 'PLAY_CARD'),
  );
}

/** What a server would deal if it neither repaired the draw nor dealt again. */
export function firstTry(setup, mission, randomness) {
  const taskKeys = [];
  let lacking = mission.difficulty;
  for (const key of shuffled(TASK_KEYS, randomness('tasks'))) {
    const difficulty = difficultyOf(key, seatCount(setup));
    if (difficulty > lacking) continue;
    taskKeys.push(key);
    lacking -= difficulty;
  }
  return { taskKeys, hands: dealHands(setup, randomness('deal')) };
}

/**
 * Starts the mission with entropy for which the draw needs a repair, and the cards a redeal. It
 * finds that entropy by reading the stored seed, and returns the first try.
 */
export async function startWithRepairAndRedeal(world, crew, mission) {
  const events = (await world.tables.entries(crew.id)).flatMap((item) => decodeEntry(item).events);
  const { seed, commitment } = events.findLast(({ type }) => type === 'SeedCommitted');
  const [setup] = events;

  for (let value = 0; ; value++) {
    const randomness = randomnessOf({ seed, entropy: [{ value: String(value) }] });
    const first = firstTry(setup, mission, randomness);
    const { taskKeys, hands } = shuffledDeal(setup, mission, randomness);
    if (`${first.taskKeys}` === `${taskKeys}` || `${first.hands}` === `${hands}`) continue;

    await crew.start({ mission: mission.number, entropy: { commitment, value: String(value) } });
    return first;
  }
}
