import { NodeProcess } from '../support/processes.ts';
import { useService } from '../support/service.ts';

const service = useService();

test('the example plays a whole attempt, and leaves nothing open that keeps it running', async () => {
  const example = new NodeProcess(['--import', 'tsx', 'examples/sdk.ts'], {
    CREW_URL: service.url,
  });

  expect(await example.ended).toEqual({
    status: 0,
    stderr: '',
    stdout: expect.stringMatching(/(Seat \d: Play .+\n){3}The attempt has ended\. .+\.\n$/),
  });
});
