import type { AppendRequest, Appended, Draft } from '../log/writer.ts';
import { parseText } from '../platform/text.ts';
import type { Caller } from '../players/tokens.ts';
import { type SeatedAccess, admit, admitPlayer, checkOpen, parseGameId } from './access.ts';
import type { GameDomain, Games } from './model.ts';
import { viewEntry } from './views/entry-view.ts';
import { type UpdateView, viewGame } from './views/game-view.ts';

const MAX_KEY_LENGTH = 255;

export type GameDraft = Draft<GameDomain>;

type PlayerRequest = Omit<AppendRequest<GameDomain>, 'actor' | 'origin'>;

export interface GameRequest {
  readonly gameId: string;
  readonly idempotencyKey?: string | null;
}

/** `asked` is the parsed request, by which a true repeat is told from a key used again. */
export function repeatableBy(
  { idempotencyKey }: Pick<GameRequest, 'idempotencyKey'>,
  asked: object,
): PlayerRequest['repeatable'] {
  if (idempotencyKey == null) return undefined;
  return { key: parseText('idempotencyKey', idempotencyKey, MAX_KEY_LENGTH), request: asked };
}

export function appendAs(
  { log }: Games,
  caller: Caller,
  request: PlayerRequest,
): Promise<Appended<GameDomain>> {
  return log.writer.append({ ...request, actor: caller.playerId, origin: 'PLAYER' });
}

/** Appends a caller's command, and answers with what they may see of it. */
export async function submit(
  games: Games,
  caller: Caller,
  request: PlayerRequest,
): Promise<UpdateView> {
  const { entries, position, head } = await appendAs(games, caller, request);

  const access = admit(head, caller);
  return {
    entries: entries.map((entry) => viewEntry(entry, access.seat)),
    game: viewGame(position, access, 'LIVE'),
    skipped: false,
  };
}

/** The same, for a caller who must have a seat in a game that is open. */
export function submitSeated(
  games: Games,
  caller: Caller,
  request: GameRequest,
  asked: object,
  decide: (access: SeatedAccess) => GameDraft | null,
): Promise<UpdateView> {
  return submit(games, caller, {
    repeatable: repeatableBy(request, asked),
    gameId: parseGameId(request.gameId),
    authorize: (head) => admitPlayer(head, caller),
    decide(head) {
      const access = admitPlayer(head, caller);
      checkOpen(access.head.state);
      return decide(access);
    },
  });
}
