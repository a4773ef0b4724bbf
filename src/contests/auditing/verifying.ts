// Verifies the export of a contest. Each game's own check holds its deals to the seed that it opens.
// This checks that all games share one seed and one set of terms, and works out the standings.

import { z } from 'zod';
import { isCanonical } from '../../audit/export-checks.ts';
import { digestAfter } from '../../audit/export-format.ts';
import { isSameJson } from '../../audit/judging/same-json.ts';
import type { LineQueue } from '../../audit/line-queue.ts';
import type { Line } from '../../audit/lines.ts';
import type { Receipt } from '../../audit/receipts.ts';
import { hasValidSignature } from '../../audit/signing/signatures.ts';
import { type Trust, causeOfDistrust, trusts } from '../../audit/trust.ts';
import { Halt, type Intact, type Verdict, followExport } from '../../audit/verify-export.ts';
import { EDITIONS } from '../../engine/rulesets/edition.ts';
import type { Game } from '../../games/state/game.ts';
import { commitmentTo } from '../../log/fair-seed.ts';
import { fieldsOf } from '../../platform/json-fields.ts';
import { playersOf } from '../in-game/state.ts';
import { HEX_32_BYTES, areTerms } from '../in-game/terms-schema.ts';
import { MAX_ENTRIES, entryNumbers, gameIdOfEntry } from '../in-game/terms.ts';
import { type CrewResult, type Standing, crewResultOf, ranked } from '../ranking.ts';
import { CONTEST_FORMAT, type ContestHeader, headerStandingOf } from './export-format.ts';
import { IN_TIME, type Timing, timingAfter } from './timing.ts';

const HEADER = z.object({
  format: z.literal(CONTEST_FORMAT),
  contestId: z.string(),
  name: z.string(),
  terms: z.custom(areTerms),
  seed: HEX_32_BYTES,
  closedAt: z.iso.datetime(),
  exportedAt: z.iso.datetime(),
  standings: z.array(z.looseObject({ entry: z.int() })),
});

/** Both signature lines are canonical JSON, so their first keys tell them apart. */
const GAME_SIGNATURE = '{"digest":"';
const CONTEST_SIGNATURE = '{"contestId":"';

export interface VerifiedCrew {
  readonly result: CrewResult;
  readonly verdict: Extract<Verdict, Intact>;
  readonly timing: Timing;
}

/** A contest's export that has passed every check, except perhaps that its signers are trusted. */
export interface IntactContest {
  readonly header: ContestHeader;
  readonly publicKey: string;
  readonly isKeyPinned: boolean;
  /** By entry. */
  readonly crews: readonly VerifiedCrew[];
  /** As the games give them. */
  readonly standings: readonly Standing[];
}

export type ContestVerdict =
  | Readonly<{ status: 'SOUND' } & IntactContest>
  | Readonly<{ status: 'UNTRUSTED'; cause: string; isPlayerKey?: true } & IntactContest>
  | Exclude<Verdict, Intact>;

export async function verifyContest(
  lines: LineQueue,
  trustFor: (contestId: string) => Promise<Trust>,
): Promise<ContestVerdict> {
  try {
    const first = (await lines.take()) ?? { number: 1, text: '' };
    const header = parseHeader(first);
    return await new ContestCheck(lines, header, first, await trustFor(header.contestId)).verdict();
  } catch (error) {
    if (error instanceof Halt) return error.verdict;
    throw error;
  }
}

/** One pass over the lines that follow a header. */
class ContestCheck {
  private readonly crews: VerifiedCrew[] = [];
  private readonly entryOfPlayer = new Map<string, number>();
  private digest: string;
  private lineNumber: number;

  constructor(
    private readonly lines: LineQueue,
    private readonly header: ContestHeader,
    private readonly first: Line,
    private readonly trust: Trust,
  ) {
    this.digest = digestAfter('', first.text);
    this.lineNumber = first.number;
  }

  async verdict(): Promise<ContestVerdict> {
    const { lines, header, crews, trust } = this;

    let next = await lines.peek();
    for (; next && !next.text.startsWith(CONTEST_SIGNATURE); next = await lines.peek()) {
      crews.push(await this.verifyGame(next));
    }
    const publicKey = await this.checkSignature();
    const standings = this.checkStandings();
    const absent = this.checkReceipts();

    const intact = { header, publicKey, isKeyPinned: trusts(trust, publicKey), crews, standings };
    const distrust = this.distrustOf(publicKey, absent);
    return distrust
      ? { status: 'UNTRUSTED', ...distrust, ...intact }
      : { status: 'SOUND', ...intact };
  }

  private async verifyGame(start: Line): Promise<VerifiedCrew> {
    const { type, gameId } = fieldsOf(start.text);
    if (type !== 'crew-export') throw altered(start.number, "The line begins no game's export.");

    let timing = IN_TIME;
    const verdict = await followExport(
      this.lines.through((line) => this.noteLine(line)),
      () => Promise.resolve(this.trust),
      (_, entries) => {
        for (const entry of entries) timing = timingAfter(timing, entry, this.header.closedAt);
        return Promise.resolve();
      },
    );
    if (verdict.status === 'ALTERED' || verdict.status === 'UNREADABLE') {
      throw new Halt({ ...verdict, cause: `In game ${String(gameId)}: ${verdict.cause}` });
    }

    const { game } = verdict.last;
    const fault = this.faultOf(game);
    if (fault) throw altered(start.number, `Game ${verdict.header.gameId} ${fault}.`);
    return { verdict, timing, result: { ...crewResultOf(game), name: verdict.header.gameName } };
  }

