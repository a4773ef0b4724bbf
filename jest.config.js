export default {
  roots: ['<rootDir>/test'],
  testMatch: ['**/*.test.ts'],
  // These need Chromium or the npm registry, so each has a command of its own.
  testPathIgnorePatterns: ['<rootDir>/test/browser/', '<rootDir>/test/package/'],
  transform: {
    '\\.[jt]s$': ['@swc/jest', { jsc: { parser: { syntax: 'typescript' }, target: 'es2022' } }],
  },
  // canonicalize and jose are ES modules only, and jest runs CommonJS.
  moduleNameMapper: {
    '^canonicalize$': '<rootDir>/node_modules/canonicalize/lib/canonicalize.js',
    '^crew-api/(client|engine)$': '<rootDir>/src/$1/index.ts',
  },
  transformIgnorePatterns: ['/node_modules/(?!(canonicalize|jose)/)'],
  maxWorkers: 2,
  // No test waits for time to pass: this only ends one that hangs.
  testTimeout: 120_000,
};
