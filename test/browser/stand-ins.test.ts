// The verifier's primitives as they are bundled for a browser, against Node's own.

import { build } from 'esbuild';
import { ROOT } from '../../harness/folders.ts';
import { VERIFIER } from '../../scripts/asset-sources.ts';
import { commitmentTo, dealKey, labelledStream } from '../../src/log/fair-seed.ts';
import { isSignedBy, isWeakKey } from '../../src/platform/ed25519.ts';
import { sha256 } from '../../src/platform/hashing.ts';
import { useBrowser } from './browser.ts';

const open = useBrowser();

const bundleOf = (contents) =>
  build({
    ...VERIFIER,
    entryPoints: [],
    stdin: { contents, resolveDir: ROOT },
    globalName: 'bundled',
    write: false,
    logLevel: 'silent',
  });

async function pageWith(contents) {
  const { outputFiles } = await bundleOf(contents);
  const { page } = await open('about:blank');
  await page.addScriptTag({ content: outputFiles[0].text });
  return page;
}

test('signatures at the edges of Ed25519 are judged as OpenSSL judges them', async () => {
  const page = await pageWith(`
    export { edgeSignatures } from './test/browser/edge-signatures.ts';
    export { isSignedBy, isWeakKey } from './src/platform/ed25519.ts';
    export const bytesOf = (hex) => Buffer.from(hex, 'hex');
  `);

  const cases = await page.evaluate(`bundled.edgeSignatures().map((each) => ({
    ...each,
    isValid: bundled.isSignedBy(each.key, each.message, bundled.bytesOf(each.signature)),
    isWeak: bundled.isWeakKey(each.key),
  }))`);

  expect(cases).toEqual(
    cases.map((each) => ({
      ...each,
      isValid: isSignedBy(each.key, each.message, Buffer.from(each.signature, 'hex')),
      isWeak: isWeakKey(each.key),
    })),
  );
  // The cases tell the two equations apart, with keys that a game would accept.
  const usable = cases.filter(({ isWeak }) => !isWeak);
  expect(usable.filter((each) => each.withCofactor && !each.isValid).length).toBeGreaterThan(20);
  expect(usable.filter((each) => each.isValid).length).toBeGreaterThan(4);
});

test("hashes and shuffles are Node's, for any text", async () => {
  const page = await pageWith(`
    export * from './src/log/fair-seed.ts';
    export * from './src/platform/hashing.ts';
  `);
  const texts = JSON.stringify(['', 'é', '🚀', 'lone \ud800', '\ufeffmark', 'x'.repeat(1000)]);
  const run = `JSON.parse(${JSON.stringify(texts)}).map((text) => {
    const { sha256, commitmentTo, dealKey, labelledStream } = bundled;
    const seed = sha256(text);
    const next = labelledStream(dealKey(seed, [text, 'more']), text);
    return [seed, commitmentTo(seed), Array.from({ length: 40 }, () => next(1000))];
  })`;

  const inNode = new Function('bundled', `return ${run}`);

  expect(await page.evaluate(run)).toEqual(
    inNode({ sha256, commitmentTo, dealKey, labelledStream }),
  );
});

test('code that needs more of Node fails the build', async () => {
  await expect(
    bundleOf("export { signed } from './src/audit/signing/signatures.ts'"),
  ).rejects.toThrow('now uses node:crypto');
});
