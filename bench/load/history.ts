import { decide } from '../../lib/engine/decide.js';
import { legalMoves } from '../../lib/engine/legal-moves.js';
import { waitingFor } from '../../lib/engine/phases/phases.js';
import { PUBLISHED_RULES } from '../../lib/engine/rulesets/house-rules.js';
import { commitToNewSeed } from '../../lib/games/commands/fair-deal.js';
import { parseMove } from '../../lib/games/commands/move-input.js';
import { dealingEvents } from '../../lib/games/commands/start-attempt.js';
import { newGameId } from '../../lib/games/ids.js';
import { GAME_MODEL } from '../../lib/games/state/model.js';
import { advance } from '../../lib/log/checkpoint.js';
import { decodeEntry, encodeBody } from '../../lib/log/codec.js';
import { REAL_SYSTEM as system } from '../../lib/platform/system.js';
import { chooseMove } from './choice.ts';

/** All attempts play one mission, so that the stages differ only in how much is stored. */
export const MISSION = 2;

/** Builds a game's log in memory, because playing it through the API would take hours. */
export class History {
  gameId = newGameId(system, null, null);
  entries = [];
  /** The checkpoints at which the projector would have saved a snapshot. */
  boundaries = [];
  checkpoint = null;

  constructor(private playerIds) {
    const setup = { players: playerIds.length, rules: PUBLISHED_RULES };
    const [host, ...guests] = playerIds.map((playerId, seat) => ({
      type: 'PlayerJoined',
      seat,
      playerId,
    }));

    this.append({ type: 'CreateGame', seat: 0, ...setup }, [
      { type: 'GameCreated', ...setup },
      host,
      commitToNewSeed(system),
    ]);
    for (const guest of guests) this.append({ type: 'JoinGame', seat: guest.seat }, [guest]);
  }

  get seatToMove() {
    return waitingFor(this.table.attempt)[0] ?? 0;
  }

  /** Deals, and makes up to `moves` moves. */
  playAttempt(moves) {
    const mission = { kind: 'LOGBOOK', number: MISSION };
    this.append(
      { type: 'StartAttempt', seat: 0, mission, deal: null, entropy: null },
      dealingEvents(system, this.checkpoint.state, { mission, deal: null }),
    );

    for (let made = 0; made < moves && !this.table.attempt.outcome; made++) {
      this.move(this.seatToMove, chooseMove(legalMoves(this.table, this.seatToMove)));
    }
  }

  concede() {
    for (const seat of this.playerIds.keys()) {
      if (!this.table.attempt.outcome) this.move(seat, { type: 'CONCEDE' });
    }
  }

  private get table() {
    return this.checkpoint.state.table;
  }

  private move(seat, move) {
    const command = { type: 'MakeMove', seat, move: parseMove(move) };
    this.append(command, decide(this.table, command).events);
  }

  private append(command, events) {
    const key = { gameId: this.gameId, version: this.entries.length + 1 };
    const body = {
      ...key,
      prev: this.checkpoint?.hash ?? null,
      at: system.now().toISOString(),
      actor: this.playerIds[command.seat],
      origin: 'PLAYER',
      command,
      events,
    };
    const stored = { ...key, ...encodeBody(body, GAME_MODEL, system), requestId: '0' };
    const entry = decodeEntry(stored);

    this.entries.push(stored);
    this.checkpoint = advance(GAME_MODEL, this.checkpoint, entry);
    if (GAME_MODEL.needsSnapshot(entry)) this.boundaries.push(this.checkpoint);
  }
}
