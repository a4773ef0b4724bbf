import type { HttpRequest, HttpResponse } from '../platform/http.ts';
import { PAGES } from './catalog.ts';
import { Site } from './site.ts';

// This folder is two levels up from the source, the built package and the Lambda bundle alike.
const site = new Site(PAGES, new URL('../../assets/', import.meta.url));

/** What a browser is shown. Null if the request is not for a page or one of its files. */
export async function servePage(request: HttpRequest): Promise<HttpResponse | null> {
  if (request.method !== 'GET' && request.method !== 'HEAD') return null;

  if (request.path === '/healthz') {
    return { status: 200, headers: { 'content-type': 'text/plain' }, body: 'ok\n' };
  }
  return site.serve(request);
}
