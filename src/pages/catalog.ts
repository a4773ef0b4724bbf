import type { HttpRequest, HttpResponse } from '../platform/http.ts';
import { errorList } from './error-list.ts';
import { prefersHtml } from './negotiation.ts';

export interface Page {
  readonly path: string;
  /** A file name within assets/, as are those in `files`. */
  readonly html: string;
  /** Every file that the page loads. Only these and NOTICES are served under /assets/. */
  readonly files: readonly string[];
  /** For a page whose library adds style elements, and embeds images or fonts in its CSS. */
  readonly embeds?: true;
  readonly needsNoSocket?: true;
  /** For a page with a manifest, which lets it be put on a home screen. */
  readonly isInstallable?: true;
  /** HTML that takes the place of the comment `<!-- inserted -->`. */
  readonly inserted?: () => string;
  /** For a page that shares its path with an API: which requests are the page's. */
  readonly claims?: (request: HttpRequest) => boolean;
}

/** The licences of the libraries that the pages load. */
export const NOTICES = 'vendor/THIRD-PARTY-NOTICES.txt';

const VERIFIER = 'built/verifier.js';
const SERVICE_WORKER = 'built/service-worker.js';

/** A worker does not inherit its page's policy, so each has its own. */
export const WORKER_HEADERS: Partial<Record<string, HttpResponse['headers']>> = {
  [VERIFIER]: { 'content-security-policy': "default-src 'none'" },
  [SERVICE_WORKER]: {
    // The image is a notification's icon.
    'content-security-policy': "default-src 'none'; img-src 'self'",
    'service-worker-allowed': '/',
  },
};

const COMMON = ['header-fault.js', 'icon.svg', 'site.css'];

export const PAGES: readonly Page[] = [
  {
    path: '/',
    html: 'table/index.html',
    isInstallable: true,
    files: [
      'icon.svg',
      'built/table.css',
      'built/table.js',
      'table/icon-192.png',
      'table/icon-512.png',
      'table/manifest.webmanifest',
      SERVICE_WORKER,
      VERIFIER,
    ],
  },
  {
    path: '/verify',
    html: 'verify/index.html',
    needsNoSocket: true,
    files: ['icon.svg', 'built/verify.css', 'built/verify.js', VERIFIER],
  },
  {
    path: '/oauth/authorize',
    html: 'consent/index.html',
    files: ['icon.svg', 'built/consent.css', 'built/consent.js'],
  },
  {
    path: '/graphql',
    html: 'explorer/index.html',
    embeds: true,
    files: [
      ...COMMON,
      'explorer/answers.js',
      'explorer/blanks.js',
      'explorer/enum-index.js',
      'explorer/examples.js',
      'explorer/explorer.css',
      'explorer/explorer.js',
      'explorer/fetcher.js',
      'explorer/game-position.js',
      'explorer/guide.js',
      'explorer/live-feed.js',
      'explorer/live-panel.js',
      'explorer/post.js',
      'explorer/storage.js',
      'explorer/store.js',
      'explorer/subscription.js',
      'explorer/tabs.js',
      'vendor/graphiql/graphiql.min.css',
      'vendor/graphiql/graphiql.min.js',
      'vendor/graphql-ws/graphql-ws.min.js',
      'vendor/react/react.production.min.js',
      'vendor/react-dom/react-dom.production.min.js',
    ],
    claims: ({ headers, search }) =>
      prefersHtml(headers.accept) && !new URLSearchParams(search).has('query'),
  },
  {
    path: '/docs',
    html: 'reference/index.html',
    inserted: errorList,
    embeds: true,
    files: [
      ...COMMON,
      'reference/prefill.js',
      'reference/reference.css',
      'reference/reference.js',
      'vendor/swagger-ui-dist/swagger-ui-bundle.js',
      'vendor/swagger-ui-dist/swagger-ui.css',
    ],
  },
];
