/** True for a browser's Accept header. A tie, as from a client that takes anything, goes to JSON. */
export function prefersHtml(accept: string | undefined): boolean {
  const weightOf = weights(accept);
  const json = ['application/json', 'application/graphql-response+json'].map((type) =>
    weightOf(type, 'application/*', '*/*'),
  );
  return weightOf('text/html', 'text/*', '*/*') > Math.max(...json);
}

export function acceptsGzip(acceptEncoding: string | undefined): boolean {
  return weights(acceptEncoding)('gzip', '*') > 0;
}

/** Whether If-None-Match names this ETag. The comparison is the weak one, which ignores `W/`. */
export function holdsAlready(ifNoneMatch: string | undefined, etag: string): boolean {
  const opaque = (tag: string): string => tag.trim().replace(/^W\//, '');
  const held = (ifNoneMatch ?? '').split(',').map(opaque);
  return held.includes('*') || held.includes(opaque(etag));
}

/** Reads a list like `a, b;q=0.5`. Of the names then asked for, the first that is listed counts. */
function weights(header = ''): (...names: string[]) => number {
  const listed = new Map<string, number>();

  for (const item of header.toLowerCase().split(',')) {
    const [name = '', ...parameters] = item.split(';').map((part) => part.trim());
    const weight = parameters.find((parameter) => parameter.startsWith('q='))?.slice(2) ?? 1;
    listed.set(name, Number(weight) || 0);
  }

  return (...names) => names.map((name) => listed.get(name)).find((q) => q !== undefined) ?? 0;
}
