import { followLineage } from '../../audit/lineage.ts';
import type { Line } from '../../audit/lines.ts';
import type { Trust } from '../../audit/trust.ts';
import { type Follower, type Verdict, followExport } from '../../audit/verify-export.ts';
import { checkOneInput, readLines } from '../files.ts';
import { KnownKeys } from './known-keys.ts';
import { parsePlayerKey } from './player-keys.ts';
import { receiptsInAll } from './receipt-files.ts';
import { keysOfPins, trustedKeys } from './trusted-keys.ts';

export const EXIT_STATUS: Record<Verdict['status'], number> = {
  SOUND: 0,
  ALTERED: 1,
  UNREADABLE: 2,
  UNTRUSTED: 3,
};

/** What was given on the command line. */
export interface Evidence {
  readonly file: string;
  readonly pins: readonly string[];
  /** Keys of players' devices that the user knows to be real. */
  readonly playerPins?: readonly string[];
  readonly receiptFiles?: readonly string[];
  /** The exports of the games whose logbook it carries on, the newest first. */
  readonly earlierFiles?: readonly string[];
}

/** Gives what this user trusts for a game or a contest. */
export type TrustFor = (id: string) => Promise<Trust>;

/** Checks an export under the keys that this user trusts for its game. */
export async function verifyFile(evidence: Evidence, follow?: Follower): Promise<Verdict> {
  const trustFor = await readTrust(evidence);
  return verifyLines(readLines(evidence.file), trustFor, evidence.earlierFiles, follow);
}

export async function readTrust(evidence: Evidence): Promise<TrustFor> {
  const { file, pins, playerPins = [], receiptFiles = [], earlierFiles = [] } = evidence;
  checkOneInput([file, ...pins, ...receiptFiles, ...earlierFiles]);
  const playerKeys = playerPins.map(parsePlayerKey);
  const pinned = await keysOfPins(pins);
  const receipts = await receiptsInAll(receiptFiles);

  // Read only once the header has arrived, because a `crew export` that pipes into this has saved
  // its keys by then.
  return async (id) => {
    const known = await KnownKeys.open(process.env);
    return { ...trustedKeys(id, pinned, known, process.env), receipts, playerKeys };
  };
}

export async function verifyLines(
  lines: AsyncIterable<readonly Line[]>,
  trustFor: TrustFor,
  earlierFiles: readonly string[] = [],
  follow?: Follower,
): Promise<Verdict> {
  // A game continues one of the same service, so the keys for the first export judge them all.
  let trust: Promise<Trust> | undefined;
  const firstTrust: TrustFor = (gameId) => (trust ??= trustFor(gameId));

  return followLineage(
    await followExport(lines, firstTrust, follow),
    earlierFiles.map((name) => ({
      name,
      verify: (follower) => followExport(readLines(name), firstTrust, follower),
    })),
  );
}
