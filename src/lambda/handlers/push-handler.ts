import { fanOut } from '../../push/fan-out.ts';
import { pushServices } from '../../push/push-services.ts';
import type { Sockets } from '../../push/sockets.ts';
import { type Resources, createServices, stateTableOf } from '../resources.ts';
import { type StreamHandler, streamHandler } from './stream-handler.ts';

export function pushHandler(resources: Resources, sockets: Sockets): StreamHandler {
  const services = pushServices(createServices(resources), stateTableOf(resources), sockets);
  return streamHandler(resources.logger, (change) => fanOut(services, change));
}
