import { fileURLToPath } from 'node:url';
import type { Contract } from './contract.ts';
import { exportsContract } from './exports.ts';
import { openApiContract } from './openapi.ts';
import { schemaContract } from './schema.ts';

export const BASELINES = fileURLToPath(new URL('../../baselines/', import.meta.url));

export const CONTRACTS: readonly Contract[] = [schemaContract, openApiContract, exportsContract];
