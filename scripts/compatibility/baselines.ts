import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Contract } from './contract.ts';

const MOST_SHOWN = 20;

interface Standing {
  readonly current: string;
  readonly isUpToDate: boolean;
  readonly breaks: readonly string[];
}

/** What is wrong between a contract and its baseline in this folder; null if they are level. */
export async function faultIn(folder: string, contract: Contract): Promise<string | null> {
  const { isUpToDate, breaks } = await standingOf(folder, contract);
  if (breaks.length > 0) return breakage(contract, breaks);
  if (isUpToDate) return null;

  return (
    `baselines/${contract.file} lags behind, so what is new is not yet protected. ` +
    'Run `npm run baselines`, and commit the result.'
  );
}

/** Brings the baselines up to date, and gives the faults that kept it from writing any. */
export async function refresh(folder: string, contracts: readonly Contract[]): Promise<string[]> {
  const faults: string[] = [];
  const texts = new Map<string, string>();

  for (const contract of contracts) {
    const { current, breaks } = await standingOf(folder, contract);
    if (breaks.length > 0) faults.push(breakage(contract, breaks));
    texts.set(join(folder, contract.file), current);
  }

  if (faults.length === 0) for (const [path, text] of texts) writeFileSync(path, text);
  return faults;
}

async function standingOf(folder: string, contract: Contract): Promise<Standing> {
  const current = contract.current();
  const path = join(folder, contract.file);
  if (!existsSync(path)) return { current, isUpToDate: false, breaks: [] };

  // Git may have checked the file out with CRLF.
  const baseline = readFileSync(path, 'utf8').replaceAll('\r\n', '\n');
  const breaks = await contract.breaks(baseline, current);
  return { current, isUpToDate: baseline === current, breaks };
}

function breakage({ file }: Contract, breaks: readonly string[]): string {
  const heading = `These changes break clients that rely on baselines/${file}:`;
  const advice = 'Keep what was there, and add the new beside it.';

  // One change is found along every path that leads to it, and the shortest says it best.
  const shown = breaks.toSorted((a, b) => a.length - b.length).slice(0, MOST_SHOWN);
  if (breaks.length > MOST_SHOWN) shown.push(`and ${breaks.length - MOST_SHOWN} more`);

  return [heading, ...shown.map((line) => `  - ${line}`), advice].join('\n');
}
