import { type Line, linesOf } from '../../audit/lines.ts';
import { type CrewClient, CrewError } from '../../client/index.ts';
import { collect } from '../../platform/dynamo.ts';
import { fieldsOf } from '../../platform/json-fields.ts';
import type { DraftFile } from '../draft-file.ts';
import { exportText } from '../export-pages.ts';
import { readLines } from '../files.ts';
import { remoteSettings } from '../remote.ts';
import { textOf } from '../terminal.ts';
import { serviceAt } from '../trust/key-set.ts';
import { type Wait, patiently } from './patience.ts';

const TIMEOUT_MS = 60_000;

/** More than the service sends in one response. It stops a server that sends without end. */
const MAX_RESPONSE_BYTES = 32 * 1024 * 1024;

/** The largest `omitThrough`. It leaves only the header and the signature. */
const ALL_ENTRIES = 2 ** 31 - 1;

export interface Connection {
  readonly client: CrewClient;
  readonly wait: Wait;
}

export async function downloadWhole(
  { client, wait }: Connection,
  gameId: string,
  draft: DraftFile,
): Promise<void> {
  const pages = exportText(gameId, (after) =>
    patiently(wait, () => client.gameExport({ gameId, after })),
  );
  for await (const text of pages) await draft.write(text);
}

/**
 * Fetches a new export without its first entries, and takes those from the saved one. The draft
 * fits its signature only if they are unchanged. It stays empty if the service sends no such file.
 */
export async function downloadRest(
  { wait }: Connection,
  gameId: string,
  saved: { readonly path: string; readonly through: number },
  draft: DraftFile,
): Promise<void> {
  const [header, ...rest] = await patiently(wait, () => fetchRest(gameId, saved.through));
  if (!header) return;

  await draft.write(textOfLines([header]));
  let index = 0;
  for await (const lines of readLines(saved.path)) {
    await draft.write(textOfLines(lines.slice(index === 0 ? 1 : 0, saved.through + 1 - index)));
    index += lines.length;
    if (index > saved.through) break;
  }
  await draft.write(textOfLines(rest));
}

/**
 * The hash at which an export would end now, or null if the service does not say. Even that of a
 * game that the caller has left can change, because they may have come back and left again.
 */
export async function lastHashOf({ wait }: Connection, gameId: string): Promise<string | null> {
  const lines = await patiently(wait, () => fetchRest(gameId, ALL_ENTRIES));
  const { head } = fieldsOf(lines.at(-1)?.text ?? '');
  return typeof head === 'string' ? head : null;
}

/** Empty after any failure but a rate limit. The paged export then works, or names the cause. */
async function fetchRest(gameId: string, omitThrough: number): Promise<Line[]> {
  const { url, token } = remoteSettings(process.env);
  const response = await fetch(
    `${serviceAt(url)}/v1/games/${gameId}/export-file?omitThrough=${omitThrough}`,
    {
      headers: { authorization: `Bearer ${token}`, 'accept-encoding': 'gzip' },
      redirect: 'manual',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    },
  ).catch(() => null);
  if (response?.status === 200) return linesIn(response).catch(() => []);

  await response?.body?.cancel();
  if (response?.status !== 429) return [];
  const retryAfterMs = Number(response.headers.get('retry-after')) * 1000 || undefined;
  throw new CrewError('RATE_LIMITED', 'There are too many requests.', { retryAfterMs });
}

async function linesIn({ body }: Response): Promise<Line[]> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of (body ?? []) as AsyncIterable<Uint8Array>) {
    size += chunk.length;
    if (size > MAX_RESPONSE_BYTES) return [];
    chunks.push(Buffer.from(chunk));
  }
  return (await collect(linesOf(chunks))).flat();
}

function textOfLines(lines: readonly Line[]): string {
  return textOf(lines.map(({ text }) => text));
}
