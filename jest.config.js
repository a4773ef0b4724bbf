import process from 'node:process';

// As on Lambda. It also spares graphql a check of every value that costs a seventh of a run.
process.env.NODE_ENV = 'production';
// For the workers, which would spend a tenth of their time collecting young garbage.
process.env.NODE_OPTIONS ??= '--max-semi-space-size=64';

export default {
  roots: ['<rootDir>/test', '<rootDir>/bench'],
  testMatch: ['**/*.test.ts'],
  // These need programs besides Node, so each has a command of its own.
  testPathIgnorePatterns: ['<rootDir>/test/(browser|outside|package|stack)/'],
  transform: {
    '\\.[jt]s$': ['@swc/jest', { jsc: { parser: { syntax: 'typescript' }, target: 'es2022' } }],
  },
  // The packages that are transformed are ES modules only, and jest runs CommonJS.
  moduleNameMapper: {
    '^canonicalize$': '<rootDir>/node_modules/canonicalize/lib/canonicalize.js',
    '^crew-api/(bots|client|engine)$': '<rootDir>/src/$1/index.ts',
  },
  transformIgnorePatterns: [
    '/node_modules/(?!(@exodus/bytes|canonicalize|jose|oauth4webapi|web-push|https-proxy-agent|agent-base|proxy-agent-negotiate)/)',
  ],
  setupFiles: ['<rootDir>/test/support/only-node.cjs'],
  testEnvironment: '<rootDir>/test/support/environment.cjs',
  testSequencer: '<rootDir>/test/support/slowest-first.cjs',
  maxWorkers: 2,
  // Node takes about a second for each GB of heap to exit, and a worker's heap holds the garbage of
  // many test files. After jest's own 500 ms, a worker with nothing open would be called a leak.
  workerGracefulExitTimeout: 15_000,
  // No test waits for time to pass: this only ends one that hangs.
  testTimeout: 300_000,
};
