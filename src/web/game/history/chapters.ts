import type { GameEvent, LogEntry, Trick } from '../../../client/index.ts';

/** One step of the playback: a trick, or all that lies between two. */
export interface Chapter {
  readonly entries: LogEntry[];
  /** As it lay at the chapter's end. Null if no card was played, or its lead is not known. */
  trick: Trick | null;
}

interface Dated {
  readonly version: number;
  readonly event: GameEvent;
}

export function chaptersOf(entries: readonly LogEntry[]): Chapter[] {
  const chapters: Chapter[] = [];
  let chapter: Chapter | null = null;
  let standing: Dated[] = [];
  // The first entry may lie in the middle of a trick.
  let knowsLeads = false;

  for (const entry of entries) {
    const has = (type: GameEvent['__typename']): boolean =>
      entry.events.some(({ __typename }) => __typename === type);

    if (has('AttemptStarted')) chapter = null;
    if (!chapter) {
      chapter = { entries: [], trick: null };
      chapters.push(chapter);
    }
    chapter.entries.push(entry);

    for (const event of entry.events)
      standing = standingAfter(standing, { version: entry.version, event });
    if (knowsLeads && has('CardPlayed')) chapter.trick = standing.reduce(trickAfter, null);
    knowsLeads ||= has('AttemptStarted') || has('PhaseStarted') || has('TrickWon');
    if (entry.events.some(endsChapter)) chapter = null;
  }
  return chapters;
}

function standingAfter(standing: readonly Dated[], dated: Dated): Dated[] {
  const { event } = dated;
  if (event.__typename === 'AttemptStarted') return [];
  if (event.__typename === 'TakenBack')
    return standing.filter(({ version }) => version < event.slip.fromVersion);
  return [...standing, dated];
}

function trickAfter(trick: Trick | null, { event }: Dated): Trick | null {
  if (event.__typename === 'TrickWon')
    return trick && { ...trick, number: event.trickNumber, winner: event.seat };
  if (event.__typename !== 'CardPlayed') return trick;

  if (trick?.winner === null) return { ...trick, plays: [...trick.plays, event] };
  return { number: (trick?.number ?? 0) + 1, leader: event.seat, plays: [event], winner: null };
}

function endsChapter(event: GameEvent): boolean {
  if (event.__typename === 'PhaseStarted') return event.phase === 'TRICKS';
  return ['TrickWon', 'TakenBack', 'AttemptEnded'].includes(event.__typename);
}
