import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, firefox } from 'playwright-core';

export const isFirefox = globalThis.BROWSER === 'firefox';

/** For a test that needs something that Firefox's remote control lacks. */
export const testInChromium = isFirefox ? () => undefined : test;

// Without these, Chromium calls its maker's servers as it starts.
const QUIET = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-gpu',
  '--disable-quic',
  '--disable-sync',
  '--no-first-run',
];

// Firefox cannot change these for one page, so all its pages are dark and still.
const PREFERENCES = {
  'layout.css.prefers-color-scheme.content-override': 0,
  'ui.prefersReducedMotion': 1,
  'dom.push.connection.enabled': false,
};

function find(variable, names) {
  const { [variable]: given, PATH = '' } = process.env;
  if (given) {
    if (existsSync(given)) return given;
    throw new Error(`${variable} is ${given}, and there is no such file.`);
  }

  const candidates = names.flatMap((name) => PATH.split(delimiter).map((dir) => join(dir, name)));
  const found = candidates.find((path) => existsSync(path));
  if (found) return found;
  throw new Error(
    `The browser tests need ${names[0]}. Install it (on Debian: apt-get install ${names[0]}), or set ${variable} to its path.`,
  );
}

function launch() {
  if (isFirefox) {
    const executablePath = find('CREW_FIREFOX', ['firefox-esr', 'firefox']);
    // This channel drives a stock Firefox, by WebDriver BiDi.
    return firefox.launch({
      channel: 'moz-firefox',
      executablePath,
      firefoxUserPrefs: PREFERENCES,
    });
  }
  const executablePath = find('CREW_CHROMIUM', ['chromium', 'chromium-browser', 'google-chrome']);
  return chromium.launch({ executablePath, args: QUIET });
}

/** One browser for all the tests of a file. Each page that it opens has a new profile. */
export function useBrowser() {
  let browser;
  beforeAll(async () => {
    browser = await launch();
  });
  afterEach(() => Promise.all(browser?.contexts().map((context) => context.close()) ?? []));
  afterAll(() => browser?.close());

  /** Gives the page, every origin that it calls, and every error that its console shows. */
  return async function open(url, options = {}) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, ...options });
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
