import { hasJarvis } from '../../engine/pieces/jarvis.ts';
import { WORDS } from '../../engine/rulesets/words.ts';
import { withoutBlanks } from '../../platform/pasted.ts';
import type { Accounts } from '../../players/accounts.ts';
import type { Seated } from '../state/seating.ts';

/**
 * The names by seat, JARVIS's included. A name is numbered if it looks like another at the table,
 * and is null for a free seat.
 */
export async function seatNames(
  accounts: Accounts,
  { seated, edition }: Seated,
): Promise<(string | null)[]> {
  const names = await Promise.all(
    seated.map(async (playerId) => playerId && (await accounts.player(playerId)).name),
  );
  const dummies = hasJarvis({ players: seated.length }) ? [WORDS[edition].jarvis] : [];
  return [...distinctNames(names, dummies), ...dummies];
}

/** Two players called Chie become "Chie (1)" and "Chie (2)", so that neither passes for the only one. */
function distinctNames(
  names: readonly (string | null)[],
  reserved: readonly string[],
): (string | null)[] {
  const looks = [...names, ...reserved].flatMap((name) => (name === null ? [] : lookOf(name)));
  const taken = new Set(looks);

  return names.map((name) => {
    if (name === null || looks.filter((look) => look === lookOf(name)).length === 1) return name;

    let number = 1;
    while (taken.has(lookOf(`${name} (${number})`))) number += 1;
    taken.add(lookOf(`${name} (${number})`));
    return `${name} (${number})`;
  });
}

/** Letter case, spacing, invisible marks and wide or narrow forms do not tell two names apart. */
function lookOf(name: string): string {
  return withoutBlanks(name.normalize('NFKC')).toLowerCase();
}
