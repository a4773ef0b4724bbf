/** Enough to hide the way to the table, and well under what one partition takes in a second. */
const WRITES_AT_ONCE = 10;

export async function* inBatches<Item>(
  items: AsyncIterable<Item> | Iterable<Item>,
): AsyncGenerator<Item[]> {
  let batch: Item[] = [];
  for await (const item of items) {
    if (batch.push(item) < WRITES_AT_ONCE) continue;
    yield batch;
    batch = [];
  }
  if (batch.length > 0) yield batch;
}

/** Unlike `Promise.all`, it leaves no write under way when it fails. */
export async function allEnded<Result>(writes: readonly Promise<Result>[]): Promise<Result[]> {
  await Promise.allSettled(writes);
  return Promise.all(writes);
}
