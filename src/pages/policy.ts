import type { Page } from './catalog.ts';

/** Lets a page run our own scripts only, and talk to nothing but this service and its socket. */
export function contentSecurityPolicy(
  { embeds, isInstallable, needsNoSocket }: Page,
  subscriptionUrl: string | null,
): string {
  return [
    "default-src 'none'",
    "script-src 'self'",
    ...(embeds
      ? ["style-src 'self' 'unsafe-inline'", "img-src 'self' data:", 'font-src data:']
      : ["style-src 'self'", "img-src 'self'"]),
    ['connect-src', "'self'", ...(needsNoSocket ? [] : socketSources(subscriptionUrl))].join(' '),
    ...(isInstallable ? ["manifest-src 'self'"] : []),
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; ');
}

/** Locally the socket's address comes from the request's Host header, so it can be any text. */
function socketSources(subscriptionUrl: string | null): string[] {
  if (subscriptionUrl === null || !URL.canParse(subscriptionUrl)) return [];
  const { protocol, hostname, port } = new URL(subscriptionUrl);

  // A policy has no way to spell other hosts, such as an IPv6 address.
  const host = /^[a-z0-9.-]+$/.test(hostname) ? hostname : '*';
  return [`${protocol}//${host}${port && `:${port}`}`];
}