  /** True for the line that ends a game. */
  private noteLine({ number, text }: Line): boolean {
    this.lineNumber = number;
    if (!text.startsWith(GAME_SIGNATURE)) return false;

    this.digest = digestAfter(this.digest, text);
    return true;
  }

  private faultOf({ contest }: Game): string | null {
    const { terms, seed } = this.header;
    if (!contest || !isSameJson(contest.terms, terms))
      return "was not played on this contest's terms";
    if (contest.openedSeed !== seed) return "ends before the contest's closing";
    if (contest.entry <= (this.crews.at(-1)?.result.entry ?? 0))
      return 'is repeated or out of order';

    for (const playerId of playersOf(contest)) {
      const other = this.entryOfPlayer.get(playerId);
      if (other) return `has the player ${playerId}, who also played for crew ${other}`;
      this.entryOfPlayer.set(playerId, contest.entry);
    }
    return null;
  }

  /** Returns the key that signed. */
  private async checkSignature(): Promise<string> {
    const line = await this.lines.take();
    if (!line) throw altered(this.lineNumber, 'The file is cut short: it ends with no signature.');

    const ending = fieldsOf(line.text);
    const isSigned =
      ending.type === 'contest-signature' &&
      isCanonical(ending, line.text) &&
      hasValidSignature(ending);
    if (!isSigned) throw altered(line.number, "The contest's signature does not hold.");

    if (ending.digest !== this.digest || ending.contestId !== this.header.contestId) {
      const cause =
        this.causeOfMissingCrew() ?? 'The header and the games are not those that were signed.';
      throw altered(line.number, cause);
    }
    const more = await this.lines.peek();
    if (more) throw altered(more.number, 'There is more after the signature.');
    return String(ending.publicKey);
  }

  private checkStandings(): Standing[] {
    const standings = ranked(this.crews.map(({ result }) => result));
    if (isSameJson(standings.map(headerStandingOf), this.header.standings)) return standings;

    const cause = "The header's standings are not those that the games give.";
    throw altered(this.first.number, this.causeOfMissingCrew() ?? cause);
  }

  private causeOfMissingCrew(): string | null {
    const missing = this.header.standings.find(({ entry }) => !this.hasEntry(entry));
    return missing ? `The standings list crew ${missing.entry}, but its game is missing.` : null;
  }

  /** A receipt of an absent entry's game proves that a crew was dropped, if its key is trusted. */
  private checkReceipts(): Receipt[] {
    const { contestId } = this.header;
    const absent: Receipt[] = [];

    // The number of entries in the terms could have been lowered too.
    for (const entry of entryNumbers(MAX_ENTRIES)) {
      if (this.hasEntry(entry)) continue;

      const gameId = gameIdOfEntry(contestId, entry);
      const receipts = this.trust.receipts.filter((receipt) => receipt.gameId === gameId);
      const proof = receipts.find(({ publicKey }) => trusts(this.trust, publicKey));
      if (proof) {
        const cause = `Crew ${entry} is missing, though ${proof.source ?? 'a receipt'} shows that its game ${gameId} was played.`;
        throw altered(this.first.number, cause);
      }
      absent.push(...receipts);
    }
    return absent;
  }

  private distrustOf(
    publicKey: string,
    [absent]: readonly Receipt[],
  ): { cause: string; isPlayerKey?: true } | null {
    const cause = causeOfDistrust(this.trust, absent?.gameId ?? this.header.contestId, publicKey);
    if (cause !== null) return { cause };

    const doubts = this.crews.flatMap(({ verdict }) =>
      verdict.status === 'UNTRUSTED' ? verdict : [],
    );
    // A doubt about the service's key is the graver one.
    const doubt = doubts.find(({ isPlayerKey }) => !isPlayerKey) ?? doubts[0];
    if (!doubt) return null;
    return {
      cause: `In game ${doubt.header.gameId}: ${doubt.cause}`,
      isPlayerKey: doubt.isPlayerKey,
    };
  }

  private hasEntry(entry: number): boolean {
    return this.crews.some(({ result }) => result.entry === entry);
  }
}

function parseHeader({ number, text }: Line): ContestHeader {
  const fields = fieldsOf(text);
  if (typeof fields.format === 'number' && fields.format > CONTEST_FORMAT)
    throw tooNew(`It is in contest format ${fields.format}.`);

  if (!isHeader(fields) || fields.contestId !== fields.terms.contestId)
    throw altered(number, 'The header is damaged.');
  if (commitmentTo(fields.seed) !== fields.terms.commitment)
    throw altered(number, "The seed does not match the contest's commitment.");
  if (Date.parse(fields.closedAt) > Date.parse(fields.terms.closesAt))
    throw altered(number, 'The contest closed later than its terms allow.');
  if (!EDITIONS.includes(fields.terms.edition))
    throw tooNew('It is of an edition that this code does not know.');
  return fields;
}

/** Does not check the standings, which are compared with the games later. */
function isHeader(fields: unknown): fields is ContestHeader {
  return HEADER.safeParse(fields).success;
}

function altered(line: number, cause: string): Halt {
  return new Halt({ status: 'ALTERED', version: null, line, cause });
}

function tooNew(cause: string): Halt {
  return new Halt({ status: 'UNREADABLE', cause: `${cause} Use a later release.` });
}
