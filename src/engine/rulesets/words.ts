import { type Refusal, refusal } from '../moves/refusal.ts';
import { capitalized } from '../wording.ts';
import type { Edition } from './edition.ts';

// The editions share most sentences. Those are written in Planet Nine's words, and reworded on
// their way out. Text in double quotes is left alone, because it may be a user's own.

export interface Words {
  readonly title: string;
  readonly rocket: string;
  readonly commander: string;
  /** The third hand of a game of two players. */
  readonly jarvis: string;
}

export const WORDS: Readonly<Record<Edition, Words>> = {
  PLANET_NINE: { title: 'Planet Nine', rocket: 'rocket', commander: 'commander', jarvis: 'JARVIS' },
  DEEP_SEA: {
    title: 'Mission Deep Sea',
    rocket: 'submarine',
    commander: 'captain',
    jarvis: 'Tonoja',
  },
};

const QUOTE_OR_SHARED_WORD = /"(?:[^"\\]|\\.)*"|\b(?:[Rr]ocket|[Cc]ommander|JARVIS)/g;

/** Puts a sentence of the engine into the edition's words. */
export function inWordsOf(edition: Edition, text: string): string {
  if (edition === 'PLANET_NINE') return text;

  const { rocket, commander, jarvis } = WORDS[edition];
  return text.replace(QUOTE_OR_SHARED_WORD, (word) => {
    if (word.startsWith('"')) return word;
    if (word === 'JARVIS') return jarvis;

    const own = word.endsWith('ocket') ? rocket : commander;
    return word === word.toLowerCase() ? own : capitalized(own);
  });
}

export function refusalInWordsOf(edition: Edition, { reason, message }: Refusal): Refusal {
  return refusal(reason, inWordsOf(edition, message));
}

/** The message for an input that belongs to the other edition. */
export function notInEdition(edition: Edition, field: string, instead?: string): string {
  const advice = instead ? `Use ${instead}.` : 'Leave it out.';
  return `${field} is not part of ${WORDS[edition].title}, which this game plays. ${advice}`;
}
