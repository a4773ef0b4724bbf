// other-clients.test.ts copies this beside a generated api.ts, and compiles and runs it there.

import * as api from './api.js';

api.defaults.baseUrl = process.env.CREW_URL ?? '';

const seats = [];
for (const name of ['North', 'East', 'South']) {
  const { token } = await api.register({ name });
  seats.push({ headers: { Authorization: `Bearer ${token}` } });
}

const { id, inviteCode } = (await api.createGame({ players: 3 }, {}, seats[0])).game;
for (const guest of seats.slice(1)) await api.joinGame({ inviteCode: inviteCode ?? '' }, guest);
let { game } = await api.startAttempt(id, { mission: 4 }, {}, seats[0]);

while (game.waitingFor.length > 0) {
  const seat = seats[game.waitingFor[0]];
  const { legalMoves, version } = await api.getGame(id, {}, seat);
  const [move] = legalMoves.filter(
    ({ type }) => !['COMMUNICATE', 'HOLD', 'CONCEDE'].includes(type),
  );
  const conditions = { ifMatch: `"${version}"`, idempotencyKey: `move-${version}` };
  ({ game } = await api.makeMove(id, move, conditions, seat));
}

const { entries } = await api.getHistory(id, { afterVersion: game.version - 1 }, seats[0]);
for (const event of entries[0].events) {
  if (event.type === 'AttemptEnded') console.log(`Game ${id}: ${event.outcome.summary}`);
}
