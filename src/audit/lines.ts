import { encodingOf } from '../platform/text.ts';

/** Far above any real line. It keeps a file with no line ends from filling the memory. */
const MAX_LINE_LENGTH = 4 * 1024 * 1024;

/** Files that were joined can have a byte-order mark on any line. */
const PADDING = ' \t\r\ufeff';

export interface Line {
  /** Counts from 1, blank lines included, as an editor does. */
  readonly number: number;
  readonly text: string;
}

/** The lines of a file as people save it, less the blank ones. They come a chunk's worth at a time. */
export async function* linesOf(
  chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
): AsyncGenerator<Line[]> {
  let number = 0;
  let rest = '';

  const toLines = (texts: string[]): Line[] =>
    texts
      .map((text) => ({ number: ++number, text: trimmed(text) }))
      .filter(({ text }) => text !== '');

  for await (const text of decoded(chunks)) {
    const texts = (rest + text).split('\n');
    rest = texts.pop() ?? '';
    yield toLines(texts);
    if (rest.length <= MAX_LINE_LENGTH) continue;

    // No JSON ends so, and so nobody takes what was read for the whole file.
    rest = `${rest.slice(0, 100)}…`;
    break;
  }
  yield toLines([rest]);
}

function trimmed(text: string): string {
  let [start, end] = [0, text.length];
  while (start < end && PADDING.includes(text.charAt(start))) start += 1;
  while (start < end && PADDING.includes(text.charAt(end - 1))) end -= 1;
  return text.slice(start, end);
}

async function* decoded(
  chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let start = Buffer.alloc(0);

  for await (const chunk of chunks) {
    if (decoder) {
      yield decoder.decode(chunk, { stream: true });
      continue;
    }
    start = Buffer.concat([start, chunk]);
    if (start.length < 2) continue;
    decoder = new TextDecoder(encodingOf(start));
    yield decoder.decode(start, { stream: true });
  }
  yield decoder ? decoder.decode() : start.toString();
}
