import { contestRefusal } from '../../contests/in-game/rules.ts';
import type { Origin } from '../../log/entry.ts';
import type { Games } from '../services.ts';
import type { GameCheckpoint } from '../state/domain.ts';
import { fitsClock } from '../state/mission-clock.ts';
import type { GameDraft } from './submit.ts';

/** A command that the server gives by itself, such as a standing order or a deadline. */
export interface ServerAct {
  /** The player whose order it is, or the bot that moves. */
  readonly actor: string | null;
  readonly origin: Origin;
  readonly draft: GameDraft;
}

/**
 * Appends the act only if the head is still the one that it was decided at, and returns the new
 * head. If another writer came first, nothing is appended, and the game is settled again after that
 * entry. Nor is a move appended once the mission's clock has run out, or its contest has closed.
 */
export async function appendServerAct(
  { log }: Games,
  { gameId, hash }: GameCheckpoint,
  { actor, origin, draft }: ServerAct,
): Promise<GameCheckpoint> {
  const { head } = await log.writer.append({
    gameId,
    actor,
    origin,
    authorize: () => undefined,
    draftEntry(current, now) {
      if (current?.hash !== hash) return null;

      const [game, at] = [current.state, now.getTime()];
      const isInTime =
        fitsClock(game, draft.command, at) && !contestRefusal(game, draft.command, at);
      return isInTime ? draft : null;
    },
  });
  return head;
}
