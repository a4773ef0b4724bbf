import type { AppendRequest, Draft } from '../log/writer.ts';
import { parseText } from '../platform/text.ts';
import type { Caller } from '../players/tokens.ts';
import { type Access, admit, parseGameId } from './access.ts';
import type { GameDomain, Games } from './model.ts';
import { viewEntry } from './views/entry-view.ts';
import { type UpdateView, viewGame } from './views/game-view.ts';

const MAX_KEY_LENGTH = 255;

export type GameDraft = Draft<GameDomain>;

export interface SeatedRequest {
  readonly gameId: string;
  readonly idempotencyKey?: string | null;
}

export function parseKey(key: string | null | undefined): string | null {
  return key == null ? null : parseText('idempotencyKey', key, MAX_KEY_LENGTH);
}

/** Appends a player's command, and answers with what their seat may see of it. */
export async function submit(
  { log }: Games,
  caller: Caller,
  request: Omit<AppendRequest<GameDomain>, 'actor' | 'origin'>,
): Promise<UpdateView> {
  const { entries, position, head } = await log.writer.append({
    ...request,
    actor: caller.playerId,
    origin: 'PLAYER',
  });

  const access = admit(head, caller);
  return {
    entries: entries.map((entry) => viewEntry(entry, access.seat)),
    game: viewGame(position, access, 'LIVE'),
    skipped: false,
  };
}

/**
 * The same, for a caller who must already have a seat. `asked` is the parsed request, by which a
 * true repeat is told from a key used again.
 */
export function submitSeated(
  games: Games,
  caller: Caller,
  request: SeatedRequest,
  asked: object,
  decide: (access: Access) => GameDraft,
): Promise<UpdateView> {
  const key = parseKey(request.idempotencyKey);

  return submit(games, caller, {
    gameId: parseGameId(request.gameId),
    repeatable: key === null ? undefined : { key, request: asked },
    authorize: (head) => admit(head, caller),
    decide: (head) => decide(admit(head, caller)),
  });
}
