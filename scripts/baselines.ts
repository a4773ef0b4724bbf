// Brings baselines/ up to date with what has been added. It writes nothing if a change is breaking.

import { refresh } from './compatibility/baselines.ts';
import { BASELINES, CONTRACTS } from './compatibility/contracts.ts';

const faults = await refresh(BASELINES, CONTRACTS);

if (faults.length === 0) {
  console.log('The baselines are up to date.');
} else {
  console.error([...faults, 'No baseline was written.'].join('\n\n'));
  process.exitCode = 1;
}
