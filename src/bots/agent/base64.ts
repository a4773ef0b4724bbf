/** Without `Buffer`, so that the bots also run in a browser. */
export function signedBytesOf(base64: string): Int8Array {
  return Int8Array.from(atob(base64), (character) => character.charCodeAt(0));
}
