import { parseArgs } from 'node:util';
import { startRuntime } from '../local/runtime.ts';
import { runtimeSettings } from './settings.ts';

export async function serve(args: string[]): Promise<number> {
  parseArgs({ args });
  const settings = runtimeSettings();

  // A terminal and npm each pass on an interrupt, so a second signal must not cut the stop short.
  const interrupted = new Promise((resolve) => {
    process.on('SIGINT', resolve).on('SIGTERM', resolve);
  });
  const runtime = await startRuntime(settings);

  console.log(`The Crew API is ready.
  GraphQL        ${runtime.url}
  Subscriptions  ${runtime.subscriptionUrl}
  Data           ${settings.dataDir}`);

  await interrupted;
  await runtime.stop();
  return 0;
}
