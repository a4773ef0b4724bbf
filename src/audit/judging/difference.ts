import type { TableEvent } from '../../engine/events/all-events.ts';
import { DEALING } from './deals.ts';
import { isSameJson } from './same-json.ts';

/** Names the first difference between the events that the rules give and the recorded ones. */
export function differenceOf(
  events: readonly TableEvent[],
  recorded: readonly TableEvent[],
): string {
  const differing = events.findIndex((event, at) => !isSameJson(event, recorded[at]));
  const index = differing < 0 ? events.length : differing;
  const [started, due, found] = [events[0], events[index], recorded[index]];

  if (started?.type === 'AttemptStarted' && due && DEALING.includes(due.type)) {
    if (due.type === 'TasksDrawn' && due.kept) return 'holds other tasks than the ones to keep';

    const what = due.type === 'TerrainDrawn' ? 'terrain' : 'deal';
    const source = started.chosenDeal ? 'that was chosen' : 'that its seed and entropy give';
    return `holds another ${what} than the one ${source}`;
  }

  if (!found) return `lacks the ${nameOf(due)} that the rules give`;
  if (!due) return `holds an event that the rules do not give: ${nameOf(found)}`;
  return due.type === found.type
    ? `holds another ${nameOf(due)} than the rules give`
    : `holds ${nameOf(found)} where the rules give ${nameOf(due)}`;
}

function nameOf(event: TableEvent | undefined): string {
  return event?.type === 'AttemptEnded' ? 'outcome' : (event?.type ?? 'event');
}
