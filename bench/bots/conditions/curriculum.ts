import { dealt } from '../deals.ts';

/** The missions that no custom mission is like: without tasks, or with few seats taking them all. */
const SPECIAL = [8, 12, 21, 23, 27, 8, 12, 21, 23, 27, 6, 10, 13, 14, 32];
const COMMUNICATIONS = ['NORMAL', 'NORMAL', 'NORMAL', 'NORMAL', 'NORMAL', 'CURRENTS', 'RAPTURE'];

/** A policy learns little if it always loses, so the difficulty is kept where it wins this share. */
const SHARE_TO_WIN = 0.45;

/** Deals the attempts to train on. They get harder as the policy improves. */
export class Curriculum {
  difficulty = 2;

  constructor(private random) {}

  nextAttempt() {
    const { random } = this;
    const pick = (items) => items[Math.floor(random() * items.length)];
    const custom = {
      difficulty: Math.ceil(this.difficulty * (0.5 + random())),
      assignment: random() < 0.08 ? 'FREE' : 'DRAFT',
      communication: pick(COMMUNICATIONS),
    };
    const mission = random() < 0.07 ? pick(SPECIAL) : custom;
    return dealt(pick([2, 3, 4, 4, 4, 4, 5]), mission, random, 'DEEP_SEA').table.attempt;
  }

  note(shareWon) {
    this.difficulty = Math.max(2, this.difficulty + 0.01 * (shareWon - SHARE_TO_WIN));
  }
}
