import { type Card, cardName } from '../../../engine/pieces/cards.ts';
import { isJarvis } from '../../../engine/pieces/jarvis.ts';
import type { Seat } from '../../../engine/pieces/seats.ts';
import type { AttemptView } from '../../../engine/views/attempt-view.ts';
import type { Observation } from '../observation.ts';

export interface OpenTask {
  readonly card: Card;
  readonly owner: Seat;
}

/** The open tasks that are single cards. */
export function openTasks({ tasks }: AttemptView): OpenTask[] {
  return tasks.flatMap(({ card, owner, status }) =>
    card && owner !== null && status === 'OPEN' ? { card, owner } : [],
  );
}

/** "your task blue 4", or "a crewmate's task blue 4". */
export function taskName({ seat, setup }: Observation, { card, owner }: OpenTask): string {
  const whose = owner === seat ? 'your' : isJarvis(setup, owner) ? "JARVIS's" : "a crewmate's";
  return `${whose} task ${cardName(card)}`;
}
