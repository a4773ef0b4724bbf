import { LogFault } from '../log/entry.ts';
import type { Opening } from '../log/seal.ts';
import { fieldsOf } from '../platform/json-fields.ts';
import { checkEnd, isCanonical, isHeader } from './export-checks.ts';
import { EXPORT_FORMAT, type Header, digestAfter, logbookOf } from './export-format.ts';
import { Findings } from './findings.ts';
import { type AuditedEntry, Auditor } from './judging/auditor.ts';
import { isSameJson } from './judging/same-json.ts';
import { TooNew } from './judging/too-new.ts';
import type { Line } from './lines.ts';
import { strangeKeyIn } from './reporting/signers.ts';
import { hasValidSignature } from './signing/signatures.ts';
import { type Trust, causeOfDistrust, trusts, untrustedReceipts } from './trust.ts';

/** Recognises a damaged export by the start of a header, entry or signature line. */
const OURS = /^\{"(type":"(crew-export|entry)"|digest":")/;

/** An export that has passed every check, except perhaps that its signer is trusted. */
export interface Intact {
  readonly header: Header;
  readonly head: string;
  readonly last: AuditedEntry;
  readonly publicKey: string;
  readonly isKeyPinned: boolean;
  /** The URL of the service that the key is remembered for, if that is why it is trusted. */
  readonly service: string | null;
  readonly findings: Findings;
  /** The number of the line that holds entry 1. */
  readonly firstLine: number;
  /** The earlier games that its logbook has been followed back to, the newest first. */
  readonly earlier: readonly EarlierGame[];
}

/** An earlier game whose export has the very entry and logbook that the next game names. */
export interface EarlierGame {
  readonly intact: Intact;
  readonly version: number;
  /** The attempt that was running at that entry, if the export keeps it sealed. */
  readonly sealedAttempt: number | null;
  /** How many attempts the export shows to have been dealt after that entry. */
  readonly laterAttempts: number;
}

export type Verdict = Readonly<
  | ({ status: 'SOUND' } & Intact)
  | ({ status: 'UNTRUSTED'; cause: string; isPlayerKey?: true } & Intact)
  | { status: 'ALTERED'; version: number | null; line: number; cause: string }
  | { status: 'UNREADABLE'; cause: string }
>;

/**
 * Receives each batch of entries that have passed their checks, before the final signature has been
 * verified.
 */
export type Follower = (header: Header, entries: readonly AuditedEntry[]) => Promise<void>;

/** Ends a check at its first fault. */
export class Halt extends Error {
  constructor(readonly verdict: Exclude<Verdict, Intact>) {
    super(verdict.status);
  }
}

export function verifyExport(
  batches: AsyncIterable<readonly Line[]>,
  trust: Trust,
): Promise<Verdict> {
  return followExport(batches, () => Promise.resolve(trust));
}

/** Verifies an export as it streams in. Calls `trustFor` once the header has named the game. */
export async function followExport(
  batches: AsyncIterable<readonly Line[]>,
  trustFor: (gameId: string) => Promise<Trust>,
  follow?: Follower,
): Promise<Verdict> {
  let check: ExportCheck | undefined;

  try {
    for await (const lines of batches) {
      const entries: AuditedEntry[] = [];
      for (const line of lines) {
        const audited = check?.take(line);
        if (!check) {
          const header = parseHeader(line);
          check = new ExportCheck(header, line, await trustFor(header.gameId));
        }
        if (audited && follow) entries.push(audited);
      }
      if (check) await follow?.(check.header, entries);
    }
    return check?.verdict() ?? { status: 'UNREADABLE', cause: 'It is empty.' };
  } catch (error) {
    if (error instanceof Halt) return error.verdict;
    throw error;
  }
}

/** One pass over the lines that follow a header. */
class ExportCheck {
  private readonly auditor = new Auditor('ENDED_OPENINGS');
  private readonly findings: Findings;
  private digest: string;
  private lineNumber: number;
  private firstLine = 0;
  private entries = 0;
  /**
   * Set at an entry that this release cannot read. After it only the digest is checked, to tell a
   * newer export from an altered one.
   */
  private tooNew: TooNew | null = null;
  /** Set by the signature line. */
  private final: Verdict | null = null;
  /**
   * The line numbers of the latest sealed entries, by version. A missing opening is detected only
   * at a later entry.
   */
  private readonly sealLines = new Map<number, number>();

  constructor(
    readonly header: Header,
    first: Line,
    private readonly trust: Trust,
  ) {
    const untrusted = new Set(untrustedReceipts(trust, header.gameId));
    const receipts = trust.receipts.filter((receipt) => !untrusted.has(receipt));
    this.findings = new Findings(header.gameId, receipts, trust.playerKeys);
    this.digest = digestAfter('', first.text);
    this.lineNumber = first.number;
  }

