import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../harness/folders.ts';

export const FROZEN_FOLDER = join(ROOT, 'test/fixtures/logs');
export const FROZEN_EXPORTS_FOLDER = join(ROOT, 'test/fixtures/exports');

/** `entries` are the items of the Log table, and `views` what each seat was shown at the head. */
export function frozenLog(name) {
  return JSON.parse(readFileSync(join(FROZEN_FOLDER, `${name}.json`), 'utf8'));
}

export const FROZEN_NAMES = readdirSync(FROZEN_FOLDER).map((file) => file.replace('.json', ''));
