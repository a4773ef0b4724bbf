import type { AttemptStarted } from '../../engine/events/dealing.ts';
import { latestRuleset, recordedRuleset, rulesetOf } from '../../engine/rulesets/look-up.ts';
import type { Ruleset } from '../../engine/rulesets/ruleset.ts';
import type { Table } from '../../engine/table.ts';
import { type GameEvent, evolveGame } from '../../games/events/all-events.ts';
import { type Game, nextDealOf } from '../../games/state/game.ts';
import { LogFault } from '../../log/entry.ts';
import { SEED_BYTES, commitmentTo } from '../../log/fair-seed.ts';
import { canonicalJson } from '../../platform/hashing.ts';
import { type OpenedEntry, UNKNOWN_SEED } from './opening.ts';

export type DealKind = 'WITH_ENTROPY' | 'WITHOUT_ENTROPY' | 'CHOSEN';

/** The events that record what a deal gave. */
export const DEALING: readonly GameEvent['type'][] = [
  'CardsDealt',
  'TasksDrawn',
  'LotsCast',
  'TerrainDrawn',
];

const OF_CHANCE = new Set([
  ...DEALING,
  'AttemptStarted',
  'CardsDrawn',
  'SeedCommitted',
  'EntropyContributed',
]);

const SEED = new RegExp(`^[0-9a-f]{${SEED_BYTES * 2}}$`);

/**
 * Checks an entry's seeds and entropy, and that a deal is where one can be. Returns the kind of its
 * deal, if it has one. `judge` checks the cards themselves.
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
  if (kind === 'CHOSEN' && !isSealed) checkChosen(game, entry, started);
  return kind;
}

/**
 * The ruleset that an attempt names. If it is unknown, returns the newest, so that the check fails.
 */
export function rulesetFor({ edition }: Table, first: GameEvent | undefined): Ruleset {
  const recorded = first?.type === 'AttemptStarted' ? recordedRuleset(edition, first) : undefined;
  return recorded ?? latestRuleset(edition);
}

function checkChosen({ table }: Game, entry: OpenedEntry, started: AttemptStarted): void {
  const deal = entry.command.type === 'StartAttempt' ? entry.command.deal : null;

  if (!deal || rulesetFor(table, started).checkChosenDeal(table.setup, started.mission, deal))
    throw new LogFault(entry, 'holds no valid chosen deal');
  if (!started.practice) throw new LogFault(entry, 'counts a chosen deal for the logbook');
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
  return !game.contest && nextDealOf(game).entropy.length > 0 ? 'WITH_ENTROPY' : 'WITHOUT_ENTROPY';
}

function ofType<Type extends GameEvent['type']>(
  { events }: OpenedEntry,
  type: Type,
): Extract<GameEvent, { type: Type }>[] {
  return events.filter((event): event is Extract<GameEvent, { type: Type }> => event.type === type);
}
