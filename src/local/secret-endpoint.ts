import { randomBytes, randomUUID } from 'node:crypto';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { type Server, createServer } from 'node:http';
import { join } from 'node:path';
import { readBody } from './listening.ts';

export function secretFile(dataDir: string): string {
  return join(dataDir, 'signing-secret');
}

/**
 * Stands in for Secrets Manager, with a file that is made on the first start. It gives the secret only
 * to a caller that knows its id, since every user of this machine can reach loopback.
 */
export function secretEndpoint(dataDir: string): { server: Server; secretId: string } {
  const file = secretFile(dataDir);
  if (!existsSync(file)) {
    writeFileSync(`${file}.new`, `${randomBytes(32).toString('hex')}\n`, {
      mode: 0o600,
      flush: true,
    });
    renameSync(`${file}.new`, file);
  }
  const answer = JSON.stringify({ SecretString: readFileSync(file, 'utf8') });
  const secretId = randomUUID();

  const server = createServer((request, response) => {
    readBody(request, 1000).then(
      (body) => {
        const isKnown = body?.includes(secretId) ?? false;
        response.writeHead(isKnown ? 200 : 400, { 'content-type': 'application/x-amz-json-1.1' });
        response.end(isKnown ? answer : '{}');
      },
      () => response.destroy(),
    );
  });
  return { server, secretId };
}