  take({ number, text }: Line): AuditedEntry | null {
    this.lineNumber = number;
    if (this.final) throw this.altered(null, 'There is more after the signature.');

    const fields = fieldsOf(text);
    if (fields.type === 'signature') {
      this.final = this.judging(() => this.finish(fields, text));
      return null;
    }

    const { type, body, openings } = fields;
    this.entries += 1;
    this.firstLine ||= number;
    if (type !== 'entry' || typeof body !== 'object' || !body || !Array.isArray(openings)) {
      throw this.altered(this.entries, 'The line is no entry, or is cut short.');
    }
    this.digest = digestAfter(this.digest, text);
    return this.tooNew ? null : this.judging(() => this.audit(body, openings as Opening[]));
  }

  verdict(): Verdict {
    return (
      this.final ??
      this.altered(this.entries + 1, 'The file is cut short: it ends with no signature.').verdict
    );
  }

  private audit(body: object, openings: Opening[]): AuditedEntry | null {
    try {
      const audited = this.auditor.take(this.header.gameId, body, openings);
      this.findings.note(audited);
      if (audited.isSealed || audited.entry.events.at(-1)?.type === 'SeedCommitted')
        this.noteSealLine(audited);
      return audited;
    } catch (error) {
      if (!(error instanceof TooNew)) throw error;
      this.tooNew = error;
      return null;
    }
  }

  private noteSealLine({ entry, isSealed }: AuditedEntry): void {
    if (!isSealed) this.sealLines.clear();
    if (this.sealLines.size < 2) this.sealLines.set(entry.version, this.lineNumber);
  }

  private finish(ending: Record<string, unknown>, text: string): Verdict {
    const { header, findings } = this;
    const { gameId, through } = header;

    if (!isCanonical(ending, text) || !hasValidSignature(ending))
      throw this.altered(null, 'The signature does not hold.');

    if (this.entries < through)
      throw new LogFault({ gameId, version: this.entries + 1 }, 'is missing');
    if (ending.digest !== this.digest)
      throw this.altered(null, 'The lines are not those that were signed.');

    if (this.tooNew) {
      throw new Halt({
        status: 'UNREADABLE',
        cause: `Entry ${this.tooNew.version} ${this.tooNew.detail}. Use a later release.`,
      });
    }
    const { last } = this.auditor;
    if (
      !last ||
      !isSameJson(
        [ending.gameId, ending.version, through, ending.head],
        [gameId, this.entries, this.entries, last.hash],
      )
    ) {
      throw this.altered(null, 'The signature is for another game or head.');
    }
    checkEnd(header, last);
    if (!isSameJson(header.logbook, logbookOf(last.game.table))) {
      throw new Halt({
        status: 'ALTERED',
        version: through,
        line: 1,
        cause: "The header's logbook is not the one that the entries give.",
      });
    }

    findings.finish(header, last);
    return this.judgeSigner(String(ending.publicKey), last);
  }

  private judgeSigner(publicKey: string, last: AuditedEntry): Verdict {
    const { header, findings, trust, firstLine } = this;
    const isKeyPinned = trusts(trust, publicKey);
    const service = isKeyPinned ? (trust.service ?? null) : null;
    const intact = {
      header,
      head: last.hash,
      last,
      publicKey,
      isKeyPinned,
      service,
      findings,
      firstLine,
      earlier: [],
    };

    const cause = causeOfDistrust(trust, header.gameId, publicKey);
    if (cause !== null) return { status: 'UNTRUSTED', cause, ...intact };

    const strangeKey = strangeKeyIn(intact);
    return strangeKey === null
      ? { status: 'SOUND', ...intact }
      : { status: 'UNTRUSTED', cause: strangeKey, isPlayerKey: true, ...intact };
  }

  private judging<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof LogFault)) throw error;
      const { version, detail } = error;
      throw this.altered(version, `Entry ${version} ${detail}.`, this.sealLines.get(version));
    }
  }

  private altered(version: number | null, cause: string, line = this.lineNumber): Halt {
    return new Halt({ status: 'ALTERED', version, line, cause });
  }
}

function parseHeader({ number, text }: Line): Header {
  const fields = fieldsOf(text);
  const { type, format } = fields;
  const unreadable = (cause: string): Halt => new Halt({ status: 'UNREADABLE', cause });

  if (type === 'crew-export' && typeof format === 'number' && format > EXPORT_FORMAT) {
    throw unreadable(`It is in export format ${format}. Use a later release.`);
  }
  if (isHeader(fields)) return fields;

  if (type === 'crew-contest')
    throw unreadable(
      'It is the export of a whole contest, which only crew verify reads, and as its one FILE. Any other file needs its own --receipts or --earlier.',
    );
  if (type !== 'crew-export' && !OURS.test(text))
    throw unreadable('It is no export: its first line is not a header.');
  throw new Halt({
    status: 'ALTERED',
    version: null,
    line: number,
    cause: 'The header is missing or damaged.',
  });
}
