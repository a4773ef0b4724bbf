import type { ComponentChildren, JSX } from 'preact';
import { useWords } from '../../editions.ts';

interface Pile {
  readonly top: ComponentChildren;
  readonly below: ComponentChildren;
}

/** The third hand of a game of two. Any other seat has no piles. */
export function Piles({ piles }: { piles: readonly Pile[] }): JSX.Element | null {
  const { jarvis } = useWords();
  if (piles.length === 0) return null;

  return (
    <ul class="piles" aria-label={`${jarvis}’s piles`}>
      {piles.map(({ top, below }, index) => (
        <li key={index}>
          {top}
          {below && <span class="below">{below}</span>}
        </li>
      ))}
    </ul>
  );
}
