import { recordingLogger } from '../../harness/logger.ts';
import { createQueueClient, sqsQueue } from '../../src/lambda/job-queue.ts';
import { Background } from '../../src/local/background.ts';
import { LOOPBACK, close, listen } from '../../src/local/endpoints/listening.ts';
import { queueEndpoint } from '../../src/local/queue/queue-endpoint.ts';

const timerOf = (gameId) => ({ job: { kind: 'TIME_UP', gameId }, at: 0 });

afterEach(() => jest.useRealTimers());

test('the local queue holds a message back for its delay, and drops it when it stops', async () => {
  const logger = recordingLogger();
  const background = new Background(logger);
  const consumed = [];
  const server = queueEndpoint(
    async ([body]) => void consumed.push(JSON.parse(body).job.gameId),
    background,
  );
  const endpoint = `http://${LOOPBACK}:${await listen(server, LOOPBACK, 0)}`;
  const credentials = { accessKeyId: 'local', secretAccessKey: 'local' };
  const client = createQueueClient({ endpoint, region: 'local', credentials });
  const queue = sqsQueue(client, `${endpoint}/jobs`, logger);

  async function consumedAfter(seconds) {
    await background.settled();
    jest.advanceTimersByTime(seconds * 1000);
    await background.settled();
    return [...consumed];
  }

  try {
    jest.useFakeTimers({ doNotFake: ['nextTick', 'setImmediate', 'queueMicrotask'] });
    await queue.send([timerOf('late')], 210);
    await queue.send([timerOf('too late')], 300);
    await queue.send([timerOf('now')]);

    expect(await consumedAfter(209)).toEqual(['now']);
    expect(await consumedAfter(1)).toEqual(['now', 'late']);
    server.drain();
    expect(await consumedAfter(90)).toEqual(['now', 'late']);
    expect(logger.lines).toEqual([]);
  } finally {
    jest.useRealTimers();
    client.destroy();
    await close(server);
  }
});
