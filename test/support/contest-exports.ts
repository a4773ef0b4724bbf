import { digestAfter, lineOf } from '../../src/audit/export-format.ts';
import { keyPairOf, signed } from '../../src/audit/signing/signatures.ts';
import { canonicalJson } from '../../src/platform/hashing.ts';

/** A contest's export as its parsed header, and the lines of each game. */
export function partsOf(lines) {
  const games = [];
  for (const line of lines.slice(1, -1)) {
    if (line.startsWith('{"type":"crew-export"')) games.push([]);
    games.at(-1).push(line);
  }
  return { header: JSON.parse(lines[0]), games };
}

/** What an operator can do: change the parts of a contest's export, and sign the whole anew. */
export function resignedContest(lines, secret, change) {
  const parts = partsOf(lines);
  change(parts);

  const first = lineOf(parts.header);
  const digest = [first, ...parts.games.map((game) => game.at(-1))].reduce(digestAfter, '');
  const ending = { type: 'contest-signature', contestId: parts.header.contestId, digest };
  return [first, ...parts.games.flat(), canonicalJson(signed(keyPairOf(secret), ending))];
}
