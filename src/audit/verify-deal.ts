import { type Deal, checkChosenDeal, shuffledDeal } from '../engine/deal.ts';
import type { AttemptStarted } from '../engine/events.ts';
import { dealEvents } from '../engine/start-attempt.ts';
import { randomnessOf } from '../games/fair-deal.ts';
import { type Game, evolveGame, nextDealOf } from '../games/game.ts';
import type { GameEntry } from '../games/model.ts';
import type { GameEvent } from '../games/records.ts';
import { LogFault } from '../log/entry.ts';
import { SEED_BYTES, commitmentTo } from '../log/fair-seed.ts';
import { canonicalJson } from '../platform/hashing.ts';

export type DealKind = 'WITH_ENTROPY' | 'WITHOUT_ENTROPY' | 'CHOSEN';

const SEED = new RegExp(`^[0-9a-f]{${SEED_BYTES * 2}}$`);

/** Checks all that an entry says of seeds, entropy and deals. Gives the kind of its deal, if any. */
export function verifyDeal(before: Game | null, entry: GameEntry): DealKind | null {
  const [started, another] = ofType(entry, 'AttemptStarted');
  if (another) throw fault(entry, 'starts two attempts');

  checkCommitment(entry, before === null || started?.chosenDeal === false);
  const game = withEntropy(before, entry);

  const recorded = [...ofType(entry, 'CardsDealt'), ...ofType(entry, 'TasksDrawn')];
  if (!started || !game) {
    if (started || recorded.length > 0) throw fault(entry, 'deals cards where no deal can be');
    return null;
  }

  const { kind, deal } = expectedDeal(game, entry, started);
  if (canonicalJson(recorded) !== canonicalJson(dealEvents(started.mission, deal))) {
    const source = kind === 'CHOSEN' ? 'that was chosen' : 'that its seed and entropy give';
    throw fault(entry, `holds another deal than the one ${source}`);
  }
  return kind;
}

/** The first entry and each shuffle end by committing to one seed, and no other entry commits. */
function checkCommitment(entry: GameEntry, isDue: boolean): void {
  const [committed, another] = ofType(entry, 'SeedCommitted');

  if (another || (committed && !isDue)) throw fault(entry, 'replaces a seed that was not used');
  if (!isDue) return;

  if (!committed || entry.events.at(-1) !== committed) {
    throw fault(entry, 'does not end by committing to the next seed');
  }
  if (!SEED.test(committed.seed) || commitmentTo(committed.seed) !== committed.commitment) {
    throw fault(entry, 'holds a seed that does not match its commitment');
  }
}

function withEntropy(before: Game | null, entry: GameEntry): Game | null {
  let game = before;
  for (const given of ofType(entry, 'EntropyContributed')) {
    if (given.commitment !== game?.nextDeal?.commitment) {
      throw fault(entry, 'holds entropy for another seed than the committed one');
    }
    if (given.playerId !== entry.actor || game.seats[given.seat] !== given.playerId) {
      throw fault(entry, 'holds entropy from someone other than its seated actor');
    }
    if (game.nextDeal.entropy.some(({ playerId }) => playerId === given.playerId)) {
      throw fault(entry, "holds a player's second entropy for one deal");
    }
    game = evolveGame(game, given);
  }
  return game;
}

function expectedDeal(
  game: Game,
  entry: GameEntry,
  { mission, chosenDeal, practice }: AttemptStarted,
): { kind: DealKind; deal: Deal } {
  const { setup } = game.table;

  if (!chosenDeal) {
    const nextDeal = nextDealOf(game);
    const kind = nextDeal.entropy.length > 0 ? 'WITH_ENTROPY' : 'WITHOUT_ENTROPY';
    return { kind, deal: shuffledDeal(setup, mission, randomnessOf(nextDeal)) };
  }

  const deal = entry.command.type === 'StartAttempt' ? entry.command.deal : null;
  if (!deal || checkChosenDeal(setup, mission, deal))
    throw fault(entry, 'holds no valid chosen deal');
  if (!practice) throw fault(entry, 'counts a chosen deal for the logbook');
  return { kind: 'CHOSEN', deal };
}

function ofType<Type extends GameEvent['type']>(
  { events }: GameEntry,
  type: Type,
): Extract<GameEvent, { type: Type }>[] {
  return events.filter((event): event is Extract<GameEvent, { type: Type }> => event.type === type);
}

function fault({ gameId, version }: GameEntry, detail: string): LogFault {
  return new LogFault(gameId, version, detail);
}
