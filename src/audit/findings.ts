import type { InContest } from '../contests/in-game/state.ts';
import { DEFAULT_EDITION, type Edition } from '../engine/rulesets/edition.ts';
import type { Setup } from '../engine/rulesets/house-rules.ts';
import { runningAttempt } from '../engine/table.ts';
import type { ContinuingEvent } from '../games/continuing/events.ts';
import { LogFault, type Origin } from '../log/entry.ts';
import { MINUTE } from '../platform/time.ts';
import type { Header } from './export-format.ts';
import { type Handover, Handovers } from './handovers.ts';
import type { AuditedEntry } from './judging/auditor.ts';
import type { Receipt } from './receipts.ts';
import { Signers } from './signers.ts';
import type { PlayerKey } from './trust.ts';
import { Undoings } from './undoings.ts';
import { Vouching } from './vouching.ts';

/**
 * An entry gets its timestamp before it is stored, so an export may lack an entry dated just before
 * it.
 */
const STAMP_MARGIN = MINUTE;

const REWRITTEN = 'is not the one in a receipt: it, or an earlier entry, was rewritten';

/**
 * Collects the facts that the report gives about a sound export. Attempts are listed by number, and
 * entries by version.
 */
export class Findings {
  edition: Edition = DEFAULT_EDITION;
  setup: Setup | null = null;
  attempts = 0;
  sealedAttempt: number | null = null;
  judgedMoves = 0;
  readonly deals = {
    vouched: [] as number[],
    unvouchedEntropy: [] as number[],
    noEntropy: [] as number[],
    chosen: [] as number[],
  };
  /** The attempts whose tasks come from an earlier deal, and not from their own seed. */
  readonly keptTasks: number[] = [];
  /** The attempts in which a mission's clock ran. */
  readonly timedAttempts: number[] = [];
  readonly movesBy: Record<Exclude<Origin, 'PLAYER'>, number[]> = {
    STANDING_ORDER: [],
    DEADLINE: [],
    BOT: [],
  };
  /** The entries of accounts that had declared themselves programs. */
  readonly byPrograms: number[] = [];
  readonly handovers: Handover[] = [];
  readonly undoings = new Undoings();
  readonly signers: Signers;
  /** The attempts during any part of which the table allowed free talk. */
  readonly freeTalk: number[] = [];
  /** Null unless the game began with the logbook of an earlier one. */
  continued: ContinuingEvent | null = null;
  contest: InContest | null = null;
  /** How many of the receipts are for this game. */
  readonly ownReceipts: number;
  readonly receipts = { matched: 0, pinThrough: 0, later: 0, otherGames: 0, keys: [] as string[] };

  readonly #open = new Map<number, Receipt[]>();
  readonly #seats = new Handovers();
  #nextDeal = new Vouching();

  constructor(gameId: string, receipts: readonly Receipt[], playerKeys: readonly PlayerKey[] = []) {
    this.signers = new Signers(playerKeys);

    const own = receipts.filter((receipt) => receipt.gameId === gameId);
    for (const receipt of own)
      this.#open.set(receipt.version, [...(this.#open.get(receipt.version) ?? []), receipt]);

    this.ownReceipts = own.length;
    this.receipts.otherGames = receipts.length - own.length;
    this.receipts.keys = [...new Set(own.map((receipt) => receipt.publicKey))];
  }

  note(audited: AuditedEntry): void {
    const { entry, hash, game, deal, isSealed } = audited;
    const note = this.#checkReceipts(audited);
    if (entry.events.some(({ type }) => type === 'EntropyContributed'))
      this.#nextDeal.noteShare(note);
    this.#nextDeal.noteEntry(hash);

    if (entry.command.type === 'MakeMove') {
      if (!isSealed) this.judgedMoves += 1;
      if (entry.origin !== 'PLAYER') this.movesBy[entry.origin].push(entry.version);
    }

    this.signers.note(audited);
    if (entry.byProgram) this.byPrograms.push(entry.version);

    for (const event of entry.events) {
      const handover = this.#seats.note(event, entry.version);
      if (handover) this.handovers.push(handover);
      if (event.type === 'GameContinued') this.continued = event;
      this.undoings.note(event, audited);
    }

    this.edition = game.table.edition;
    this.setup = game.table.setup;
    this.contest = game.contest ?? null;
    this.attempts = game.table.attempt?.number ?? 0;
    if (isSealed) this.sealedAttempt = this.attempts;
    if (game.pace.allowsFreeTalk && runningAttempt(game.table)) {
      if (this.freeTalk.at(-1) !== this.attempts) this.freeTalk.push(this.attempts);
    }
    if (game.missionClock?.version === entry.version) this.timedAttempts.push(this.attempts);
    if (entry.command.type === 'StartAttempt' && entry.command.keepTasks)
      this.keptTasks.push(this.attempts);
    if (deal === 'CHOSEN') this.deals.chosen.push(this.attempts);
    if (deal === 'WITHOUT_ENTROPY') this.deals.noEntropy.push(this.attempts);
    if (deal === 'WITH_ENTROPY') {
      this.deals[this.#nextDeal.isVouched ? 'vouched' : 'unvouchedEntropy'].push(this.attempts);
      this.#nextDeal = new Vouching();
    }
  }

  /**
   * Checks the receipts for entries after the export's last. They are a fault only if they
   * contradict its last entry, or if it claims to be whole and newer than they are.
   */
  finish({ reach, exportedAt }: Header, last: AuditedEntry): void {
    for (const receipt of [...this.#open.values()].flat()) {
      const isNext = receipt.version === last.entry.version + 1;
      if (isNext && receipt.prev !== last.hash) throw new LogFault(last.entry, REWRITTEN);

      // Once a contest's seed is open, a player can only leave. That holds whatever the times say.
      const wasBefore =
        (reach === 'WHOLE' && Date.parse(receipt.at) + STAMP_MARGIN < Date.parse(exportedAt)) ||
        (this.contest?.openedSeed && receipt.command.type !== 'LeaveGame');
      if (wasBefore) {
        throw new LogFault(
          receipt,
          'is missing, though a receipt shows that it was there before this export',
        );
      }
      this.receipts.later += 1;
      if (!isNext) continue;

      this.receipts.matched += 1;
      this.receipts.pinThrough = last.entry.version;
    }
  }

  /**
   * Checks an entry against its receipts. Returns a receipt's entropy note, if its holder
   * contributed this entry's entropy.
   */
  #checkReceipts(audited: AuditedEntry): Receipt['entropy'] {
    const { entry, hash } = audited;
    const receipts = this.#open.get(entry.version);
    if (!receipts) return null;
    this.#open.delete(entry.version);

    const given = entry.events.find((event) => event.type === 'EntropyContributed');
    for (const { hash: signedHash, entropy } of receipts) {
      if (signedHash !== hash) throw new LogFault(entry, REWRITTEN);
      if (entropy && (entropy.value !== given?.value || entropy.commitment !== given.commitment)) {
        throw new LogFault(entry, "does not hold the entropy that the receipt's holder gave");
      }
    }

    for (const receipt of receipts) this.signers.noteReceipt(audited, receipt);
    this.receipts.matched += receipts.length;
    this.receipts.pinThrough = entry.version;
    return receipts.find((receipt) => receipt.entropy)?.entropy ?? null;
  }
}
