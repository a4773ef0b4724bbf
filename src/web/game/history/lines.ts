import type { GameEvent, LogEntry } from '../../../client/index.ts';
import type { Missed } from '../use-game.ts';

type Kind = GameEvent['__typename'];

/** These matter only to an auditor. */
const UNTOLD: readonly Kind[] = [
  'SeedCommitted',
  'EntropyContributed',
  'LotsCast',
  'PhaseStarted',
  'ContestDealt',
  'ContestSeedOpened',
];

/** What a returning player wants to hear first, in that order. */
const HEADLINES: readonly Kind[] = [
  'AttemptEnded',
  'TakenBack',
  'TasksDone',
  'CardCommunicated',
  'TrickWon',
];

/** Bots hold a person's lead as a matter of routine, while they decide what to communicate. */
const ROUTINE: readonly Kind[] = ['HoldPlaced', 'HoldReleased'];

const ORIGINS: Partial<Record<LogEntry['origin'], string>> = {
  STANDING_ORDER: 'As planned: ',
  DEADLINE: 'At a deadline: ',
};

export interface Line {
  readonly version: number;
  readonly text: string;
}

function toldIn({ origin, events }: LogEntry): GameEvent[] {
  const untold = origin === 'BOT' ? [...UNTOLD, ...ROUTINE] : UNTOLD;
  return events.filter(({ __typename }) => !untold.includes(__typename));
}

/** A line for each entry that has something to tell. */
export function linesOf(entries: readonly LogEntry[], leftOut: readonly Kind[] = []): Line[] {
  return entries.flatMap((entry) => {
    const { version, origin, events } = entry;
    const told = toldIn(entry).filter(({ __typename }) => !leftOut.includes(__typename));
    const text = told.map(({ summary }) => summary).join(' ');
    // The origin is that of the entry's move, and not of what followed from it.
    const isMove = told[0] === events[0] && told.at(-1)?.__typename !== 'ContestClosed';
    const cause = isMove ? ORIGINS[origin] : undefined;
    return told.length === 0 ? [] : { version, text: (cause ?? '') + text };
  });
}

/** What the player has missed, with the most important and the newest first. */
export function newsIn(
  entries: readonly LogEntry[],
  { after, through }: Missed,
  mySeat: number | null,
): string {
  const isOwn = ({ origin, seat }: LogEntry): boolean =>
    origin === 'PLAYER' && seat !== null && seat === mySeat;
  const rank = ({ __typename }: GameEvent): number =>
    HEADLINES.includes(__typename) ? HEADLINES.indexOf(__typename) : HEADLINES.length;

  return entries
    .filter((entry) => entry.version > after && entry.version <= through && !isOwn(entry))
    .flatMap(toldIn)
    .reverse()
    .sort((a, b) => rank(a) - rank(b))
    .slice(0, 4)
    .map(({ summary }) => summary)
    .join(' ');
}
