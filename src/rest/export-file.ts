import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { Header } from '../audit/export-format.ts';
import type { ExportPage } from '../audit/exporting/pages.ts';
import type { ContestHeader } from '../contests/auditing/export-format.ts';
import { ApiError, badInput } from '../platform/api-error.ts';
import { type HttpRequest, type HttpResponse, matchesIfNoneMatch } from '../platform/http.ts';
import { entityTag } from './entity-tags.ts';

export const JSON_LINES_TYPE = 'application/jsonl';

/** Lambda's 6 MB, less room for the headers. The body counts as a JSON string, or as base64. */
const MAX_PAYLOAD_BYTES = 6 * 1024 * 1024 - 16 * 1024;

/** How much of a log one request reads, so that it ends well within the function's timeout. */
const MAX_READ_BYTES = 24 * 1024 * 1024;

/** No entry's line is shorter, so a header can show that its export will not fit. */
export const MIN_ENTRY_BYTES = 250;

type ReadPage = (after: string | null) => Promise<ExportPage>;

/** Joins an export's pages into one file. Lambda cannot stream it, so it is whole or refused. */
export async function exportFileResponse(
  request: HttpRequest,
  omitThrough: number,
  readPage: ReadPage,
): Promise<HttpResponse> {
  if (omitThrough < 0) throw badInput('omitThrough must be a version, from 0.');

  const isGzip = acceptsGzip(request.headers['accept-encoding']);
  const { id, lines } = await readAll(readPage, omitThrough, isGzip);

  // The signature line holds the digest of all the others.
  const etag = entityTag(`${omitThrough} ${isGzip} ${lines.at(-1)}`, undefined);
  const caching = { etag, vary: 'Accept-Encoding' };
  if (matchesIfNoneMatch(request.headers['if-none-match'], etag))
    return { status: 304, headers: caching, body: '' };

  const text = `${lines.join('\n')}\n`;
  const body = isGzip ? await promisify(gzip)(text) : text;
  if (isGzip && (body.length * 4) / 3 > MAX_PAYLOAD_BYTES) throw tooLarge(isGzip);

  const headers = {
    ...caching,
    'content-type': JSON_LINES_TYPE,
    'content-disposition': `attachment; filename="${id}.jsonl"`,
    ...(isGzip && { 'content-encoding': 'gzip' }),
  };
  return { status: 200, headers, body };
}

/** Stops at the first page that shows that the file cannot fit. */
async function readAll(
  readPage: ReadPage,
  omitThrough: number,
  isGzip: boolean,
): Promise<{ id: string; lines: string[] }> {
  let page = await readPage(null);
  const header = JSON.parse(page.lines[0] ?? '') as Header | ContestHeader;
  // A contest's header does not say how many entries follow.
  const [id, through] =
    'gameId' in header ? [header.gameId, header.through] : [header.contestId, 0];
  const lines: string[] = [];
  let [version, readBytes, plainBytes] = [-1, 0, 0];

  for (;;) {
    for (const line of page.lines) {
      version += 1;
      readBytes += line.length + 1;
      if (version >= 1 && version <= Math.min(omitThrough, through)) continue;
      lines.push(line);
      // Its quotes are as long as its escaped line end.
      if (!isGzip) plainBytes += JSON.stringify(line).length;
    }

    const leastToRead = Math.max(through - version, 0) * MIN_ENTRY_BYTES;
    const leastToSend = Math.max(through - Math.max(version, omitThrough), 0) * MIN_ENTRY_BYTES;
    if (readBytes + leastToRead > MAX_READ_BYTES) throw tooLarge(true);
    if (!isGzip && plainBytes + leastToSend > MAX_PAYLOAD_BYTES) throw tooLarge(false);

    if (page.next === null) return { id, lines };
    page = await readPage(page.next);
  }
}

/** Without the header nothing is compressed, because curl would save the bytes as they come. */
function acceptsGzip(header = ''): boolean {
  return header
    .split(',')
    .some((coding) => /^\s*(x-)?gzip\s*($|;(?!\s*q=0(\.0*)?\s*$))/i.test(coding));
}

function tooLarge(isBeyondGzip: boolean): ApiError {
  const message = isBeyondGzip
    ? 'The export is too large for one response, even with gzip. Fetch it with crew export, which reads it in pages.'
    : 'The export is too large for a response without compression. Add --compressed to curl, or send Accept-Encoding: gzip. crew export fetches a game of any size.';
  return new ApiError('BAD_USER_INPUT', message, 'EXPORT_TOO_LARGE');
}
