import { setTalking, withBots } from './bot-games.ts';
import { resigned } from './exports.ts';

/** A person and two bots lose an attempt. Entry 5 is the person's move, and entry 6 a bot's. */
export async function lostWithBots(world) {
  const crew = await withBots(world, 1, 2);
  setTalking(world, false);
  await crew.deal(['G9 G1 …', 'G2 -G …', 'G3 -G …'], 'G2', { disruption: 9 });
  await crew.move(0, 'PLAY_CARD G1');
  await world.drain();
  return crew;
}

export const FORGED_ORIGINS = [
  ["a bot's move as a person's", 6, { origin: 'PLAYER' }],
  ["a bot's move as an order", 6, { origin: 'STANDING_ORDER' }],
  ["a person's move as a bot's", 5, { origin: 'BOT' }],
  ["a bot's move from a person's seat", 5, { origin: 'BOT', actor: 'bot_0' }],
];

export function withEntryChanged(lines, signingSecret, version, change) {
  return resigned(lines, signingSecret, (entries) => {
    Object.assign(entries[version - 1].body, change);
  });
}
