import type { ExportPage } from '../audit/exporting/pages.ts';
import { StartupError } from '../local/startup-error.ts';
import { fieldsOf } from '../platform/json-fields.ts';
import { escapeControls, textOf } from './terminal.ts';

/**
 * A page holds a megabyte, so no game comes near this. It stops a server that sends pages without
 * end.
 */
const MAX_PAGES = 100_000;

/** Yields the text of a game's or a contest's export, a page at a time. */
export async function* exportText(
  id: string,
  pageAfter: (after: string | null) => Promise<ExportPage>,
): AsyncGenerator<string> {
  let after: string | null = null;

  for (let pages = 0; pages < MAX_PAGES; pages++) {
    const { lines, next } = await pageAfter(after);
    if (pages === 0) checkIsOf(id, lines[0]);
    yield textOf(lines);
    if (next === null) return;
    after = next;
  }
  throw new StartupError('The service sends pages without end.');
}

/** Otherwise a service could have itself remembered as the source of any other service's game. */
function checkIsOf(id: string, header = ''): void {
  const { type, gameId, contestId } = fieldsOf(header);
  if ((type === 'crew-contest' ? contestId : gameId) === id) return;
  throw new StartupError(
    `The service was asked for ${escapeControls(id)}, and sent something else.`,
  );
}
