import type { AuditedEntry } from '../audit/judging/auditor.ts';

type Result = 'won' | 'lost' | 'called off' | 'cut short';

const NOT_LOST: Partial<Record<string, Result>> = {
  CALLED_OFF: 'called off',
  GAME_CLOSED: 'cut short',
};

export interface FoundAttempt {
  readonly number: number;
  readonly firstVersion: number;
  /** Null for a custom mission. */
  readonly mission: number | null;
  ending: { readonly version: number; readonly result: Result } | null;
}

/** Notes where each attempt lies in the log. Pass it every entry, in order. */
export class Attempts {
  readonly #found: FoundAttempt[] = [];

  note({ entry: { version, events }, game }: AuditedEntry): void {
    for (const event of events) {
      if (event.type === 'AttemptStarted') {
        const { number, mission } = event;
        this.#found.push({ number, firstVersion: version, mission: mission.number, ending: null });
      }

      const latest = this.#found.at(-1);
      const outcome = game.table.attempt?.outcome;
      if (event.type === 'AttemptEnded' && latest && outcome) {
        const failure = NOT_LOST[outcome.reason] ?? 'lost';
        latest.ending = { version, result: outcome.won ? 'won' : failure };
      }
    }
  }

  get ended(): FoundAttempt[] {
    return this.#found.filter(({ ending }) => ending);
  }

  /** The number of the attempt that a move belongs to. */
  at(version: number): number {
    return this.#found.findLast(({ firstVersion }) => firstVersion <= version)?.number ?? 0;
  }
}
