// Shows the service's pushes, and opens their game on a tap. It caches nothing, so the page is
// always the service's newest.

const worker = self as unknown as ServiceWorkerGlobalScope;

interface Push {
  readonly title: string;
  readonly body: string;
  readonly tag: string;
  readonly timestamp: number;
  readonly url: string;
}

worker.addEventListener('install', () => void worker.skipWaiting());

// Only a page that the worker controls can be sent to a game.
worker.addEventListener('activate', (event) => {
  event.waitUntil(worker.clients.claim());
});

worker.addEventListener('push', (event) => {
  const { title, body, tag, timestamp, url } = event.data?.json() as Push;
  const options = {
    body,
    tag,
    timestamp,
    renotify: true,
    icon: '/assets/table/icon-192.png',
    data: url,
  };
  event.waitUntil(worker.registration.showNotification(title, options));
});

worker.addEventListener('notificationclick', (event) => {
  event.notification.close();
  // The player is signed in at this address, which need not be the service's public one.
  const { hash } = new URL(event.notification.data as string);
  event.waitUntil(show(`/${hash}`));
});

async function show(address: string): Promise<unknown> {
  const pages = await worker.clients.matchAll({ type: 'window' });
  const table = pages.find(({ url }) => new URL(url).pathname === '/');
  if (!table) return worker.clients.openWindow(address);

  return Promise.all([table.navigate(address), table.focus()]);
}
