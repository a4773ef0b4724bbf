// What the bots gain by the distress signal.

import { playedByBots } from '../../harness/bot-crew.ts';
import { bestRated } from '../../src/bots/agent/cards/network/trained.ts';
import { Playout } from '../../src/bots/agent/cards/playout.ts';
import { setUp } from '../../src/bots/agent/cards/set-up.ts';
import { EFFORTS } from '../../src/bots/agent/choose.ts';
import { seededRandom } from '../../src/engine/offline/random.ts';
import { dealt } from './deals.ts';
import { seedsOf, spreadOf, timing } from './measuring.ts';
import { Share } from './share.ts';

const DEALS = 60;
const PLAYOUTS = 4000;

/** Late missions at a table of five, where the signal is most often worth its point. */
function dealOf(seed, index) {
  return dealt(5, 31 + (index % 20), seededRandom(seed), 'PLANET_NINE', true);
}

export function distress() {
  const votes = [];
  const asked = new Share(seedsOf('distress', DEALS), (seed, index) => {
    const atVote = playedByBots(dealOf(seed, index), EFFORTS.FULL, undefined, 'DISTRESS_VOTE');
    const voted = playedByBots(atVote, EFFORTS.FULL, timing(votes), 'DISTRESS_PASS', 'TRICKS');
    return voted.table.attempt.phase === 'DISTRESS_PASS';
  });
  console.log(`First attempts in which a bot asked for the signal: ${asked}`);
  console.log(`CPU for ${votes.length} votes. ${spreadOf(votes)}`);

  for (const [name, vote] of Object.entries({ 'no pass': 'ANY', 'a pass to the left': 'LEFT' })) {
    const won = new Share(seedsOf('passing', PLAYOUTS), (seed, index) => {
      const attempt = setUp(dealOf(seed, index).table.attempt, bestRated, vote);
      return new Playout(attempt).run(bestRated) === 1;
    });
    console.log(`Won by the network alone, with ${name}: ${won}`);
  }
}
