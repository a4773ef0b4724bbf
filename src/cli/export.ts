import { parseArgs } from 'node:util';
import type { ExportPage } from '../audit/exporting/pages.ts';
import type { CrewClient } from '../client/index.ts';
import { findContestId } from '../contests/ids.ts';
import { findGameId, parseCode } from '../games/ids.ts';
import { StartupError } from '../local/startup-error.ts';
import { withoutBlanks } from '../platform/pasted.ts';
import { exportAll } from './export-all/export-all.ts';
import { exportText } from './export-pages.ts';
import { oneOperand, write } from './files.ts';
import { callService } from './remote.ts';
import { FirstUse } from './trust/first-use.ts';

/** What an operand names, and how its export is fetched. */
interface Source {
  readonly id: string;
  readonly caller: 'WITH_TOKEN' | 'WITHOUT_TOKEN';
  pageAfter(client: CrewClient, after: string | null): Promise<ExportPage>;
}

export async function exportCommand(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({
    args,
    options: { all: { type: 'string' }, 'trust-new-keys': { type: 'boolean', default: false } },
    allowPositionals: true,
  });
  if (values.all !== undefined) {
    if (positionals.length > 0 || values.all.trim() === '')
      throw new StartupError('--all takes one FOLDER, and no GAME_ID.');
    return exportAll(values.all, values['trust-new-keys']);
  }

  const source = sourceOf(
    withoutBlanks(oneOperand(positionals, 'GAME_ID, export code or CONTEST_ID')),
  );

  return callService(async (client) => {
    let isFirst = true;
    for await (const text of exportText(source.id, (after) => source.pageAfter(client, after))) {
      // Saves the keys before any output, so that a `crew verify` in the same pipe finds them.
      if (isFirst) await new FirstUse(values['trust-new-keys']).remember(source.id);
      isFirst = false;
      await write(text);
    }
    return 0;
  }, source.caller);
}

function sourceOf(operand: string): Source {
  const code = parseCode(operand);
  if (code) {
    return {
      id: code.gameId,
      caller: 'WITHOUT_TOKEN',
      pageAfter: (client, after) => client.sharedExport({ exportCode: operand, after }),
    };
  }

  const contestId = findContestId(operand);
  if (contestId) {
    return {
      id: contestId,
      caller: 'WITHOUT_TOKEN',
      pageAfter: (client, after) => client.contestExport({ contestId, after }),
    };
  }

  const gameId = findGameId(operand) ?? operand;
  return {
    id: gameId,
    caller: 'WITH_TOKEN',
    pageAfter: (client, after) => client.gameExport({ gameId, after }),
  };
}
