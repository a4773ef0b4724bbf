import { decide } from '../engine/decide.ts';
import type { TableEvent } from '../engine/events/all-events.ts';
import { forwardMoves } from '../engine/legal-moves.ts';
import { ASIDES, type Move } from '../engine/moves/move.ts';
import { isRefusal } from '../engine/moves/refusal.ts';
import type { Seat } from '../engine/pieces/seats.ts';
import { parseMove } from '../games/commands/move-input.ts';
import type { GameCheckpoint } from '../games/state/domain.ts';
import { answerOrNull } from '../games/thinking/answer-or-null.ts';
import { attemptEntriesAt } from '../games/thinking/attempt-entries.ts';
import type { Situation, Thinker } from '../games/thinking/thinker.ts';
import type { BotServices } from './services.ts';

/** Asks the thinker for moves in one position, and checks that they are legal. */
export class MoveChooser {
  private events: TableEvent[] | undefined;

  constructor(
    private readonly services: BotServices,
    private readonly thinker: Thinker,
    private readonly head: GameCheckpoint,
  ) {}

  /**
   * Falls back to the first legal move if the thinker fails or chooses an illegal one, because a
   * retry would do the same.
   */
  async move(seat: Seat): Promise<Move> {
    const chosen = await this.ask('chooseMove', seat);
    if (chosen && this.isLegal(seat, chosen)) return chosen;

    const owed = forwardMoves(this.head.state.table, seat).find(
      ({ type }) => !ASIDES.includes(type),
    );
    if (!owed) throw new Error(`Seat ${seat} is waited for, and has no move.`);
    return parseMove(owed);
  }

  async communication(seat: Seat): Promise<Move | null> {
    const chosen = await this.ask('chooseCommunication', seat);
    return chosen && this.isLegal(seat, chosen) ? chosen : null;
  }

  private async ask(
    choose: 'chooseMove' | 'chooseCommunication',
    seat: Seat,
  ): Promise<Move | null> {
    const situation = await this.situationOf(seat);
    return answerOrNull(this.services.logger, this.head.gameId, () =>
      this.thinker[choose](situation),
    );
  }

  private isLegal(seat: Seat, move: Move): boolean {
    const { gameId, state } = this.head;
    const decision = decide(state.table, { type: 'MakeMove', seat, move });
    if (!isRefusal(decision)) return true;

    // Logs only the reason, because the refusal's message can name a hidden card.
    this.services.logger.error('A bot chose a move that the rules refuse.', decision.reason, {
      gameId,
    });
    return false;
  }

  private async situationOf(seat: Seat): Promise<Situation> {
    const { services, head } = this;
    this.events ??= (await attemptEntriesAt(services.games, head)).flatMap(({ events }) => events);
    return { table: head.state.table, events: this.events, seat };
  }
}
