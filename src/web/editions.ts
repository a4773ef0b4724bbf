import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Edition } from '../client/index.ts';

/** The words that differ between the editions. The API's names are always Planet Nine's. */
export interface Words {
  readonly title: string;
  readonly rocket: string;
  readonly commander: string;
  readonly jarvis: string;
}

export const WORDS: Readonly<Record<Edition, Words>> = {
  PLANET_NINE: { title: 'Planet Nine', rocket: 'rocket', commander: 'commander', jarvis: 'JARVIS' },
  DEEP_SEA: { title: 'Deep Sea', rocket: 'submarine', commander: 'captain', jarvis: 'Tonoja' },
};

/** A page that shows a game provides the words of that game's edition. */
export const WordsContext = createContext<Words>(WORDS.PLANET_NINE);

export function useWords(): Words {
  return useContext(WordsContext);
}
