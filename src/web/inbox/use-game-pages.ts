import { useState } from 'preact/hooks';
import type { Game, GameConnection } from '../../client/index.ts';
import { useLoaded } from '../hooks/use-loaded.ts';

export interface GamePages {
  readonly games: readonly Game[] | null;
  readonly hasMore: boolean;
  readonly showMore: () => void;
  /** Reads as many pages as are shown, so that the list does not shrink. */
  readonly reload: () => Promise<void>;
}

export function useGamePages(
  readPage: (after: string | null) => Promise<GameConnection | null>,
): GamePages {
  const [pageCount, setPageCount] = useState(1);

  const [read, reload] = useLoaded(async () => {
    const games: Game[] = [];
    let after: string | null = null;

    for (let count = 0; count < pageCount; count++) {
      const page: GameConnection | null = await readPage(after);
      games.push(...(page?.nodes ?? []));
      if (!page?.pageInfo.hasNextPage) return { games, hasMore: false };
      after = page.pageInfo.endCursor;
    }
    return { games, hasMore: true };
  }, [pageCount]);

  return {
    games: read?.games ?? null,
    hasMore: read?.hasMore ?? false,
    showMore: () => {
      setPageCount(pageCount + 1);
    },
    reload,
  };
}
