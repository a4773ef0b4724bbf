// Web Push for this browser.

import type { CrewClient } from '../../client/index.ts';
import { Obstacle, nullIfNotFound } from '../error-messages.ts';
import { loadStored, store } from '../storage.ts';

const WORKER = '/assets/built/service-worker.js';

/** Which of the account's channels is this browser. The service never shows an endpoint again. */
interface OwnChannel {
  readonly channelId: string;
  readonly endpoint: string;
}

export function ownChannel(): OwnChannel | null {
  return JSON.parse(loadStored('push') ?? 'null') as OwnChannel | null;
}

/** What keeps this browser from getting notices, and what the player can do. Null if nothing does. */
export function pushObstacle(): string | null {
  if (!isSecureContext) return 'Notices on a device need an address that begins with https.';
  if (!('PushManager' in window && 'Notification' in window && 'serviceWorker' in navigator)) {
    return 'This browser cannot show notices. On an iPhone or iPad, put the table on your home screen first.';
  }
  if (Notification.permission === 'denied') {
    return 'This browser blocks notices from this site. Allow them in its site settings.';
  }
  return null;
}

/** Call it straight from a tap, or the browser will not ask for permission. */
export async function turnPushOn(client: CrewClient): Promise<void> {
  if ((await Notification.requestPermission()) !== 'granted') {
    throw new Obstacle(pushObstacle() ?? 'Notices stay off until you allow them in the browser.');
  }
  await subscribe(client);
}

export async function turnPushOff(client: CrewClient): Promise<void> {
  await deleteOwnChannel(client);
  await (await browserSubscription())?.unsubscribe();
}

/** For each visit. A browser may replace or end its subscription, and any device may delete it. */
export async function refreshPush(client: CrewClient): Promise<void> {
  const own = ownChannel();
  if (!own) return;
  if (pushObstacle() || Notification.permission !== 'granted') return deleteOwnChannel(client);

  if ((await browserSubscription())?.endpoint !== own.endpoint) {
    await subscribe(client);
  } else if (!(await client.channels()).some(({ id }) => id === own.channelId)) {
    store('push', null);
  }
}

async function subscribe(client: CrewClient): Promise<void> {
  const applicationServerKey = await client.vapidPublicKey();
  await navigator.serviceWorker.register(WORKER, { scope: '/' });
  const { pushManager } = await navigator.serviceWorker.ready;

  // An earlier subscription may be dead, or another account's.
  await (await pushManager.getSubscription())?.unsubscribe();
  const subscription = await pushManager
    .subscribe({ userVisibleOnly: true, applicationServerKey })
    .catch(() => {
      throw new Obstacle('This browser could not reach its push service. Try again later.');
    });

  const { endpoint } = subscription;
  const { p256dh = '', auth = '' } = subscription.toJSON().keys ?? {};
  await deleteOwnChannel(client);
  const { id } = await client.createPushSubscription({ endpoint, p256dh, auth });
  store('push', JSON.stringify({ channelId: id, endpoint } satisfies OwnChannel));
}

async function deleteOwnChannel(client: CrewClient): Promise<void> {
  const own = ownChannel();
  if (own) await client.deleteChannel({ channelId: own.channelId }).catch(nullIfNotFound);
  store('push', null);
}

async function browserSubscription(): Promise<PushSubscription | null | undefined> {
  return (await navigator.serviceWorker.getRegistration())?.pushManager.getSubscription();
}
