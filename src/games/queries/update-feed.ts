import type { LogTail } from '../../log/tail.ts';
import type { Caller } from '../../players/caller.ts';
import { type Access, admit, parseGameId } from '../access.ts';
import type { Games } from '../services.ts';
import type { GameDomain, GameEntry, GameCheckpoint } from '../state/domain.ts';
import { seatingOf } from '../state/seating.ts';
import { viewEntry } from '../views/entry-view.ts';
import { type UpdateView, viewGame } from '../views/game-view.ts';

/**
 * Builds the updates for a game's subscribers from one reading of its head. It caches each read of
 * the log, so the subscribers share them.
 */
export class UpdateFeed {
  private readonly entries = new Map<string, Promise<GameEntry[]>>();
  private readonly checkpoints = new Map<number, Promise<GameCheckpoint>>();

  constructor(
    private readonly games: Games,
    readonly gameId: string,
    private readonly tail: LogTail<GameDomain>,
  ) {}

  static async open(games: Games, gameId: string): Promise<UpdateFeed> {
    return new UpdateFeed(games, gameId, await games.log.reader.tail(parseGameId(gameId)));
  }

  get version(): number {
    return this.tail.head?.version ?? 0;
  }

  admit(caller: Caller): Access {
    return admit(this.tail.head, caller);
  }

  /** The entries after one version and through another, with the game as it then stood. */
  async update(access: Access, after: number, through: number): Promise<UpdateView> {
    const { reader } = this.games.log;
    const isHead = through === access.head.version;

    const [entries, checkpoint] = await Promise.all([
      this.tail.entries(after, through) ??
        shared(this.entries, `${after}-${through}`, () =>
          reader.entries(this.gameId, after, through),
        ),
      isHead
        ? access.head
        : shared(this.checkpoints, through, () => reader.at(this.gameId, through)),
    ]);
    return {
      entries: entries.map((entry) =>
        viewEntry(entry, access.seat, seatingOf(access.head.state), access.hidden),
      ),
      game: viewGame(checkpoint, access, isHead ? 'LIVE' : 'PAST'),
      skipped: false,
    };
  }
}

function shared<Key, Value>(known: Map<Key, Value>, key: Key, load: () => Value): Value {
  const value = known.get(key) ?? load();
  known.set(key, value);
  return value;
}
