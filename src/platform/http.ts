/** A whole request, as any transport can hand it over. */
export interface HttpRequest {
  readonly method: string;
  /** Still percent-encoded. */
  readonly path: string;
  /** With names in lower case. */
  readonly headers: Readonly<Record<string, string | undefined>>;
  readonly search: string;
  readonly body: Uint8Array;
  readonly subscriptionUrl: string;
}

export interface HttpResponse {
  readonly status: number;
  /** With names in lower case. Without `cache-control`, no cache may keep the answer. */
  readonly headers: Readonly<Record<string, string>>;
  readonly body: string | Uint8Array;
}

/** Whether `If-None-Match` names this ETag. */
export function holdsAlready(ifNoneMatch: string | undefined, etag: string): boolean {
  const [own] = tagsIn(etag);
  return tagsIn(ifNoneMatch).some((tag) => tag === '*' || tag === own);
}

/** Without their marks: a proxy that compresses makes a tag weak, and a shell eats its quotes. */
export function tagsIn(header = ''): string[] {
  return header
    .split(',')
    .map((tag) => tag.trim().replace(/^W\//, '').replaceAll('"', ''))
    .filter((tag) => tag !== '');
}
