import type { HttpRequest, HttpResponse } from '../platform/http.ts';

/** What a browser is shown. Null if the request is not for a page or one of its files. */
export function servePage(request: HttpRequest): Promise<HttpResponse | null> {
  if (request.path !== '/healthz') return Promise.resolve(null);
  return Promise.resolve({ status: 200, headers: { 'content-type': 'text/plain' }, body: 'ok\n' });
}
