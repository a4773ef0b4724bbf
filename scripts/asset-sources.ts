import { fileURLToPath } from 'node:url';
import type { BuildOptions } from 'esbuild';
import { nodeStandIns } from './node-stand-ins.ts';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

export const NOTICES = 'THIRD-PARTY-NOTICES.txt';

/** The browser builds that the pages load, with their own licence files. */
export const FILES_BY_PACKAGE = {
  graphiql: ['graphiql.min.js', 'graphiql.min.css', 'LICENSE'],
  'graphql-ws': ['umd/graphql-ws.min.js', 'LICENSE.md'],
  react: ['umd/react.production.min.js', 'LICENSE'],
  'react-dom': ['umd/react-dom.production.min.js', 'LICENSE'],
  'swagger-ui-dist': [
    'swagger-ui-bundle.js',
    'swagger-ui.css',
    'swagger-ui-bundle.js.LICENSE.txt',
    'LICENSE',
    'NOTICE',
  ],
};

export const WEB_TABLE = {
  absWorkingDir: ROOT,
  entryPoints: {
    table: 'src/web/main.tsx',
    consent: 'src/web/consent/main.tsx',
    verify: 'src/web/verify/main.tsx',
  },
  outdir: 'assets/built',
  bundle: true,
  minify: true,
  format: 'esm',
  target: 'es2022',
  banner: { js: `/*! The licences of the libraries in this file: /assets/vendor/${NOTICES} */` },
  logLevel: 'warning',
} satisfies BuildOptions;

/** A classic script, since not every browser takes a module as a service worker. */
export const SERVICE_WORKER = {
  ...WEB_TABLE,
  entryPoints: { 'service-worker': 'src/web/notices/service-worker/service-worker.ts' },
  format: 'iife',
  banner: {},
} satisfies BuildOptions;

/** The code of `crew verify`, as a worker. */
export const VERIFIER = {
  ...WEB_TABLE,
  entryPoints: { verifier: 'src/browser-verifier/worker.ts' },
  format: 'iife',
  inject: ['src/browser-verifier/node-stand-ins/buffer.ts'],
  metafile: true,
  plugins: [nodeStandIns(ROOT)],
} satisfies BuildOptions;
