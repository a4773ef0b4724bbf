import { runningAttempt } from '../../engine/table.ts';
import type { GameCheckpoint } from '../../games/state/domain.ts';
import type { Game } from '../../games/state/game.ts';
import { checkChain } from '../../log/checkpoint.ts';
import { parseJson, parseOpenings } from '../../log/codec.ts';
import { LogFault, type StoredEntry } from '../../log/entry.ts';
import { type Opening, type Sealed, digestOf } from '../../log/seal.ts';
import { canonicalJson, sha256 } from '../../platform/hashing.ts';
import {
  EXPORT_FORMAT,
  type Ending,
  type Header,
  digestAfter,
  lineOf,
  logbookOf,
} from '../export-format.ts';
import { readCursor, writeCursor, wrongCursor } from './cursors.ts';
import type { Exports } from './exports.ts';

/**
 * Keeps a page well under Lambda's 6 MB, even after it is JSON-escaped for the response and again
 * for Lambda.
 */
export const MAX_PAGE_BYTES = 1024 * 1024;

export interface ExportPage {
  readonly lines: readonly string[];
  readonly next: string | null;
}

/** How much of a game a caller may export. It is checked again for each page. */
export interface Reach {
  readonly head: GameCheckpoint;
  readonly kind: Header['reach'];
  readonly through: number;
}

interface SealedBody {
  readonly prev: unknown;
  readonly events: readonly { readonly seed?: Sealed }[];
}

/** Which openings are withheld. */
interface Sealing {
  /** Withholds the openings of this entry and all later ones. Null if no attempt is running. */
  readonly from: number | null;
  /** Withholds the seeds that the entries with these versions commit to. */
  readonly seeds: readonly number[];
}

/** The cursor's content. */
interface Progress {
  readonly type: 'cursor';
  readonly gameId: string;
  readonly through: number;
  readonly head: string;
  readonly sealing: Sealing;
  readonly version: number;
  readonly hash: string | null;
  readonly digest: string;
}

export async function exportPage(
  exports: Exports,
  reach: Reach,
  after: string | null,
): Promise<ExportPage> {
  const { lines, progress } = after
    ? await resume(exports, reach, after)
    : await begin(exports, reach);
  const { gameId, through, head, sealing } = progress;
  let { version, hash, digest } = progress;

  let bytes = 0;
  for await (const stored of exports.logTable.read(gameId, version + 1, through)) {
    if (stored.version !== version + 1) break;
    const body = parseJson(stored, 'body') as SealedBody;
    checkChain(stored, body.prev, hash);

    const line = lineOf({
      type: 'entry',
      body,
      openings: shownOpenings(stored, body, sealing),
    });
    lines.push(line);
    [version, hash, digest] = [stored.version, sha256(stored.body), digestAfter(digest, line)];

    bytes += line.length;
    if (bytes > MAX_PAGE_BYTES && version < through) {
      const sent = { ...progress, version, hash, digest };
      return { lines, next: await writeCursor(exports.keyring, sent) };
    }
  }

  if (version < through) throw new LogFault({ gameId, version: version + 1 }, 'is missing');
  if (hash !== head) throw new LogFault({ gameId, version }, 'has changed during the export');
  const ending: Ending = { type: 'signature', gameId, version, head, digest };
  return { lines: [...lines, canonicalJson(await exports.keyring.sign(ending))], next: null };
}

async function begin(
  { games }: Exports,
  reach: Reach,
): Promise<{ lines: string[]; progress: Progress }> {
  const { through } = reach;
  const { gameId, hash, state } =
    through === reach.head.version
      ? reach.head
      : await games.log.reader.at(reach.head.gameId, through);

  const header: Header = {
    type: 'crew-export',
    format: EXPORT_FORMAT,
    gameId,
    gameName: state.name,
    through,
    reach: reach.kind,
    exportedAt: games.system.now().toISOString(),
    players: await Promise.all(Object.keys(state.roster).map((id) => games.accounts.player(id))),
    logbook: logbookOf(state.table),
  };
  const line = lineOf(header);

  const start = { version: 0, hash: null, digest: digestAfter('', line) };
  return {
    lines: [line],
    progress: { type: 'cursor', gameId, through, head: hash, sealing: sealingOf(state), ...start },
  };
}

async function resume(
  { keyring, logTable }: Exports,
  reach: Reach,
  after: string,
): Promise<{ lines: string[]; progress: Progress }> {
  const progress = await readCursor<Progress>(keyring, 'cursor', after);
  if (progress?.gameId !== reach.head.gameId || progress.through > reach.through)
    throw wrongCursor();

  // Checks that the log is unchanged. After a restore it may have different entries, with different
  // secrets to withhold.
  const last = await logTable.get(progress.gameId, progress.through);
  if (!last || sha256(last.body) !== progress.head) throw wrongCursor();
  return { lines: [], progress };
}

/**
 * Withholds the newest seed, which is for the next deal, and the one before it if that shuffled the
 * running attempt.
 */
function sealingOf({ table, attemptStart, seedVersions }: Game): Sealing {
  const attempt = runningAttempt(table);
  return {
    from: attempt ? attemptStart : null,
    seeds: seedVersions.slice(0, attempt && !attempt.chosenDeal ? 2 : 1),
  };
}

function shownOpenings(
  stored: StoredEntry,
  { events }: SealedBody,
  { from, seeds }: Sealing,
): Opening[] {
  if (from !== null && stored.version >= from) return [];
  const openings = parseOpenings(stored);
  if (!seeds.includes(stored.version)) return openings;

  return openings.filter(
    (opening) => !events.some(({ seed }) => seed?.sealed === digestOf(opening)),
  );
}
