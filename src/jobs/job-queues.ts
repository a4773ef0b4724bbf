import type { Job, Timer } from './job.ts';

/** Each queue has its own workers, so that slow jobs of one kind do not delay the others. */
export const QUEUES = ['moves', 'timers', 'deliveries', 'analyses'] as const;

export type QueueName = (typeof QUEUES)[number];

const QUEUE_OF: Readonly<Record<Job['kind'], QueueName>> = {
  THINK: 'moves',
  HINT: 'moves',
  SETTLE: 'timers',
  TIME_UP: 'timers',
  RETIME: 'timers',
  ERASE: 'timers',
  TALLY: 'timers',
  CLOSE_CONTEST: 'timers',
  DELIVER: 'deliveries',
  PUSH: 'deliveries',
  PUSH_INBOX: 'deliveries',
  ANALYZE: 'analyses',
  CENSUS: 'analyses',
};

export function queueOf({ job }: Timer): QueueName {
  return QUEUE_OF[job.kind];
}
