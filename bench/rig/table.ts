import { randomUUID } from 'node:crypto';
import { httpEvent } from '../../harness/aws-events.ts';
import { everything, subscription } from '../../harness/documents.ts';

export const SELECTIONS = {
  /** What a client needs to draw the table and offer the next move. */
  table: `{
    entries { version events { summary } }
    game {
      version step waitingFor
      legalMoves { type card }
      attempt {
        prompt hand
        currentTrick { plays { seat card } }
        tasks { card key owner status }
        outcome { won }
      }
    }
  }`,
  everything: everything('GameUpdate'),
};

export function newCrew(world, edition) {
  return world.crew(4, { distressSignal: false }, { edition });
}

/**
 * Deals a script's hands and drafts its tasks. Returns an event for the api function for each card
 * to play.
 */
export async function dealScript(crew, script, selection = SELECTIONS.table) {
  await crew.start(script.start);
  for (const { seat, move } of script.draft) await crew.move(seat, move);

  const { version } = await crew.turn();
  const query = `mutation ($input: MakeMoveInput!) { makeMove(input: $input) ${selection} }`;

  return script.plays.map(({ seat, card }, index) => {
    const move = { type: 'PLAY_CARD', card };
    const input = { gameId: crew.id, move, idempotencyKey: randomUUID() };
    return {
      version: version + index + 1,
      event: httpEvent({ query, variables: { input } }, crew.players[seat].token),
    };
  });
}

export function subscribeMessages(crew, { token }, selection = SELECTIONS.table) {
  const payload = { query: subscription(selection), variables: { gameId: crew.id } };
  return [
    { type: 'connection_init', payload: { authorization: `Bearer ${token}` } },
    { type: 'subscribe', id: '1', payload },
  ];
}
