import { Crew } from '../../harness/crew.ts';
import { everything } from '../../harness/documents.ts';

const ANALYSIS = `query ($gameId: ID!, $number: Int!) {
  result: attemptAnalysis(gameId: $gameId, number: $number) ${everything('Analysis')}
}`;

/** People in the first seats, and bots in the rest. */
export async function withBots(world, people, bots, input = {}) {
  const players = [];
  for (let seat = 0; seat < people; seat++) players.push(await world.register(`Player ${seat}`));

  const rules = { distressSignal: false };
  const { game } = await players[0].mutate('createGame', {
    players: people + bots,
    rules,
    ...input,
  });
  for (const guest of players.slice(1))
    await guest.mutate('joinGame', { inviteCode: game.inviteCode });

  const crew = Object.assign(new Crew(players, game.id), { inviteCode: game.inviteCode });
  for (let added = 0; added < bots; added++) await crew.act(0, 'addBot');
  return crew;
}

/**
 * Three seats. Seat 0 is to lead, each other seat has one green card, and no task is near. Unless
 * `custom` is given, nobody may communicate for a long time, so that the bots hold no lead.
 */
export function dealGreens(crew, custom = { disruption: 9 }) {
  return crew.deal(['G9 G8 G7 G6 G5 G4 G3 Y9 …', 'G1 P1 P2 -G …', 'G2 P3 P4 -G …'], 'Y9', custom);
}

/** From now on the bots show a card as soon as they may, or never. */
export function setTalking(world, talks) {
  world.thinker.chooseCommunication = async ({ table, seat }) => {
    const card = table.attempt.hands[seat].find((held) => held.startsWith('GREEN'));
    return talks && card ? { type: 'COMMUNICATE', card } : null;
  };
}

/** Runs the projector alone, which leaves its jobs in the queue. */
export async function project(world) {
  for (let records = await world.records(); records.length > 0; records = await world.records()) {
    for (const record of records) await world.project(...record);
  }
}

export function analysisOf(player, gameId, number = 1) {
  return player.ask(ANALYSIS, { gameId, number });
}
