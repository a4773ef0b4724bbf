import { useEffect, useRef, useState } from 'preact/hooks';
import type { Game, GameUpdate, LogEntry } from '../../client/index.ts';
import { useSubscription } from '../hooks/use-subscription.ts';
import { useWindowEvent } from '../hooks/use-window-event.ts';
import { useSession } from '../session.ts';
import { type ServerClock, clockAfter } from './countdown/server-clock.ts';

/**
 * The page has the present attempt's entries, those since the player last looked and a few before,
 * within this limit.
 */
const KEPT = { before: 20, most: 200 };

/** Debounces `markSeen`, so that a burst of updates sends one request. */
const SEEN_AFTER_MS = 1500;

/** A phone delivers what it has held back just after the player returns. */
const WAKING_MS = 2000;

/** The entries that arrived while the player was not looking. */
export interface Missed {
  readonly after: number;
  readonly through: number;
}

export interface Followed {
  readonly game: Game | null;
  readonly entries: readonly LogEntry[];
  /** The version that the player had seen when they opened the page. */
  readonly lastLook: number;
  readonly missed: Missed | null;
  readonly dismissMissed: () => void;
  readonly isGone: boolean;
  /** Null until an entry has arrived. */
  readonly clock: ServerClock | null;
  readonly show: (update: GameUpdate) => void;
}

interface Cursor {
  readonly lastLook: number;
  /** The game's version when the page was opened. */
  readonly openedAt: number;
  /** The version up to which entries have arrived. */
  version: number;
}

export function useGame(gameId: string): Followed {
  const { client } = useSession();
  const [game, setGame] = useState<Game | null>(null);
  const [entries, setEntries] = useState<readonly LogEntry[]>([]);
  const [missed, setMissed] = useState<Missed | null>(null);
  const [isGone, setGone] = useState(false);
  const [clock, setClock] = useState<ServerClock | null>(null);
  const known = useRef<Cursor | null>(null);
  const returnedAt = useRef(-Infinity);

  function showNewest(next: Game): void {
    setGame((shown) => (shown && shown.version >= next.version ? shown : next));
  }

  async function firstLook(signal?: AbortSignal): Promise<Cursor> {
    const first = await client.game({ id: gameId }, { signal });
    const { version, seenVersion, attempt } = first;
    const wanted = Math.min(seenVersion - KEPT.before, (attempt?.firstVersion ?? version) - 1);
    const from = Math.max(wanted, version - KEPT.most, 0);

    const cursor = { lastLook: seenVersion, openedAt: version, version: from };
    known.current = cursor;
    showNewest(first);
    return cursor;
  }

  function receive(cursor: Cursor, update: GameUpdate, isCatchUp: boolean): void {
    const after = Math.max(cursor.version, cursor.lastLook);
    const through = update.game.version;
    // A catch-up holds old entries, and may come in several parts.
    const isLive = !isCatchUp && through > cursor.openedAt;
    const isWatched =
      isLive && !document.hidden && performance.now() - returnedAt.current > WAKING_MS;

    cursor.version = through;
    setEntries((shown) => [...shown, ...update.entries].slice(-KEPT.most));
    setClock((before) => clockAfter(before, update.entries, isLive));
    if (!isWatched && after > 0 && through > after) {
      setMissed((before) => ({ after: before?.after ?? after, through }));
    }
    showNewest(update.game);
  }

  useSubscription(
    async (options) => {
      const cursor = known.current ?? (await firstLook(options.signal));
      let isCatchUp = true;

      const updates = client.gameUpdated(
        { gameId, afterVersion: cursor.version },
        {
          ...options,
          onConnection(state) {
            if (!state.online) isCatchUp = true;
            options.onConnection?.(state);
          },
        },
      );
      for await (const update of updates) {
        receive(cursor, update, isCatchUp);
        isCatchUp = false;
      }
    },
    () => {
      setGone(true);
    },
  );

  useWindowEvent('visibilitychange', () => (returnedAt.current = performance.now()));
  useMarkingSeen(gameId, game?.version ?? 0);

  return {
    game,
    entries,
    lastLook: known.current?.lastLook ?? 0,
    missed,
    dismissMissed: () => {
      setMissed(null);
    },
    isGone,
    clock,
    show(update) {
      setMissed(null);
      showNewest(update.game);
    },
  };
}

function useMarkingSeen(gameId: string, version: number): void {
  const { client } = useSession();
  const seen = useRef({ shown: 0, marked: 0 }).current;

  function look(): void {
    if (!document.hidden) seen.shown = version;
  }

  function mark(): void {
    if (seen.shown <= seen.marked) return;
    seen.marked = seen.shown;
    // At worst, some entries are shown as new again.
    client.markSeen({ gameId, version: seen.shown }).catch(() => undefined);
  }

  useEffect(() => {
    look();
    const timer = setTimeout(mark, SEEN_AFTER_MS);
    return () => {
      clearTimeout(timer);
    };
  }, [version]);

  useWindowEvent('visibilitychange', () => {
    look();
    mark();
  });
  useEffect(() => mark, []);
}
