// npm run bench:bots -- [planet-nine | deep-sea] [PART...] [TABLE_SIZE...]
// docs/bot-strength.md has the method. It exits with 1 if a target is missed.

import * as deepSea from './deep-sea.ts';
import * as planetNine from './planet-nine.ts';
import { TABLE_SIZES } from './trials.ts';

const EDITIONS = { 'planet-nine': planetNine, 'deep-sea': deepSea };
const PARTS = {
  solver: 'solver',
  bots: 'bots',
  'stand-in': 'standIn',
  missions: 'missions',
  distress: 'distress',
};
const SIZES = TABLE_SIZES.map(String);
const NAMES = [...Object.keys(EDITIONS), ...Object.keys(PARTS), ...SIZES];
const asked = process.argv.slice(2);

const unknown = asked.find((name) => !NAMES.includes(name));
if (unknown !== undefined) {
  console.error(`There is no part "${unknown}". Name any of ${NAMES.join(', ')}.`);
  process.exit(2);
}

/** The names that were asked for, or all of them if none was. */
function chosen(names) {
  const named = names.filter((name) => asked.includes(name));
  return named.length > 0 ? named : names;
}

for (const edition of chosen(Object.keys(EDITIONS))) {
  for (const part of chosen(Object.keys(PARTS))) {
    const measure = EDITIONS[edition][PARTS[part]];
    if (!measure) continue;
    console.log(`# ${edition} ${part}`);
    measure(chosen(SIZES).map(Number));
  }
}
