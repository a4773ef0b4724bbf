import { join } from 'node:path';
import { ROOT } from '../asset-sources.ts';
import type { Contract } from './check.ts';
import { exportsContract } from './exports.ts';
import { routesContract } from './routes.ts';
import { schemaContract } from './schema.ts';

export const BASELINES = join(ROOT, 'baselines');
export const CHANGELOG = join(ROOT, 'CHANGELOG.md');

export const CONTRACTS: readonly Contract[] = [
  schemaContract,
  routesContract,
  exportsContract('client'),
  exportsContract('engine'),
  exportsContract('bots'),
];
