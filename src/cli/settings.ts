import { resolve } from 'node:path';
import { type Policy, PolicyError, parsePolicy } from '../lambda/policy.ts';
import { LOOPBACK } from '../local/listening.ts';
import type { RuntimeOptions } from '../local/runtime.ts';
import { StartupError } from '../local/startup-error.ts';

export function dataDirSetting(): string {
  return resolve(setting('CREW_DATA_DIR') ?? '.crew-data');
}

export function runtimeSettings(): RuntimeOptions {
  return {
    host: setting('HOST') ?? LOOPBACK,
    port: portSetting('PORT') ?? 4000,
    socketPort: portSetting('CREW_SOCKET_PORT'),
    dataDir: dataDirSetting(),
    policy: policySettings(),
    webhooksToLoopback: switchSetting('CREW_WEBHOOKS_TO_LOOPBACK'),
  };
}

function policySettings(): Policy {
  try {
    return parsePolicy(process.env);
  } catch (error) {
    throw error instanceof PolicyError ? new StartupError(error.message) : error;
  }
}

/** A variable that is set and blank counts as not set. */
function setting(name: string): string | undefined {
  const value = process.env[name]?.trim();
  return value === '' ? undefined : value;
}

function portSetting(name: string): number | undefined {
  const text = setting(name);
  if (text === undefined) return undefined;

  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new StartupError(`${name} must be a number from 0 to 65535, not "${text}".`);
}

function switchSetting(name: string): boolean {
  const text = setting(name) ?? 'off';
  if (/^(on|true|1)$/i.test(text)) return true;
  if (/^(off|false|0)$/i.test(text)) return false;
  throw new StartupError(`${name} must be on or off, not "${text}".`);
}
