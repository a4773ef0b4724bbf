import { readFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { sha256 } from '../platform/hashing.ts';
import { type HttpRequest, type HttpResponse, matchesIfNoneMatch } from '../platform/http.ts';
import { acceptsGzip } from './negotiation.ts';

const TYPES: Readonly<Record<string, string>> = {
  '.css': 'text/css; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain; charset=utf-8',
  '.webmanifest': 'application/manifest+json',
};

export class MissingAsset extends Error {
  constructor(name: string) {
    const remedy = /^(vendor|built)\//.test(name)
      ? 'In a checkout, run "node --import tsx scripts/assets.ts". Otherwise install or deploy again.'
      : 'Install or deploy again.';
    super(`The file assets/${name} is missing. ${remedy}`);
  }
}

/** One file of assets/, held in memory. */
export class Asset {
  private readonly etag: string;
  private gzipped: Promise<Buffer> | undefined;

  private constructor(
    private readonly type: string,
    private readonly bytes: Buffer,
  ) {
    // The ETag is weak, because the plain and the compressed form share it.
    this.etag = `W/"${sha256(bytes).slice(0, 32)}"`;
  }

  static async read(folder: URL, name: string, inserted?: () => string): Promise<Asset> {
    const type = TYPES[extname(name)];
    if (!type) throw new Error(`No content type is listed for assets/${name}.`);

    try {
      const bytes = await readFile(new URL(name, folder));
      if (!inserted) return new Asset(type, bytes);
      return new Asset(type, Buffer.from(String(bytes).replace('<!-- inserted -->', inserted)));
    } catch (error) {
      throw (error as NodeJS.ErrnoException).code === 'ENOENT' ? new MissingAsset(name) : error;
    }
  }

  async answer(
    request: HttpRequest,
    ownHeaders: HttpResponse['headers'] = {},
  ): Promise<HttpResponse> {
    // A file keeps its name from release to release, so a cache has to ask before each use.
    const headers = {
      etag: this.etag,
      'cache-control': 'no-cache',
      vary: 'Accept-Encoding',
      ...ownHeaders,
    };
    if (matchesIfNoneMatch(request.headers['if-none-match'], this.etag)) {
      return { status: 304, headers, body: '' };
    }

    const compress = acceptsGzip(request.headers['accept-encoding']);
    const body = compress ? await (this.gzipped ??= promisify(gzip)(this.bytes)) : this.bytes;
    return {
      status: 200,
      headers: {
        ...headers,
        'content-type': this.type,
        'content-length': String(body.length),
        ...(compress && { 'content-encoding': 'gzip' }),
      },
      body: request.method === 'HEAD' ? '' : body,
    };
  }
}
