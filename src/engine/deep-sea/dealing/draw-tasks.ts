import { type RandomStream, shuffled } from '../../dealing/shuffle.ts';
import type { Mission } from '../../missions/mission.ts';
import { TASK_KEYS, type TaskKey } from '../tasks/deck.ts';
import { difficultyOf } from '../tasks/facts.ts';
import { isPlayable, mayClash } from './playable.ts';
import { untilFound } from './until-found.ts';

// The way this file uses random numbers is part of the log format, because audits repeat the draw.

export function drawTasks(
  mission: Mission,
  seatCount: number,
  below: RandomStream,
): readonly TaskKey[] {
  if (mission.fixedTasks) return mission.fixedTasks;
  if (!mission.difficulty) return [];
  return untilFound(() => drawFrom(shuffled(TASK_KEYS, below), mission, seatCount));
}

/** Draws from the top of one shuffled deck, and repairs the draw. Null if the deck runs out. */
export function drawFrom(
  deck: readonly TaskKey[],
  { difficulty = 0, assignment }: Mission,
  seatCount: number,
): TaskKey[] | null {
  const unseen = [...deck];
  const drawn: TaskKey[] = [];

  function turnUpUntil(suits: (difficulty: number) => boolean): TaskKey | undefined {
    const index = unseen.findIndex((key) => suits(difficultyOf(key, seatCount)));
    return index < 0 ? undefined : unseen.splice(0, index + 1).at(-1);
  }

  for (let lacking = difficulty; lacking > 0;) {
    const key = turnUpUntil((points) => points <= lacking);
    if (!key) return null;
    drawn.push(key);
    lacking -= difficultyOf(key, seatCount);
  }

  while (!isPlayable(drawn, assignment, seatCount)) {
    const latest = deck.findLast((key) => drawn.includes(key) && mayClash(key, drawn));
    const key = latest && turnUpUntil((points) => points === difficultyOf(latest, seatCount));
    if (!key) return null;
    drawn[drawn.indexOf(latest)] = key;
  }
  return drawn;
}
