// The export of a closed contest: a header, the ordinary export of each game, and a signature.

import { digestAfter, lineOf } from '../../audit/export-format.ts';
import { readCursor, wrongCursor, writeCursor } from '../../audit/exporting/cursors.ts';
import type { Exports } from '../../audit/exporting/exports.ts';
import { type ExportPage, MAX_PAGE_BYTES, exportPage } from '../../audit/exporting/pages.ts';
import { wholeOf } from '../../audit/exporting/reading.ts';
import { LogFault } from '../../log/entry.ts';
import { ApiError } from '../../platform/api-error.ts';
import { canonicalJson } from '../../platform/hashing.ts';
import { startClosingIfDue } from '../closing.ts';
import { findContest } from '../finding.ts';
import { type CrewResult, ranked } from '../ranking.ts';
import type { ContestServices } from '../services.ts';
import type { Contest } from '../storage/contests.ts';
import { closedAtOf } from '../view.ts';
import {
  CONTEST_FORMAT,
  type ContestEnding,
  type ContestHeader,
  headerStandingOf,
} from './export-format.ts';

/** Short games are quick to send but not to read, so a page has a limit of those too. */
const MAX_GAMES_IN_A_PAGE = 25;

type Services = ContestServices & { readonly exports: Exports };

interface Progress {
  readonly type: 'contest-cursor';
  readonly contestId: string;
  /** The games up to this entry have been sent. */
  readonly entry: number;
  /** The cursor within the next game, if a part of it has been sent. */
  readonly inGame: string | null;
  readonly digest: string;
}

export async function exportContest(
  services: Services,
  id: string,
  after: string | null,
): Promise<ExportPage> {
  const { keyring } = services.exports;
  const contest = await findContest(services, id);
  const { contestId } = contest.terms;
  await startClosingIfDue(services, contest);
  if (!contest.isSeedOpen) throw notClosed(closedAtOf(services, contest));

  const results = await services.contests.entries.results(contestId);
  if (results.length !== contest.crews) {
    const message = "The contest's standings are incomplete, until the operator has rebuilt them.";
    throw new ApiError('UNAVAILABLE', message);
  }

  const lines = after ? [] : [lineOf(headerOf(services, contest, results))];
  let progress = after ? await resume(services, contestId, after) : startOf(contestId, lines);
  let bytes = 0;

  const unsent = results.filter(({ entry }) => entry > progress.entry);
  for (const [index, { entry, gameId }] of unsent.entries()) {
    if (bytes > MAX_PAGE_BYTES || index === MAX_GAMES_IN_A_PAGE) {
      return { lines, next: await writeCursor(keyring, progress) };
    }

    const page = await gamePage(services, gameId, progress.inGame);
    lines.push(...page.lines);
    bytes += page.lines.reduce((sum, line) => sum + line.length, 0);
    if (page.next !== null) {
      progress = { ...progress, inGame: page.next };
      return { lines, next: await writeCursor(keyring, progress) };
    }

    const digest = digestAfter(progress.digest, page.lines.at(-1) ?? '');
    progress = { ...progress, entry, inGame: null, digest };
  }

  const ending: ContestEnding = { type: 'contest-signature', contestId, digest: progress.digest };
  return { lines: [...lines, canonicalJson(await keyring.sign(ending))], next: null };
}

function headerOf(
  { games }: Services,
  { terms, name, seed, closedAt = terms.closesAt }: Contest,
  results: readonly CrewResult[],
): ContestHeader {
  return {
    type: 'crew-contest',
    format: CONTEST_FORMAT,
    contestId: terms.contestId,
    name,
    terms,
    seed,
    closedAt,
    exportedAt: games.system.now().toISOString(),
    standings: ranked(results).map(headerStandingOf),
  };
}

function startOf(contestId: string, lines: readonly string[]): Progress {
  const digest = lines.reduce(digestAfter, '');
  return { type: 'contest-cursor', contestId, entry: 0, inGame: null, digest };
}

async function resume({ exports }: Services, id: string, after: string): Promise<Progress> {
  const cursor = await readCursor<Progress>(exports.keyring, 'contest-cursor', after);
  if (cursor?.contestId !== id) throw wrongCursor();
  return cursor;
}

async function gamePage(
  { games, exports }: Services,
  gameId: string,
  after: string | null,
): Promise<ExportPage> {
  const head = await games.log.reader.head(gameId);
  if (!head) throw new LogFault({ gameId, version: 1 }, 'is missing');
  return exportPage(exports, wholeOf(head), after);
}

function notClosed(closedAt: string | null): ApiError {
  const message =
    closedAt === null
      ? 'The contest is still open. Its export would show the deals, so it comes only after the closing.'
      : 'The contest is still closing its games, which usually takes less than a minute.';
  return new ApiError('WRONG_STATE', message, 'CONTEST_NOT_CLOSED');
}
