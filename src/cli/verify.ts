import { parseArgs } from 'node:util';
import { exportAsReceipt } from '../audit/export-as-receipt.ts';
import { LineQueue } from '../audit/line-queue.ts';
import type { Receipt } from '../audit/receipts.ts';
import { reportAsJson, reportAsText } from '../audit/report.ts';
import type { Verdict } from '../audit/verify-export.ts';
import { contestReportAsJson, contestReportAsText } from '../contests/auditing/report.ts';
import { type ContestVerdict, verifyContest } from '../contests/auditing/verifying.ts';
import { StartupError } from '../local/startup-error.ts';
import { fieldsOf } from '../platform/json-fields.ts';
import { oneOperand, readLines, writeLines } from './files.ts';
import { isFolder } from './many-exports/find-files.ts';
import { SOURCE_OPTIONS, sourcesOf } from './many-exports/sources.ts';
import {
  EXIT_STATUS,
  type Evidence,
  type TrustFor,
  readTrust,
  verifyLines,
} from './trust/verify-file.ts';
import { verifyMany } from './verify-many.ts';

const WITHOUT_RECEIPTS = 'so none could be checked. Leave out --receipts to verify without.';

export async function verify(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({
    args,
    options: {
      ...SOURCE_OPTIONS,
      earlier: { type: 'string', multiple: true, default: [] },
      json: { type: 'boolean', default: false },
    },
    allowPositionals: true,
  });
  const sources = sourcesOf(values, positionals);
  const earlierFiles = values.earlier;

  if (positionals.length > 1 || positionals.some(isFolder)) {
    if (earlierFiles.length > 0) {
      throw new StartupError(
        '--earlier goes with one FILE. Among many, list the earlier exports like any other.',
      );
    }
    return verifyMany(sources, values.json);
  }

  const file = oneOperand(positionals, 'FILE, or - for standard input');
  const { pins, playerPins, receiptFiles } = sources;
  const verdict = await verdictOn({ file, pins, playerPins, receiptFiles, earlierFiles }).catch(
    (error: unknown): Verdict => {
      if (error instanceof StartupError) return { status: 'UNREADABLE', cause: error.message };
      throw error;
    },
  );

  await writeLines(reportOn(verdict, values.json));
  return EXIT_STATUS[verdict.status];
}

function reportOn(verdict: Verdict | ContestVerdict, asJson: boolean): string[] {
  if ('crews' in verdict) {
    return asJson ? [JSON.stringify(contestReportAsJson(verdict))] : contestReportAsText(verdict);
  }
  return asJson ? [JSON.stringify(reportAsJson(verdict))] : reportAsText(verdict);
}

async function verdictOn(evidence: Required<Evidence>): Promise<Verdict | ContestVerdict> {
  const trustFor = await readTrust(evidence);
  const lines = new LineQueue(readLines(evidence.file));

  try {
    const isContest = fieldsOf((await lines.peek())?.text ?? '').type === 'crew-contest';
    return await (isContest ? verdictOnContest : verdictOnGame)(lines, trustFor, evidence);
  } finally {
    await lines.close();
  }
}

async function verdictOnGame(
  lines: LineQueue,
  trustFor: TrustFor,
  { earlierFiles, receiptFiles }: Required<Evidence>,
): Promise<Verdict> {
  const verdict = await verifyLines(lines.rest(), trustFor, earlierFiles);
  if (verdict.status !== 'SOUND' || receiptFiles.length === 0) return verdict;

  const exports = [verdict, ...verdict.earlier.map(({ intact }) => intact)];
  if (exports.some(({ findings }) => findings.receipts.matched > 0)) return verdict;

  const { gameId, through } = verdict.header;
  throw new StartupError(
    `No receipt is for entries 1 to ${through} of game ${gameId}, ${WITHOUT_RECEIPTS}`,
  );
}

async function verdictOnContest(
  lines: LineQueue,
  trustFor: TrustFor,
  { earlierFiles, receiptFiles }: Required<Evidence>,
): Promise<ContestVerdict> {
  const earlier = await Promise.all(
    earlierFiles.map((path) =>
      exportAsReceipt(readLines(path), path, (cause) => new StartupError(cause)),
    ),
  );
  let receipts: readonly Receipt[] = [];
  const verdict = await verifyContest(lines, async (contestId) => {
    const trust = await trustFor(contestId);
    ({ receipts } = trust);
    return { ...trust, receipts: [...receipts, ...earlier] };
  });
  if (verdict.status !== 'SOUND') return verdict;

  const isOfContest = ({ gameId }: Receipt): boolean =>
    verdict.crews.some(({ result }) => result.gameId === gameId);
  const foreign = earlier.find((receipt) => !isOfContest(receipt));
  if (foreign) throw new StartupError(`${String(foreign.source)} is of no game of this contest.`);

  if (receiptFiles.length === 0 || receipts.some(isOfContest)) return verdict;
  throw new StartupError(`No receipt is for a game of this contest, ${WITHOUT_RECEIPTS}`);
}
