import type { Attempt, Game, Task } from '../../../client/index.ts';
import type { Words } from '../../editions.ts';
import { nameOf } from '../../parts/card.tsx';
import { listed, seatName } from '../wording.ts';

/** A sentence for each seat that did tasks, and one for each objective. */
export function howItWasWon(
  game: Game,
  { crew, tasks, tricks, objectives }: Attempt,
  words: Words,
): string[] {
  function deed({ card, description }: Task): string {
    if (!card) return `met “${description.replace(/\.$/, '')}”`;

    const trick = tricks.find(({ plays }) => plays.some((play) => play.card === card));
    return `won ${nameOf(card, words)} in trick ${trick?.number}`;
  }

  const bySeat = crew.flatMap(({ seat }) => {
    const deeds = tasks.filter(({ owner }) => owner === seat).map(deed);
    return deeds.length === 0 ? [] : `${seatName(game, seat)} ${listed(deeds)}.`;
  });
  return [...bySeat, ...objectives.map(({ description }) => `This was met: ${description}`)];
}
