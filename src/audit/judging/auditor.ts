import { contestAfter } from '../../contests/in-game/following.ts';
import { ContestJudge } from '../../contests/in-game/judging.ts';
import type { TableEvent } from '../../engine/events/all-events.ts';
import { isTooNew } from '../../engine/rulesets/look-up.ts';
import { runningAttempt } from '../../engine/table.ts';
import { evolveGame, isCrewEvent } from '../../games/events/all-events.ts';
import { signingAfter } from '../../games/signing/following.ts';
import { type Game, nextDealOf } from '../../games/state/game.ts';
import { stepAfter } from '../../games/state/steps.ts';
import { isTakeBackEvent } from '../../games/take-backs/events.ts';
import { takeBacksAfter } from '../../games/take-backs/following.ts';
import { checkChain } from '../../log/checkpoint.ts';
import { LogFault } from '../../log/entry.ts';
import type { Opening } from '../../log/seal.ts';
import { sha256 } from '../../platform/hashing.ts';
import { checkClock, clockAfter } from './clock.ts';
import { type DealKind, verifyDeal } from './deals.ts';
import { checkHint } from './hints.ts';
import { checkHandOver } from './hosting.ts';
import { LACKS_OPENING, type Opened, type OpenedEntry, UNKNOWN_SEED, open } from './opening.ts';
import { checkPace } from './pace.ts';
import { checkActor, checkCrewEvent } from './people.ts';
import { judge } from './rules.ts';
import { followSealed } from './sealed.ts';
import { type Signature, checkSignature } from './signatures.ts';
import { checkTakeBacks } from './take-backs.ts';
import { TooNew } from './too-new.ts';
import { withTable } from './with-table.ts';

/** An entry that has passed every check. */
export interface AuditedEntry {
  readonly entry: OpenedEntry;
  readonly hash: string;
  /**
   * The game after the entry. While `isSealed`, only the table's mission, phase and logbook are up
   * to date.
   */
  readonly game: Game;
  readonly isSealed: boolean;
  readonly deal: DealKind | null;
  readonly signature: Signature;
}

/** Checks a game's entries one by one, from the first. It keeps only the latest state in memory. */
export class Auditor {
  last: AuditedEntry | null = null;
  /**
   * The first version in the running attempt with an unopened seal. It is a fault if the attempt
   * ends.
   */
  private sealedSince: number | null = null;
  private seedVersion = 0;
  private readonly contest = new ContestJudge();

  /**
   * `needs` says which seals must have openings: all in a stored log, but in an export only those
   * of ended attempts.
   */
  constructor(private readonly needs: 'ALL_OPENINGS' | 'ENDED_OPENINGS') {}

  /** Checks the next entry, and throws a LogFault if it fails. */
  take(gameId: string, body: object, openings: readonly Opening[]): AuditedEntry {
    const expected = { gameId, version: (this.last?.entry.version ?? 0) + 1 };
    try {
      // JSON.parse keeps the order of keys, so this gives the very text that was hashed.
      const text = JSON.stringify(body);
      const sealed = this.linked(expected, body);
      // The search leaves out the key's quotes, because JSON is full of quotes.
      const isPlain = openings.length === 0 && !text.includes('sealed');

      this.last = this.advance(
        isPlain ? plain(sealed) : this.opened(sealed, openings),
        sealed,
        sha256(text),
      );
      return this.last;
    } catch (error) {
      // A forged entry can have any shape, and make the engine throw. Report that as a fault too.
      throw error instanceof LogFault ? error : new LogFault(expected, 'cannot be replayed');
    }
  }

  private linked(expected: { gameId: string; version: number }, body: object): OpenedEntry {
    const sealed = body as OpenedEntry & { format: unknown };

    if (sealed.format !== 1)
      throw new TooNew(expected, 'is in a format that this code does not know');
    if (sealed.version > expected.version) throw new LogFault(expected, 'is missing');
    if (sealed.version !== expected.version || sealed.gameId !== expected.gameId) {
      throw new LogFault(expected, 'holds the body of another entry');
    }
    checkChain(expected, sealed.prev, this.last?.hash ?? null);
    return sealed;
  }

