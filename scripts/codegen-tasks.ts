// Writes what a third party's verifier needs to repeat a draw of Mission Deep Sea's tasks.
// docs/formats.md specifies the file.

import { DEEP_SEA_1 } from '../src/engine/deep-sea/ruleset.ts';
import { clashApart, clashTogether } from '../src/engine/deep-sea/tasks/clashes.ts';
import { TASK_KEYS, type TaskKey, taskCard } from '../src/engine/deep-sea/tasks/deck.ts';
import { isCaptainTask } from '../src/engine/deep-sea/tasks/facts.ts';

/** JSON with one task to a line. */
export function taskFile(): string {
  const { edition, rulesVersion } = DEEP_SEA_1;
  const tasks = TASK_KEYS.map((key) => `    ${JSON.stringify(factsOf(key))}`);

  return `{
  "edition": "${edition}",
  "rulesVersion": ${rulesVersion},
  "tasks": [
${tasks.join(',\n')}
  ]
}
`;
}

function factsOf(key: TaskKey): object {
  const { difficulty, redeal = [] } = taskCard(key);
  return {
    key,
    difficulty,
    captainTask: isCaptainTask(key),
    clashTogether: TASK_KEYS.filter((other) => clashTogether(key, other)),
    clashApart: TASK_KEYS.filter((other) => clashApart(key, other)),
    redeal,
  };
}
