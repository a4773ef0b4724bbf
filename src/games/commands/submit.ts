// Starts the append of a player's command, and checks what every such command needs: a seat, an
// open game and the expected version.
//
// Next, log/writer.ts loads the game and calls `draftEntry` below, which calls the use case's
// `handleCommand`. For a move, that asks engine/decide.ts. The writer then stores the result.

import { checkContestRules } from '../../contests/in-game/rules.ts';
import type { AppendRequest, Appended, Draft } from '../../log/writer.ts';
import { ApiError } from '../../platform/api-error.ts';
import { parseText } from '../../platform/text.ts';
import type { Caller } from '../../players/caller.ts';
import {
  type Reader,
  type SeatedAccess,
  admit,
  admitPlayer,
  checkOpen,
  parseGameId,
} from '../access.ts';
import type { Games } from '../services.ts';
import type { GameDomain } from '../state/domain.ts';
import { seatingOf } from '../state/seating.ts';
import { viewEntry } from '../views/entry-view.ts';
import { type UpdateView, viewGame } from '../views/game-view.ts';

const MAX_KEY_LENGTH = 255;

export type GameDraft = Draft<GameDomain>;

export type PlayerRequest = Omit<AppendRequest<GameDomain>, 'actor' | 'origin'>;

export interface GameRequest {
  readonly gameId: string;
  readonly expectedVersion?: number | null;
  readonly idempotencyKey?: string | null;
}

/**
 * Runs a command from a seated player in an open game: it checks access, appends what
 * `handleCommand` returns, and replies with the caller's view. `idempotencyInput` is the parsed
 * request, which a retry with the same key must repeat.
 */
export async function submitSeated(
  games: Games,
  caller: Caller,
  request: GameRequest,
  idempotencyInput: object,
  handleCommand: (access: SeatedAccess, now: Date) => GameDraft | null | Promise<GameDraft | null>,
): Promise<UpdateView> {
  const appended = await games.log.writer.append({
    actor: caller.playerId,
    origin: 'PLAYER',
    repeatable: idempotencyFor(request, idempotencyInput),
    gameId: parseGameId(request.gameId),
    authorize: (head) => admitPlayer(head, caller),
    async draftEntry(head, now) {
      const access = admitPlayer(head, caller);
      checkOpen(access.head.state);
      checkExpected('version', request.expectedVersion, access.head.version);

      const draft = await handleCommand(access, now);
      if (draft) checkContestRules(access.head.state, draft.command, now.getTime());
      return draft;
    },
  });
  return viewAppended(appended, caller);
}

/**
 * What the caller may see of their own command, and of the game now. A repeat gives its first
 * entries, but never the game as it was then, which would set a client's cache back.
 */
export function viewAppended({ entries, head }: Appended<GameDomain>, caller: Caller): UpdateView {
  const access = admit(head, caller);
  return {
    entries: entries.map((entry) =>
      viewEntry(entry, access.seat, seatingOf(head.state), access.hidden),
    ),
    game: viewGame(head, access, 'LIVE'),
    skipped: false,
  };
}

/** For joining and leaving, where the caller need not have a seat. */
export function appendAs(
  { log }: Games,
  caller: Reader,
  request: PlayerRequest,
): Promise<Appended<GameDomain>> {
  return log.writer.append({ actor: caller.playerId, origin: 'PLAYER', ...request });
}

/** The idempotency key, with the parsed request that tells a retry from a reuse of the key. */
export function idempotencyFor(
  { idempotencyKey, expectedVersion }: Omit<GameRequest, 'gameId'>,
  idempotencyInput: object,
): PlayerRequest['repeatable'] {
  const key = parseIdempotencyKey(idempotencyKey);
  if (key === null) return undefined;

  return {
    key,
    request: expectedVersion == null ? idempotencyInput : { ...idempotencyInput, expectedVersion },
  };
}

export function parseIdempotencyKey(key: string | null | undefined): string | null {
  return key == null ? null : parseText('idempotencyKey', key, MAX_KEY_LENGTH);
}

export function checkExpected(
  counter: 'version' | 'step',
  expected: number | null | undefined,
  actual: number,
): void {
  if (expected == null || expected === actual) return;
  throw new ApiError(
    'VERSION_CONFLICT',
    `The game is at ${counter} ${actual}, not ${expected}. Look at it again before you move.`,
    counter === 'version' ? 'OTHER_VERSION' : 'OTHER_STEP',
  );
}