  private opened(sealed: OpenedEntry, openings: readonly Opening[]): Opened {
    const opened = open(sealed, openings);
    if (this.needs === 'ALL_OPENINGS' && (opened.lacksSecret || opened.lacksSeed)) {
      throw new LogFault(sealed, LACKS_OPENING);
    }
    return opened;
  }

  private advance({ entry, lacksSecret }: Opened, stored: OpenedEntry, hash: string): AuditedEntry {
    const before = this.last?.game ?? null;
    const isSealed = this.noteSeals(before, entry, lacksSecret);
    const deal = verifyDeal(before, entry, isSealed);
    checkActor(before, entry);
    checkPace(entry);
    this.contest.check(before, entry);
    if (before) checkClock(before, entry);
    if (before) checkHandOver(before, entry);
    if (before) checkHint(before, entry);
    if (before && !isSealed) checkTakeBacks(before, entry);

    let game = before;
    const recorded: TableEvent[] = [];
    for (const event of entry.events) {
      if (!isCrewEvent(event)) {
        recorded.push(event);
        continue;
      }
      checkCrewEvent(game, entry, event);
      if (isSealed && isTakeBackEvent(event)) continue;
      // The new seed is applied last, because the deal in this entry uses the previous one.
      if (event.type !== 'SeedCommitted') game = evolveGame(game, event);
    }
    if (!game) throw new LogFault(entry, 'does not create a game');

    const table = isSealed
      ? followSealed(game.table, entry, recorded)
      : judge(game, entry, recorded);
    const signature = checkSignature(before, entry, stored, isSealed);
    const after = withTable(game, table);
    after.step = stepAfter(after.step, entry);
    after.signing = signingAfter(after.signing, entry, { hash, step: after.step });
    if (before && !isSealed) after.takeBacks = takeBacksAfter(before, after, entry);
    after.missionClock = clockAfter(after, entry);
    after.contest &&= contestAfter(after.contest, after.seats, entry.events);
    game = after;

    const committed = entry.events.at(-1);
    if (committed?.type === 'SeedCommitted') {
      game = evolveGame(game, committed);
      this.seedVersion = entry.version;
    }
    return { entry, hash, game, isSealed, deal, signature };
  }

  /** True if the entry belongs to a running attempt whose secrets are still sealed. */
  private noteSeals(before: Game | null, entry: OpenedEntry, lacksSecret: boolean): boolean {
    const started = entry.events.find((event) => event.type === 'AttemptStarted');
    if (started && isTooNew(started)) {
      throw new TooNew(entry, 'was played by rules that this code does not know');
    }

    const isUnknownSeed =
      before && started?.chosenDeal === false && nextDealOf(before).seed === UNKNOWN_SEED;
    if (isUnknownSeed) this.sealedSince ??= this.seedVersion;
    if (lacksSecret) this.sealedSince ??= entry.version;
    if (this.sealedSince === null) return false;

    const isInAttempt =
      started !== undefined || (before !== null && runningAttempt(before.table) !== null);
    if (isInAttempt && !endsAttempt(entry)) return true;
    throw new LogFault(
      { gameId: entry.gameId, version: this.sealedSince },
      'lacks an opening of an attempt that has ended',
    );
  }
}

/** True if the entry shows that the attempt is over, so the export must include its openings. */
function endsAttempt({ command, events }: OpenedEntry): boolean {
  return command.type === 'RunOutOfTime' || events.some(isFinal);
}

function isFinal(event: OpenedEntry['events'][number]): boolean {
  if (event.type === 'ObjectiveDecided') return event.status === 'FAILED';
  return ['AttemptEnded', 'TasksFailed', 'GameClosed', 'ContestClosed', 'CalledOff'].includes(
    event.type,
  );
}

function plain(entry: OpenedEntry): Opened {
  return { entry, lacksSecret: false, lacksSeed: false };
}
