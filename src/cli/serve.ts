import { parseArgs } from 'node:util';
import { startRuntime } from '../local/runtime.ts';
import { runtimeSettings } from './settings.ts';

export async function serve(args: string[]): Promise<number> {
  parseArgs({ args });
  const settings = runtimeSettings();

  const interrupted = interruption();
  const runtime = await startRuntime(settings);

  console.log(`The Crew API is ready.
  GraphQL        ${runtime.url}
  Subscriptions  ${runtime.subscriptionUrl}
  Data           ${settings.dataDir}`);

  await interrupted;
  await runtime.stop();
  return 0;
}

function interruption(): Promise<unknown> {
  return new Promise((resolve) => {
    // A terminal and npm each pass on an interrupt, so a second signal must not cut the stop short.
    process.on('SIGINT', resolve).on('SIGTERM', resolve);

    // npm and npx run us through a shell, which may die of a signal and not pass it on. The service
    // would then go on unseen, holding the port and the data folder.
    if (process.env.npm_lifecycle_event === undefined) return;
    const shell = process.ppid;
    setInterval(() => {
      if (process.ppid !== shell) resolve(undefined);
    }, 200).unref();
  });
}
