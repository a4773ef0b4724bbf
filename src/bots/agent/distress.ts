import type { Attempt } from '../../engine/attempt/attempt.ts';
import type { DistressVote } from '../../engine/attempt/distress.ts';
import { decide } from '../../engine/decide.ts';
import { evolveAttempt } from '../../engine/events/all-events.ts';
import { isRefusal } from '../../engine/moves/refusal.ts';
import { randomnessFrom } from '../../engine/offline/random.ts';
import type { Direction } from '../../engine/pieces/seats.ts';
import { newTable } from '../../engine/table.ts';
import { chanceFrom } from './search/chance.ts';
import type { Search } from './search/search.ts';

/** Passing cards makes people wait, so even a free signal must add this much to the chance. */
const LEAST_GAIN = 0.08;

/** Each bot makes its own rough estimate, and one that is too high is enough to spend the point. */
const LEAST_POINTS_SAVED = 0.5;

/** The share of a decision's effort that goes into each estimate of a chance. */
const SHARE = 0.25;

/** With fewer samples, luck alone would often show that gain. */
const LEAST_SAMPLES = 50;

/** The chances of winning without the distress signal, and with it. */
export interface Chances {
  readonly without: number;
  readonly with: number;
}

/** A bot never votes against the signal, and goes along with any vote that is already cast. */
export function chooseVote(search: Search, effort: number): DistressVote {
  const { view, isSignalFree } = search.observation;
  if (view.crew.some(({ vote }) => vote !== null && vote !== 'ANY')) return 'ANY';

  const samples = Math.ceil(effort * SHARE);
  if (samples < LEAST_SAMPLES) return 'ANY';

  const [without, left, right] = chancesOf(search, samples, (sample) => [
    evolveAttempt(sample, { type: 'PhaseStarted', phase: 'TRICKS' }),
    passing(sample, 'LEFT'),
    passing(sample, 'RIGHT'),
  ]) as [number, number, number];

  const now = { without, with: Math.max(left, right) };
  if (now.with < now.without + LEAST_GAIN) return 'ANY';
  if (!isSignalFree && !isWorthItsPoint(now, chancesOfNewDeal(search, samples))) return 'ANY';
  return right > left ? 'RIGHT' : 'LEFT';
}

/**
 * Compares the points that the mission is expected to cost from here on. Each further attempt
 * costs one, and the signal costs one however many attempts use it.
 */
export function isWorthItsPoint(now: Chances, newDeal: Chances): boolean {
  const attemptsWith = 1 / Math.max(newDeal.with, newDeal.without);
  const costOfLoss = Math.min(1 / newDeal.without, 1 + attemptsWith);
  const saved = (1 - now.without) * costOfLoss - (1 + (1 - now.with) * attemptsWith);
  return saved > LEAST_POINTS_SAVED;
}

function passing(sample: Attempt, direction: Direction): Attempt {
  return { ...sample, phase: 'DISTRESS_PASS', passDirection: direction };
}

function chancesOf(
  search: Search,
  samples: number,
  ways: (sample: Attempt) => Attempt[],
): number[] {
  const wins: number[] = [];

  for (let count = 0; count < samples; count++) {
    const seed = search.random();
    for (const [way, attempt] of ways(search.sample()).entries())
      wins[way] = (wins[way] ?? 0) + Math.floor(search.playOut(attempt, seed));
  }
  return wins.map((won) => chanceOf(search, won, samples));
}

function chancesOfNewDeal(search: Search, samples: number): Chances {
  const chanceAfter = (votes: readonly DistressVote[]): number => {
    let won = 0;
    for (let count = 0; count < samples / 2; count++)
      won += Math.floor(search.playOut(newDeal(search), search.random(), votes[count % 2]));
    return chanceOf(search, won, Math.ceil(samples / 2));
  };
  return { without: chanceAfter(['ANY', 'ANY']), with: chanceAfter(['LEFT', 'RIGHT']) };
}

/** Only a mission of the logbook has a point to lose, so the mission has a number. */
function newDeal({ observation, random }: Search): Attempt {
  const { setup, edition, mission } = observation;
  const dealt = decide(newTable(setup, edition), {
    type: 'StartAttempt',
    mission: { kind: 'LOGBOOK', number: mission.number! },
    deal: null,
    randomness: randomnessFrom(random),
  });
  if (isRefusal(dealt)) throw new Error(`A simulated deal was refused: ${dealt.reason}.`);
  return dealt.table.attempt!;
}

/** It counts half a win more, so that no chance is 0. */
function chanceOf({ observation }: Search, won: number, played: number): number {
  return chanceFrom((won + 0.5) / (played + 1), observation.view);
}
