import type { Table } from '../engine/table.ts';
import { view } from '../engine/views/table-view.ts';
import { sha256 } from '../platform/hashing.ts';
import { escapeOf } from '../platform/json-escape.ts';
import type { Player } from '../players/accounts.ts';

// docs/formats.md specifies this format. Every format ever written must stay readable.

export const EXPORT_FORMAT = 1;

export interface Header {
  readonly type: 'crew-export';
  readonly format: number;
  readonly gameId: string;
  readonly gameName: string | null;
  readonly through: number;
  readonly reach: 'WHOLE' | 'UNTIL_LEAVING' | 'ENDED_ATTEMPTS';
  readonly exportedAt: string;
  readonly players: readonly Player[];
  readonly logbook: HeaderLogbook;
}

export interface HeaderLogbook {
  readonly score: number;
  readonly nextMission: number | null;
  readonly missions: readonly {
    readonly mission: number;
    readonly attempts: number;
    readonly distress: boolean;
    readonly won: boolean;
    readonly score: number;
  }[];
}

export interface Ending {
  readonly type: 'signature';
  readonly gameId: string;
  readonly version: number;
  readonly head: string;
  readonly digest: string;
}

/**
 * Names each field, because a verifier compares the whole logbook. A field that the API gains would
 * otherwise make every earlier export look altered.
 */
export function logbookOf(table: Table): HeaderLogbook {
  const { logbook } = view({ ...table, attempt: null }, null);
  return {
    score: logbook.score,
    nextMission: logbook.nextMission,
    missions: logbook.missions.map(({ mission, attempts, distress, won, score }) => ({
      mission,
      attempts,
      distress,
      won,
      score,
    })),
  };
}

export function digestAfter(digest: string, line: string): string {
  return sha256(digest + line);
}

/**
 * Escapes all non-ASCII characters, so that a shell or an editor that assumes the wrong encoding
 * cannot change the line.
 */
export function lineOf(value: object): string {
  return JSON.stringify(value).replace(/[^ -~]/g, escapeOf);
}
