// Runs the engine's rule tests for Stryker, inside its worker. They are synchronous and use only
// `describe`, `test` and `expect`. Starting Jest for each of thousands of mutants would take far
// longer than the tests themselves.

import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { performance } from 'node:perf_hooks';
import { cwd } from 'node:process';
import { compileFunction } from 'node:vm';
import { PluginKind, declareClassPlugin } from '@stryker-mutator/api/plugin';
import {
  DryRunStatus,
  TestStatus,
  determineHitLimitReached,
  toMutantRunResult,
} from '@stryker-mutator/api/test-runner';
import { build } from 'esbuild';
import { expect } from 'expect';

const FOLDER = './test/engine';
const TOO_SLOW = ['properties.test.ts', 'deep-sea/properties.test.ts', 'deep-sea/judges.test.ts'];

const require = createRequire(import.meta.url);

/** The mutated code reads here which mutant is active, and writes what each test covers. */
const shared = (globalThis.__stryker__ ??= {});

class RuleTestRunner {
  /** By file of tests, the number of the last run in which one of its tests failed. */
  lastKills = new Map();
  runs = 0;

  capabilities() {
    return { reloadEnvironment: true };
  }

  async init() {
    const files = readdirSync(FOLDER, { recursive: true }).filter(
      (file) => file.endsWith('.test.ts') && !TOO_SLOW.includes(file),
    );
    const contents = files.map(
      (file) => `describe('${file}', () => require('${FOLDER}/${file}'));`,
    );

    const { outputFiles } = await build({
      stdin: { contents: contents.join('\n'), resolveDir: cwd() },
      bundle: true,
      platform: 'node',
      external: ['fast-check'],
      write: false,
    });
    const source = `'use strict';${outputFiles[0].text}`;
    this.load = compileFunction(source, ['require', 'describe', 'test', 'expect']);
  }

  dryRun() {
    return { ...this.run({}), mutantCoverage: shared.mutantCoverage };
  }

  mutantRun({ activeMutant, testFilter, hitLimit }) {
    const result = this.run({ mutant: activeMutant.id, testFilter, hitLimit });
    return toMutantRunResult(determineHitLimitReached(shared.hitCount, hitLimit) ?? result);
  }

  /** Loads the engine anew, so that a mutant in a constant takes effect. Stops at a failure. */
  run({ mutant, testFilter, hitLimit }) {
    Object.assign(shared, {
      activeMutant: mutant,
      hitLimit,
      hitCount: hitLimit && 0,
      currentTestId: undefined,
      mutantCoverage: undefined,
    });

    let tests;
    try {
      tests = collectTests(this.load).filter(({ id }) => testFilter?.includes(id) ?? true);
    } catch (error) {
      return { status: DryRunStatus.Error, errorMessage: String(error) };
    }

    // Mutants come in the order of the source, so the file that killed one often kills the next.
    const lastKillOf = ({ file }) => this.lastKills.get(file) ?? 0;
    tests.sort((a, b) => lastKillOf(b) - lastKillOf(a));
    this.runs += 1;

    const results = [];
    for (const test of tests) {
      results.push(resultOf(test));
      if (results.at(-1).status !== TestStatus.Failed) continue;

      this.lastKills.set(test.file, this.runs);
      break;
    }
    return { status: DryRunStatus.Complete, tests: results };
  }
}

function collectTests(load) {
  const tests = [];
  const path = [];

  function describe(name, body) {
    path.push(name);
    body();
    path.pop();
  }

  function test(name, body) {
    tests.push({
      id: String(tests.length),
      file: path[0],
      name: [...path, name].join(' > '),
      body,
    });
  }

  test.each = (rows) => (name, body) => {
    for (const [index, row] of rows.entries()) {
      test(`${name} (row ${index + 1})`, () => (Array.isArray(row) ? body(...row) : body(row)));
    }
  };

  load(require, describe, test, expect);
  return tests;
}

function resultOf({ id, name, body }) {
  const began = performance.now();
  const ended = (fields) => ({ id, name, timeSpentMs: performance.now() - began, ...fields });
  shared.currentTestId = id;

  try {
    if (body() !== undefined) throw new Error('A rule test must be synchronous.');
    return ended({ status: TestStatus.Success });
  } catch (error) {
    return ended({ status: TestStatus.Failed, failureMessage: String(error) });
  }
}

export const strykerPlugins = [
  declareClassPlugin(PluginKind.TestRunner, 'rule-tests', RuleTestRunner),
];
