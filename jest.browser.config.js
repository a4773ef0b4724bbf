import config from './jest.config.js';

const { testTimeout, maxWorkers, workerGracefulExitTimeout, testSequencer, ...shared } = config;

function project(browser, folder) {
  return {
    ...shared,
    displayName: browser,
    globals: { BROWSER: browser },
    testMatch: [`<rootDir>/${folder}/**/*.test.ts`],
    testPathIgnorePatterns: [],
    setupFiles: [],
  };
}

export default {
  testTimeout,
  maxWorkers,
  workerGracefulExitTimeout,
  testSequencer,
  projects: [project('chromium', 'test/browser'), project('firefox', 'test/browser/table')],
};
