import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

// Without these, Chromium calls its maker's servers as it starts.
const QUIET = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-gpu',
  '--disable-quic',
  '--disable-sync',
  '--no-first-run',
];

function findChromium() {
  const { CREW_CHROMIUM, PATH = '' } = process.env;
  if (CREW_CHROMIUM) {
    if (existsSync(CREW_CHROMIUM)) return CREW_CHROMIUM;
    throw new Error(`CREW_CHROMIUM is ${CREW_CHROMIUM}, and there is no such file.`);
  }

  const candidates = NAMES.flatMap((name) => PATH.split(delimiter).map((dir) => join(dir, name)));
  const found = candidates.find((path) => existsSync(path));
  if (found) return found;
  throw new Error(
    'The browser tests need Chromium. Install it (on Debian: apt-get install chromium), or set CREW_CHROMIUM to its path.',
  );
}

/** One Chromium for all the tests of a file. Each page that it opens has a new profile. */
export function useChromium() {
  let browser;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: findChromium(), args: QUIET });
  });
  afterEach(() => Promise.all(browser?.contexts().map((context) => context.close()) ?? []));
  afterAll(() => browser?.close());

  /** Gives the page, every origin that it calls, and every error that its console shows. */
  return async function open(url) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    const origins = new Set();
    const complaints = [];

    const called = (address) => {
      if (!address.startsWith('data:')) origins.add(new URL(address).origin);
    };
    page.on('request', (request) => called(request.url()));
    page.on('websocket', (socket) => called(socket.url()));
    page.on('pageerror', (error) => complaints.push(error.message));
    page.on('console', (message) => {
      if (message.type() === 'error') complaints.push(message.text());
    });

    await page.goto(String(url));
    return { page, origins, complaints };
  };
}
