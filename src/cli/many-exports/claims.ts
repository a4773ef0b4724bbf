import { createReadStream, statSync } from 'node:fs';
import { z } from 'zod';
import { isHeader } from '../../audit/export-checks.ts';
import type { Header } from '../../audit/export-format.ts';
import { linesOf } from '../../audit/lines.ts';
import { fieldsOf } from '../../platform/json-fields.ts';

/** Usually holds the header and the first entry, and little more. */
const CHUNK_BYTES = 4096;

const CONTINUED = z.object({
  type: z.literal('GameContinued'),
  from: z.object({ gameId: z.string(), version: z.int() }),
});

/** What a file's first two lines say. None of it is verified, so it serves only to plan the work. */
export interface Claim {
  readonly file: string;
  readonly gameId: string;
  readonly through: number;
  readonly continues: z.infer<typeof CONTINUED>['from'] | null;
}

/** Null if the file is no export, or cannot be read. Its verdict will say so. */
export async function claimOf(file: string): Promise<Claim | null> {
  const [first = '', second = ''] = await firstLines(file).catch(() => []);
  const header = fieldsOf(first);
  if (!isHeader(header)) return null;

  const { events } = Object(fieldsOf(second).body) as { events?: unknown };
  const continued = (Array.isArray(events) ? events : [])
    .map((event) => CONTINUED.safeParse(event).data)
    .find(Boolean);
  return {
    file,
    gameId: header.gameId,
    through: header.through,
    continues: continued?.from ?? null,
  };
}

export async function headerOf(file: string): Promise<Header | null> {
  const [first = ''] = await firstLines(file).catch(() => []);
  const header = fieldsOf(first);
  return isHeader(header) ? header : null;
}

async function firstLines(file: string): Promise<string[]> {
  const texts: string[] = [];
  // A pipe can be read only once.
  if (!statSync(file).isFile()) return texts;

  for await (const lines of linesOf(createReadStream(file, { highWaterMark: CHUNK_BYTES }))) {
    if (texts.push(...lines.map(({ text }) => text)) >= 2) break;
  }
  return texts;
}
