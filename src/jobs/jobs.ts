import { shortDigest } from '../platform/hashing.ts';
import { type RowKey, type StateTable, sortable } from '../platform/state-table.ts';
import type { System } from '../platform/system.ts';
import { MINUTE } from '../platform/time.ts';
import { queueOf } from './job-queues.ts';
import type { Job, Timer } from './job.ts';
import { tenantOf } from './tenants.ts';

/** One hexadecimal digit of a job's digest picks its partition. */
const SHARDS = '0123456789abcdef'.split('');

/** The most jobs that one sweep queues from a shard. The rest wait for a later sweep. */
const MAX_PER_SHARD = 2000;

/**
 * The same limit for each tenant and queue, so that one tenant's backlog cannot crowd out the
 * others.
 */
const MAX_PER_TENANT = 125;

/** Keeps a sweep within its timeout, however many rows it skips. */
const MAX_READ_PER_SHARD = 50_000;

/** The longest that SQS can hold a message back. */
const MAX_DELAY_SECONDS = 900;

interface TimerRow extends RowKey, Timer {
  /** Until this time a worker is assumed to be running the job, and sweeps skip it. */
  readonly leasedUntil?: number;
}

/** Delivers timers to the worker function. */
export interface JobQueue {
  send(timers: readonly Timer[], delaySeconds?: number): Promise<void>;
}

/**
 * Schedules background jobs. Each has a timer row in the State table until it is done, and a sweep
 * queues the due rows every minute. So a lost message or a crashed worker only delays a job by a
 * minute.
 */
export class Jobs {
  constructor(
    private readonly table: StateTable,
    private readonly queue: JobQueue,
    private readonly system: System,
  ) {}

  async schedule(job: Job, at: number = this.now(), tenant?: string): Promise<void> {
    const timer = { job, at, tenant };
    const row: TimerRow = { ...keyOf(timer), ...timer };
    await this.table.put(row);
    if (at <= this.now()) await this.queue.send([timer]);
  }

  /**
   * Queues an expensive job that is due now. While its row exists, further calls send no message.
   */
  async queueOnce(timer: Timer, leaseMs = 0): Promise<void> {
    const row: TimerRow = { ...keyOf(timer), ...timer, leasedUntil: this.now() + leaseMs };
    if (await this.table.putIf(row, { pk: undefined })) await this.queue.send([timer]);
  }

  /**
   * Schedules a job that must not wait for the sweep after its time. While its row exists, further
   * calls send no message.
   */
  async schedulePunctually(timer: Timer): Promise<void> {
    const row: TimerRow = { ...keyOf(timer), ...timer };
    if (await this.table.putIf(row, { pk: undefined })) await this.queueForItsTime(timer);
  }

  /** Has the queue hold a scheduled job's message back until the job is due. */
  queueForItsTime(timer: Timer): Promise<void> {
    const seconds = Math.ceil((timer.at - this.now()) / 1000);
    return this.queue.send([timer], Math.min(Math.max(seconds, 0), MAX_DELAY_SECONDS));
  }

  async has(timer: Timer): Promise<boolean> {
    return Boolean(await this.table.get(keyOf(timer)));
  }

  /**
   * Schedules a job for a minute from now. Call it before a change that needs the job, so that the
   * job runs even if this process dies after the change.
   */
  async scheduleFallback(job: Job, tenant?: string): Promise<Timer> {
    const at = this.now() + MINUTE;
    await this.schedule(job, at, tenant);
    return { job, at, tenant };
  }

  /** Queues a job from `scheduleFallback` now, without waiting for its time. */
  runNow(timer: Timer): Promise<void> {
    return this.queue.send([timer]);
  }

  /** Deletes a job's timer after a run. If `next` is not null, the job runs again at that time. */
  async finish(timer: Timer, next: number | null): Promise<void> {
    if (next === timer.at) return;
    if (next !== null) await this.schedule(timer.job, next, timer.tenant);
    await this.table.delete(keyOf(timer));
  }

  async sweep(): Promise<void> {
    await Promise.all(SHARDS.map(async (shard) => this.queue.send(await this.dueIn(shard))));
  }

  private async dueIn(shard: string): Promise<Timer[]> {
    const between = [sortable(0), `${sortable(this.now())}~`] as const;
    const rows = this.table.query<TimerRow>(partition(shard), { between });
    const due: Timer[] = [];
    const counts = new Map<string, number>();
    let read = 0;

    for await (const { job, at, tenant, leasedUntil = 0 } of rows) {
      if (++read > MAX_READ_PER_SHARD || due.length === MAX_PER_SHARD) break;
      if (leasedUntil > this.now()) continue;

      const timer = { job, at, tenant };
      const backlog = `${queueOf(timer)} ${tenantOf(timer)}`;
      const count = (counts.get(backlog) ?? 0) + 1;
      counts.set(backlog, count);
      if (count <= MAX_PER_TENANT) due.push(timer);
    }
    return due;
  }

  private now(): number {
    return this.system.now().getTime();
  }
}

function partition(shard: string): string {
  return `TIMER#${shard}`;
}

function keyOf({ job, at }: Timer): RowKey {
  const digest = shortDigest(job);
  return { pk: partition(digest.charAt(0)), sk: `${sortable(at)}#${digest}` };
}
