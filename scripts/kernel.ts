// npm run bots:kernel. Assembles the bots' kernel with wat2wasm, of Debian's package wabt, and
// writes it into the source. So only a change to the kernel needs that program.

import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';

const FOLDER = 'src/bots/agent/cards/network';

const bytes = execFileSync('wat2wasm', [`${FOLDER}/kernel.wat`, '--output=-']);
writeFileSync(
  `${FOLDER}/kernel.ts`,
  `// Written by npm run bots:kernel, from kernel.wat.

export const KERNEL =
  '${bytes.toString('base64')}';
`,
);
