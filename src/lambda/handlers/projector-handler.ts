import { type Resources, createGames } from '../resources.ts';
import { type StreamHandler, streamHandler } from './stream-handler.ts';

export function projectorHandler(resources: Resources): StreamHandler {
  const { log } = createGames(resources);
  return streamHandler(resources.logger, (change) => log.keepSnapshots(change));
}
