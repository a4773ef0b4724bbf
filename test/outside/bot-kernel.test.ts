import { execFileSync } from 'node:child_process';
import { KERNEL } from '../../src/bots/agent/cards/network/kernel.ts';

test("the bots' kernel is what wat2wasm makes of its source", () => {
  const source = 'src/bots/agent/cards/network/kernel.wat';

  expect(execFileSync('wat2wasm', [source, '--output=-']).toString('base64')).toBe(KERNEL);
});
