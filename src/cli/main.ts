#!/usr/bin/env node
import { StartupError } from '../local/startup-error.ts';
import { audit } from './audit.ts';
import { serve } from './serve.ts';

const USAGE = `Usage: crew COMMAND

  serve                  Run the service on this machine.
  audit [GAME_ID...]     Check the chain, openings and deals of stored games, by default all.
        [--table NAME]   Read this DynamoDB table, with your AWS settings, not the data folder.

Settings: HOST (127.0.0.1), PORT (4000), CREW_SOCKET_PORT (PORT), CREW_DATA_DIR (.crew-data).
Exit status: 0 if all is well, 1 if a game is faulty, 2 if the command could not run.`;

const COMMANDS = new Map([
  ['serve', serve],
  ['audit', audit],
]);

async function main([name = '', ...args]: string[]): Promise<number> {
  if ([name, ...args].some((word) => word === '--help' || word === '-h')) {
    console.log(USAGE);
    return 0;
  }

  const command = COMMANDS.get(name);
  if (!command) {
    console.error(name === '' ? USAGE : `There is no command "${name}".\n\n${USAGE}`);
    return 2;
  }

  try {
    return await command(args);
  } catch (error) {
    console.error(isUsersToMend(error) ? error.message : error);
    return 2;
  }
}

function isUsersToMend(error: unknown): error is Error {
  if (error instanceof StartupError) return true;
  return (error as NodeJS.ErrnoException).code?.startsWith('ERR_PARSE_ARGS') ?? false;
}

process.exitCode = await main(process.argv.slice(2));
