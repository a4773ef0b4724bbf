const MAX_REMEMBERED = 1000;

/** Adds to a map that a long-lived client must not let grow for ever. The oldest key goes first. */
export function remember<Value>(map: Map<string, Value>, key: string, value: Value): void {
  map.set(key, value);

  const [oldest = ''] = map.keys();
  if (map.size > MAX_REMEMBERED) map.delete(oldest);
}
