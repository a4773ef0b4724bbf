import type { CrewClient, ExportPage } from '../../client/index.ts';

interface Options {
  readonly signal?: AbortSignal;
  /** Stops once the file is larger than this. */
  readonly maxBytes?: number;
}

/** The game's signed history, as `crew verify` reads it. */
export function fetchExport(
  client: CrewClient,
  gameId: string,
  { signal, maxBytes }: Options = {},
): Promise<File> {
  return fetchPages(gameId, (after) => client.gameExport({ gameId, after }, { signal }), maxBytes);
}

/** Joins the pages of an export into a file that is named after `id`. */
export async function fetchPages(
  id: string,
  pageAfter: (after: string | null) => Promise<ExportPage>,
  maxBytes = Infinity,
): Promise<File> {
  const parts: Blob[] = [];
  let size = 0;
  let after: string | null = null;
  do {
    const page = await pageAfter(after);
    const part = new Blob(page.lines.map((line) => `${line}\n`));
    parts.push(part);
    size += part.size;
    after = page.next;
  } while (after !== null && size <= maxBytes);

  return new File(parts, `${id}.jsonl`, { type: 'application/jsonl' });
}
