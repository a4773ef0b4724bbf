// What the bots gain by the distress signal.

import { playedByBots } from '../../harness/bot-crew.ts';
import { EFFORTS } from '../../src/bots/agent/choose.ts';
import { seededRandom } from '../../src/engine/offline/random.ts';
import { dealt } from './deals.ts';
import { seedsOf, spreadOf, timed } from './measuring.ts';
import { Share } from './share.ts';

const DEALS = 60;

/** Late missions at a table of five, where the signal is most often worth its point. */
const missionOf = (index) => 31 + (index % 20);

export function distress() {
  const votes = [];
  const pairs = seedsOf('distress', DEALS).flatMap((seed, index) => {
    const deal = dealt(5, missionOf(index), seededRandom(seed), 'PLANET_NINE', true);
    return playedBothWays(deal, votes);
  });

  console.log(`The bots asked for the signal in ${pairs.length} of ${DEALS} first attempts.`);
  console.log(`  Won of those with it: ${new Share(pairs, (won) => won.with)}`);
  console.log(`  Won of the same without it: ${new Share(pairs, (won) => won.without)}`);
  console.log(`CPU for ${votes.length} votes. ${spreadOf(votes)}`);
}

/** Plays up to the vote. If a bot asks for the signal, it plays on both with and without it. */
function playedBothWays(deal, votes) {
  const atVote = playedByBots(deal, EFFORTS.FULL, undefined, 'DISTRESS_VOTE');
  const timeVote = (choose) => votes[votes.push(timed(choose)) - 1].result;
  const voted = playedByBots(atVote, EFFORTS.FULL, timeVote, 'DISTRESS_PASS', 'TRICKS');
  if (voted.table.attempt.phase === 'TRICKS') return [];

  const goAlong = (choose, { observation }) =>
    observation.view.phase === 'DISTRESS_VOTE' ? { type: 'VOTE_DISTRESS', vote: 'ANY' } : choose();
  const isWon = (from) => playedByBots(from, EFFORTS.FULL, goAlong).table.attempt.outcome.won;
  return { with: isWon(voted), without: isWon(atVote) };
}
