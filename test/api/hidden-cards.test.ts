import fc from 'fast-check';
import { DECK } from '../../src/engine/cards.ts';
import { shuffledDeal } from '../../src/engine/deal.ts';
import { MISSIONS } from '../../src/engine/missions/catalog.ts';
import { dealKey, labelledStream } from '../../src/log/fair-seed.ts';
import { Crew } from '../support/crew.ts';
import { refusalOf } from '../support/player.ts';
import { anyAttempt } from '../support/random-play.ts';
import { isLogRead } from '../support/sdk-spy.ts';
import { useService } from '../support/service.ts';
import { twinWorlds } from '../support/twin-worlds.ts';
import { range } from '../support/waiting.ts';

const service = useService();

/** Ids and hashes differ between any two games. */
const lessHashes = (received) => JSON.stringify(received).replace(/g_\w+|[0-9a-f]{64}/g, '#');

/** Plays one world through the API, and gives all that the viewer gets by any route. */
async function receivedIn(crew, viewer, attempt, deal, commands) {
  const answers = [await crew.start({ mission: attempt.mission, deal }, viewer)];
  const watcher = service.watch(crew.players[viewer], { gameId: crew.id, afterVersion: 0 });
  await watcher.reach(answers[0].game.version);
  await service.runtime.settled();

  for (const [index, { seat, move }] of commands.entries()) {
    const update = await crew.move(seat, move);
    await service.runtime.settled();
    if (seat === viewer) answers.push(update);

    const game = await crew.game(viewer);
    const unheld = DECK.filter((card) => !game.attempt.hand.includes(card));
    const guess = { type: 'PLAY_CARD', card: unheld[index % unheld.length] };
    answers.push(game, await refusalOf(crew.move(viewer, guess)));
  }

  const head = await crew.version();
  await watcher.reach(head);
  const past = await Promise.all(range(1, head).map((version) => crew.game(viewer, version)));
  const history = await crew.players[viewer].history(crew.id);
  return { answers, past, history, pushes: watcher.updates };
}

test('swapping cards between two other hands changes nothing that a viewer receives', async () => {
  const everyone = await Promise.all(range(0, 4).map(() => service.register()));
  let moves = 0;

  const property = fc.asyncProperty(anyAttempt, async (attempt) => {
    const viewer = attempt.seed % attempt.players;
    const worlds = twinWorlds(attempt, viewer);
    const pairs = [...worlds.moves()];
    moves += pairs.length;

    const received = [];
    for (const [world, deal] of worlds.deals.entries()) {
      const crew = await Crew.seat(everyone.slice(0, attempt.players), attempt.rules);
      const commands = pairs.map((pair) => pair[world]);
      received.push(lessHashes(await receivedIn(crew, viewer, attempt, deal, commands)));
    }
    expect(received[0]).toBe(received[1]);
  });

  await fc.assert(property, { seed: 4, numRuns: 8, endOnFailure: true });
  expect(moves).toBeGreaterThan(100);
});

test.each([[[]], [['mine']]])(
  'nothing public gives away a shuffle with the entropy %j',
  async (entropy) => {
    const crew = await service.crew(4);
    const commitment = (await crew.game()).nextDealCommitment;
    const { game } = await crew.start({
      entropy: entropy.map((value) => ({ commitment, value }))[0],
    });

    const entries = await service.tables.entries(crew.id);
    const shown = JSON.stringify([game, entries.map(({ body }) => body)]).match(/[0-9a-f]{64}/g);
    const givesTheHand = (key) => {
      const randomness = (purpose) => labelledStream(key, purpose);
      const { hands } = shuffledDeal({ players: 4, rules: game.rules }, MISSIONS[0], randomness);
      return String(hands[0]) === String(game.attempt.hand);
    };

    const guesses = shown.flatMap((value) => [value, dealKey(value, entropy)]);
    expect(guesses.filter(givesTheHand)).toEqual([]);
    expect(givesTheHand(dealKey(JSON.parse(entries[0].openings)[0].value, entropy))).toBe(true);
  },
);

test('no answer, push or line of the server log holds a seed or a salt', async () => {
  const crew = await service.crew(3);
  const watcher = service.watch(crew.players[0], { gameId: crew.id, afterVersion: 0 });
  const outputs = [await crew.start(), await crew.playOut(), await crew.start()];
  outputs.push(await watcher.reach(await crew.version()), await crew.players[0].history(crew.id));
  await service.runtime.settled();

  const entries = await service.tables.entries(crew.id);
  await service.tables.putEntries([{ ...entries[0], openings: `${entries[0].openings}!` }]);
  outputs.push(await refusalOf(crew.game(0, 1)));
  service.sdk.intercept(isLogRead, () => Promise.reject(new Error('Broken.')));
  outputs.push(await refusalOf(crew.game()));

  const openings = entries.flatMap((entry) => JSON.parse(entry.openings ?? '[]'));
  const seeds = openings.map(({ value }) => value).filter((value) => /^[0-9a-f]{64}$/.test(value));
  const shown = JSON.stringify([outputs, watcher.updates, service.logger.lines]);

  expect([seeds.length, service.logger.lines.length]).toEqual([3, 2]);
  for (const secret of [...seeds, ...openings.map(({ salt }) => salt)]) {
    expect(shown).not.toContain(secret.slice(0, 12));
  }
});
