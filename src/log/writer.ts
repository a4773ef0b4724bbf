// Appends one entry to a game's log: read the head, ask the caller for a draft, seal its secrets,
// and write the entry only if its version is still free. That write is the commit.
//
// Next, the Log table's stream wakes push/fan-out.ts, which sends the entry to the subscribers.

import { ApiError } from '../platform/api-error.ts';
import { canonicalJson, shortDigest } from '../platform/hashing.ts';
import type { System } from '../platform/system.ts';
import { type KeyRecord, type Checkpoint, advance } from './checkpoint.ts';
import { decodeEntry, encodeBody } from './codec.ts';
import type { Domain, Entry, Idempotency, Model, Origin, StoredEntry } from './entry.ts';
import type { LogTable } from './log-table.ts';
import type { LogReader } from './reader.ts';

/** Each retry means that another writer succeeded, so this limits concurrent writers, not time. */
const MAX_ROUNDS = 20;

/** A command and its events, before they are sealed and stored as an entry. */
export interface Draft<D extends Domain> {
  readonly command: D['Command'];
  readonly events: readonly D['Event'][];
  readonly attachments?: Partial<D['Attachments']>;
}

/** `authorize` and `draftEntry` refuse by throwing. Both run again if another writer wins. */
export interface AppendRequest<D extends Domain> {
  readonly gameId: string;
  readonly actor: string | null;
  readonly origin: Origin;
  /** The caller's idempotency key, and the request that it was sent with. */
  readonly repeatable?: { readonly key: string; readonly request: object };
  authorize(head: Checkpoint<D> | null): void;
  /** Null if there is nothing to append. `now` is the time that the entry will carry. */
  draftEntry(head: Checkpoint<D> | null, now: Date): Draft<D> | null | Promise<Draft<D> | null>;
}

export interface Appended<D extends Domain> {
  /** The entry that was appended, or for a retry the original one. Empty if nothing changed. */
  readonly entries: readonly Entry<D>[];
  /** The checkpoint just after that entry. */
  readonly checkpoint: Checkpoint<D>;
  readonly head: Checkpoint<D>;
}

/** Whether an actor's account has declared itself a program. */
export type IsProgram = (actor: string) => Promise<boolean>;

export class LogWriter<D extends Domain> {
  constructor(
    private readonly model: Model<D>,
    private readonly table: LogTable,
    private readonly reader: LogReader<D>,
    private readonly system: System,
    private readonly isProgram: IsProgram,
  ) {}

  async append(request: AppendRequest<D>): Promise<Appended<D>> {
    const idempotency = idempotencyOf(request);

    for (let round = 0; round < MAX_ROUNDS; round++) {
      const head = await this.reader.head(request.gameId);
      request.authorize(head);

      const earlier = head?.keys.find((key) => key.keyHash === idempotency?.keyHash);
      if (head && earlier) return this.repeat(head, earlier, idempotency);

      const now = this.system.now();
      const draft = await request.draftEntry(head, now);
      if (!draft) return unchanged(head);

      // Decode and apply the entry before writing it, so that an entry which replay cannot read is
      // never stored.
      const stored = Object.assign(await this.encode(request, head, draft, now), idempotency);
      const entry = decodeEntry<D>(stored);
      const checkpoint = advance(this.model, head, entry);

      if (await this.commit(stored)) {
        this.reader.remember(checkpoint);
        return { entries: [entry], checkpoint, head: checkpoint };
      }
    }
    throw new ApiError('UNAVAILABLE', 'Too many are writing to this game at once. Try again.');
  }

  private async encode(
    request: AppendRequest<D>,
    head: Checkpoint<D> | null,
    draft: Draft<D>,
    now: Date,
  ): Promise<StoredEntry> {
    const { gameId, actor, origin } = request;
    const declared = actor !== null &&
      (await this.isProgram(actor)) && { byProgram: true as const };
    const { command, events, attachments } = draft;
    const version = (head?.version ?? 0) + 1;
    const prev = head?.hash ?? null;
    const at = now.toISOString();
    const body = { gameId, version, prev, at, actor, origin, ...declared, command, events };

    return {
      gameId,
      version,
      ...encodeBody(body, this.model, this.system),
      attachments: attachments && canonicalJson(attachments),
      requestId: this.system.randomHex(8),
    };
  }

  /**
   * Returns false if another writer took the version. When DynamoDB's reply is lost, the AWS SDK
   * resends the write and reports a failed condition or a timeout, although our entry is stored.
   * The stored request id tells the two cases apart.
   */
  private async commit(stored: StoredEntry): Promise<boolean> {
    try {
      if (await this.table.putIfAbsent(stored)) return true;
    } catch (error) {
      if (await this.isStored(stored)) return true;
      throw error;
    }
    return this.isStored(stored);
  }

  private async isStored({ gameId, version, requestId }: StoredEntry): Promise<boolean> {
    const winner = await this.table.get(gameId, version);
    return winner?.requestId === requestId;
  }

  private async repeat(
    head: Checkpoint<D>,
    { version, fingerprint }: KeyRecord,
    idempotency: Idempotency | null,
  ): Promise<Appended<D>> {
    if (fingerprint !== idempotency?.fingerprint) throw keyReused();

    const entries = await this.reader.entries(head.gameId, version - 1, version);
    const checkpoint = version === head.version ? head : await this.reader.at(head.gameId, version);
    return { entries, checkpoint, head };
  }
}

export function keyReused(): ApiError {
  const message = 'idempotencyKey was already used for another request.';
  return new ApiError('BAD_USER_INPUT', message, 'IDEMPOTENCY_KEY_REUSED');
}

function idempotencyOf({ actor, repeatable }: AppendRequest<Domain>): Idempotency | null {
  if (!repeatable) return null;

  const { key, request } = repeatable;
  return { keyHash: shortDigest(actor, key), fingerprint: shortDigest(actor, key, request) };
}

function unchanged<D extends Domain>(head: Checkpoint<D> | null): Appended<D> {
  if (!head) throw new Error('A log must begin with an entry.');
  return { entries: [], checkpoint: head, head };
}
