import type { Resources } from '../resources.ts';
import { createGames } from '../services.ts';
import { type StreamHandler, streamHandler } from './stream-handler.ts';

export function projectorHandler(resources: Resources): StreamHandler {
  const { log } = createGames(resources);
  return streamHandler(resources.logger, (change) => log.keepSnapshots(change));
}
