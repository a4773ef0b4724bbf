import type { Attempt, Card, CrewClient, LogEntry, TakeBack } from '../../client/index.ts';

/** When things happened in an ended attempt. Moves that were taken back do not count. */
export interface Timeline {
  /** The version at which play began, and then the version at which each trick was won. */
  readonly trickVersions: readonly number[];
  /** For each communicated card, how many cards had been played by then. */
  readonly shownAfter: Partial<Record<Card, number>>;
}

export async function readTimeline(
  client: CrewClient,
  gameId: string,
  attempt: Attempt,
): Promise<Timeline> {
  const trickVersions: number[] = [];
  const shownAfter: Timeline['shownAfter'] = {};
  let played = 0;

  for (const { version, events } of await entriesOf(client, gameId, attempt)) {
    if (attempt.takeBacks.some((takeBack) => undid(takeBack, version))) continue;

    for (const event of events) {
      const beginsPlay = event.__typename === 'PhaseStarted' && event.phase === 'TRICKS';
      if (beginsPlay || event.__typename === 'TrickWon') trickVersions.push(version);
      if (event.__typename === 'CardPlayed') played += 1;
      if (event.__typename === 'CardCommunicated') shownAfter[event.card] = played;
    }
  }
  return { trickVersions, shownAfter };
}

async function entriesOf(
  client: CrewClient,
  id: string,
  { firstVersion, lastVersion }: Attempt,
): Promise<LogEntry[]> {
  const all: LogEntry[] = [];
  const last = lastVersion ?? firstVersion;

  for (let afterVersion = firstVersion - 1; afterVersion < last;) {
    const { entries } = await client.gameHistory({ id, afterVersion, first: last - afterVersion });
    all.push(...entries);
    afterVersion = entries.at(-1)?.version ?? last;
  }
  return all;
}

function undid({ slip, version: undoneAt }: TakeBack, version: number): boolean {
  return version >= slip.fromVersion && version < undoneAt;
}
