import { useEffect, useRef, useState } from 'preact/hooks';
import type { Game, GameUpdate, LogEntry } from '../../client/index.ts';
import { useSubscription } from '../hooks/use-subscription.ts';
import { useSession } from '../session.ts';
import { type ServerClock, clockAfter } from './countdown/server-clock.ts';

/**
 * The journal goes back to where the player last looked, within these limits on the number of
 * entries.
 */
const SHOWN = { least: 20, most: 200 };

/** Debounces `markSeen`, so that a burst of updates sends one request. */
const SEEN_AFTER_MS = 1500;

export interface Followed {
  readonly game: Game | null;
  readonly entries: readonly LogEntry[];
  /** The version that the player had seen when they opened the page. */
  readonly lastLook: number;
  readonly isGone: boolean;
  /** Null until an entry has arrived. */
  readonly clock: ServerClock | null;
  /** Shows the result of a mutation at once, without waiting for its push. */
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
  const [isGone, setGone] = useState(false);
  const [clock, setClock] = useState<ServerClock | null>(null);
  const known = useRef<Cursor | null>(null);

  function show({ game: next }: Pick<GameUpdate, 'game'>): void {
    setGame((shown) => (shown && shown.version >= next.version ? shown : next));
  }

  function readClock(update: GameUpdate, isLive: boolean): void {
    setClock((before) => clockAfter(before, update.entries, isLive));
  }

  useSubscription(
    async (options) => {
      const cursor = (known.current ??= await firstLook(options.signal));
      let isFirst = true;

      for await (const update of client.gameUpdated(
        { gameId, afterVersion: cursor.version },
        options,
      )) {
        cursor.version = update.game.version;
        setEntries((shown) => [...shown, ...update.entries].slice(-SHOWN.most));
        // A catch-up holds old entries, and may come in several parts.
        readClock(update, !isFirst && cursor.version > cursor.openedAt);
        show(update);
        isFirst = false;
      }
    },
    () => {
      setGone(true);
    },
  );

  async function firstLook(signal?: AbortSignal): Promise<Cursor> {
    const first = await client.game({ id: gameId }, { signal });
    const { version, seenVersion } = first;
    show({ game: first });
    return {
      lastLook: seenVersion,
      openedAt: version,
      version: Math.max(Math.min(seenVersion, version - SHOWN.least), version - SHOWN.most, 0),
    };
  }

  useEffect(() => {
    function mark(): void {
      if (!game || document.hidden) return;
      // Ignores failures: at worst, some entries are shown as new again.
      client.markSeen({ gameId, version: game.version }).catch(() => undefined);
    }

    const timer = setTimeout(mark, SEEN_AFTER_MS);
    document.addEventListener('visibilitychange', mark);
    return () => {
      clearTimeout(timer);
      document.removeEventListener('visibilitychange', mark);
    };
  }, [game?.version]);

  return { game, entries, lastLook: known.current?.lastLook ?? 0, isGone, clock, show };
}
