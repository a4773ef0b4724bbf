import { dealEvents } from '../../engine/dealing/start-attempt.ts';
import type { AttemptStarted } from '../../engine/events/dealing.ts';
import { latestRuleset, recordedRuleset, rulesetOf } from '../../engine/rulesets/look-up.ts';
import type { Ruleset } from '../../engine/rulesets/ruleset.ts';
import type { Table } from '../../engine/table.ts';
import { randomnessOf } from '../../games/commands/fair-deal.ts';
import { type GameEvent, evolveGame } from '../../games/events/all-events.ts';
import { type Game, nextDealOf } from '../../games/state/game.ts';
import { LogFault } from '../../log/entry.ts';
import { SEED_BYTES, commitmentTo } from '../../log/fair-seed.ts';
import { canonicalJson } from '../../platform/hashing.ts';
import { type OpenedEntry, UNKNOWN_SEED } from './opening.ts';

export type DealKind = 'WITH_ENTROPY' | 'WITHOUT_ENTROPY' | 'CHOSEN';

const DEALING: readonly GameEvent['type'][] = ['CardsDealt', 'TasksDrawn', 'LotsCast'];

const OF_CHANCE = new Set([
  ...DEALING,
  'AttemptStarted',
  'CardsDrawn',
  'SeedCommitted',
  'EntropyContributed',
]);

const SEED = new RegExp(`^[0-9a-f]{${SEED_BYTES * 2}}$`);

/**
 * Checks an entry's seeds, entropy and deal, and returns the kind of its deal, if it has one. While
 * `isSealed`, the cards themselves cannot be checked.
 */
export function verifyDeal(
  before: Game | null,
  entry: OpenedEntry,
  isSealed: boolean,
): DealKind | null {
  if (before && !entry.events.some(({ type }) => OF_CHANCE.has(type))) return null;

  const [started, another] = ofType(entry, 'AttemptStarted');
  if (another) throw new LogFault(entry, 'starts two attempts');

  checkCommitment(entry, before === null || started?.chosenDeal === false);
  const game = withEntropy(before, entry);

  if (!isSealed) checkDraw(before, entry);

  const dealing = entry.events.filter(({ type }) => DEALING.includes(type));
  if (!started || !game) {
    if (started || dealing.length > 0)
      throw new LogFault(entry, 'deals cards where no deal can be');
    return null;
  }

  const kind = kindOf(game, started);
  if (kind === 'CHOSEN' && !isSealed) checkCards(game, entry, started);
  return kind;
}

/**
 * The ruleset that an attempt names. If it is unknown, returns the newest, so that the check fails.
 */
export function rulesetFor({ edition }: Table, first: GameEvent | undefined): Ruleset {
  const recorded = first?.type === 'AttemptStarted' ? recordedRuleset(edition, first) : undefined;
  return recorded ?? latestRuleset(edition);
}

/**
 * Throws if the recorded deal is not the expected one. For a shuffled deal, `judge` detects the
 * mismatch first, and calls this to get a clearer message.
 */
export function checkCards(game: Game, entry: OpenedEntry, started: AttemptStarted): void {
  const events = expectedDeal(game, entry, started);
  const recorded = entry.events.slice(entry.events.indexOf(started) + 1).slice(0, events.length);
  if (canonicalJson(recorded) === canonicalJson(events)) return;

  const source = started.chosenDeal ? 'that was chosen' : 'that its seed and entropy give';
  throw new LogFault(entry, `holds another deal than the one ${source}`);
}

/**
 * Checks that a random draw during play follows from the random numbers (lots) fixed at the deal.
 */
function checkDraw(before: Game | null, entry: OpenedEntry): void {
  for (const drawn of ofType(entry, 'CardsDrawn')) {
    const game = entry.events.slice(0, entry.events.indexOf(drawn)).reduce(evolveGame, before);
    const attempt = game?.table.attempt;

    if (!attempt || canonicalJson(rulesetOf(attempt).dueDraw(attempt)) !== canonicalJson([drawn])) {
      throw new LogFault(entry, 'holds another draw than the one that its lots give');
    }
  }
}

/**
 * Checks that the first entry and each shuffle end with one seed commitment, and no other entry has
 * one.
 */
function checkCommitment(entry: OpenedEntry, isDue: boolean): void {
  const [committed, another] = ofType(entry, 'SeedCommitted');

  if (another || (committed && !isDue))
    throw new LogFault(entry, 'replaces a seed that was not used');
  if (!isDue) return;

  if (!committed || entry.events.at(-1) !== committed) {
    throw new LogFault(entry, 'does not end by committing to the next seed');
  }
  if (committed.seed === UNKNOWN_SEED) return;
  if (!SEED.test(committed.seed) || commitmentTo(committed.seed) !== committed.commitment) {
    throw new LogFault(entry, 'holds a seed that does not match its commitment');
  }
}

function withEntropy(before: Game | null, entry: OpenedEntry): Game | null {
  let game = before;
  for (const given of ofType(entry, 'EntropyContributed')) {
    if (given.commitment !== game?.nextDeal?.commitment) {
      throw new LogFault(entry, 'holds entropy for another seed than the committed one');
    }
    if (given.playerId !== entry.actor || game.seats[given.seat] !== given.playerId) {
      throw new LogFault(entry, 'holds entropy from someone other than its seated actor');
    }
    if (game.nextDeal.entropy.some(({ playerId }) => playerId === given.playerId)) {
      throw new LogFault(entry, "holds a player's second entropy for one deal");
    }
    game = evolveGame(game, given);
  }
  return game;
}

function kindOf(game: Game, { chosenDeal }: AttemptStarted): DealKind {
  if (chosenDeal) return 'CHOSEN';
  return nextDealOf(game).entropy.length > 0 ? 'WITH_ENTROPY' : 'WITHOUT_ENTROPY';
}

function expectedDeal(game: Game, entry: OpenedEntry, started: AttemptStarted): GameEvent[] {
  const { mission, chosenDeal, practice } = started;
  const { setup } = game.table;
  const ruleset = rulesetFor(game.table, started);

  if (!chosenDeal) {
    const randomness = randomnessOf(nextDealOf(game));
    const dealt = dealEvents(
      ruleset,
      setup,
      mission,
      ruleset.shuffledDeal(setup, mission, randomness),
      false,
    );
    return [...dealt, ...ruleset.drawRandomness(setup, mission, randomness)];
  }

  const deal = entry.command.type === 'StartAttempt' ? entry.command.deal : null;
  if (!deal || ruleset.checkChosenDeal(setup, mission, deal))
    throw new LogFault(entry, 'holds no valid chosen deal');
  if (!practice) throw new LogFault(entry, 'counts a chosen deal for the logbook');

  // A chosen deal's random numbers (lots) do not come from a seed, so they cannot be checked.
  const lots = ofType(entry, 'LotsCast').slice(0, 1);
  return [...dealEvents(ruleset, setup, mission, deal, false), ...lots];
}

function ofType<Type extends GameEvent['type']>(
  { events }: OpenedEntry,
  type: Type,
): Extract<GameEvent, { type: Type }>[] {
  return events.filter((event): event is Extract<GameEvent, { type: Type }> => event.type === type);
}
