/** 128 bits in hex. `crypto.randomUUID` is not used, since a page served over HTTP lacks it. */
export function randomHex(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
