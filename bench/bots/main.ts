// npm run bench:bots -- [planet-nine | deep-sea] [solver | bots]
// docs/bots.md has the method. It exits with 1 if a target is missed.

import * as deepSea from './deep-sea.ts';
import * as planetNine from './planet-nine.ts';

const EDITIONS = { 'planet-nine': planetNine, 'deep-sea': deepSea };
const PARTS = ['solver', 'bots'];
const asked = process.argv.slice(2);

const unknown = asked.find((name) => !Object.hasOwn(EDITIONS, name) && !PARTS.includes(name));
if (unknown !== undefined) {
  console.error(`There is no part "${unknown}". Name planet-nine, deep-sea, solver or bots.`);
  process.exit(2);
}

/** The names that were asked for, or all of them if none was. */
function chosen(names) {
  const named = names.filter((name) => asked.includes(name));
  return named.length > 0 ? named : names;
}

for (const edition of chosen(Object.keys(EDITIONS))) {
  for (const part of chosen(PARTS)) {
    console.log(`# ${edition} ${part}`);
    EDITIONS[edition][part]();
  }
}
