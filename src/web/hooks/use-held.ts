import { useLoaded } from './use-loaded.ts';
import { useReturns } from './use-returns.ts';

/** Takes a request that changes the value, and settles once the value has been read again. */
export type Changing = <Result>(request: Promise<Result>) => Promise<Result>;

/**
 * What the server holds. It is read again after every change, even a failed one, whose reply may
 * only have been lost.
 */
export function useHeld<Value>(
  load: () => Promise<Value>,
  inputs: readonly unknown[] = [],
): [value: Value | null, changing: Changing] {
  const [value, reload] = useLoaded(load, [useReturns(), ...inputs]);

  const changing: Changing = async (request) => {
    const result = await request.catch((error: unknown) => {
      void reload();
      throw error;
    });
    await reload();
    return result;
  };
  return [value, changing];
}
