/**
 * Why a THINK job was queued. Each reason gets its own timer row, because an order or a deadline
 * can become due at the same game version, after a running job has checked for it.
 */
export type ThinkReason = 'BOT' | 'ORDER' | 'DEADLINE';

/**
 * A job names only its subject. The worker decides what to do when it runs the job, so running one
 * twice is safe.
 */
export type Job = Readonly<
  | { kind: 'SETTLE'; gameId: string }
  | { kind: 'TIME_UP'; gameId: string }
  | { kind: 'THINK'; gameId: string; version: number; thought?: ThinkReason }
  | { kind: 'HINT'; gameId: string; version: number }
  | { kind: 'ANALYZE'; gameId: string; version: number }
  | { kind: 'TALLY'; gameId: string; version: number }
  | { kind: 'CENSUS' }
  | { kind: 'CLOSE_CONTEST'; contestId: string }
  | { kind: 'PUSH'; gameId: string; version: number }
  | { kind: 'PUSH_INBOX'; playerId: string; connectionId: string; gameId: string; version: number }
  | { kind: 'RETIME'; playerId: string }
  | { kind: 'ERASE'; playerId: string }
  // `webhookId` is the id of a channel of any type.
  | { kind: 'DELIVER'; playerId: string; webhookId: string; deliveryKey: string }
>;

export type JobOf<Kind extends Job['kind']> = Extract<Job, { kind: Kind }>;

/** A job, and the time at which it is due. */
export interface Timer {
  readonly job: Job;
  readonly at: number;
  /**
   * The tenant that the job counts against in the fair queue. The default is the job's player or
   * game.
   */
  readonly tenant?: string;
}
