import type { HttpRequest, HttpResponse } from '../platform/http.ts';
import { Asset, MissingAsset } from './asset.ts';
import { NOTICES, type Page, WORKER_HEADERS } from './catalog.ts';
import { contentSecurityPolicy } from './policy.ts';

/** Serves the listed pages and their files. Each file is read once, when it is first needed. */
export class Site {
  private readonly namesByPath: ReadonlyMap<string, string>;
  private readonly assets = new Map<string, Asset>();

  constructor(
    private readonly pages: readonly Page[],
    private readonly folder: URL,
  ) {
    const names = [...pages.flatMap(({ files }) => files), NOTICES];
    this.namesByPath = new Map(names.map((name) => [`/assets/${name}`, name]));
  }

  async serve(request: HttpRequest): Promise<HttpResponse | null> {
    // People often type a page's address with a slash at its end.
    const typed = request.path.replace(/(?<=[^/])\/+$/, '');
    const page = this.pages.find(({ path }) => path === typed);
    const name = this.namesByPath.get(request.path);

    try {
      if (page && (page.claims?.(request) ?? true)) return await this.show(page, request);
      if (!name) return null;

      return await (await this.asset(name)).answer(request, WORKER_HEADERS[name]);
    } catch (error) {
      if (!(error instanceof MissingAsset)) throw error;

      const headers = { 'content-type': 'text/plain; charset=utf-8' };
      return { status: 500, headers, body: request.method === 'HEAD' ? '' : `${error.message}\n` };
    }
  }

  private async show(page: Page, request: HttpRequest): Promise<HttpResponse> {
    // Fail now if a file is missing. The page would otherwise be blank, with no error to explain
    // it.
    for (const name of page.files) await this.asset(name);

    const html = await this.asset(page.html, page.inserted);
    return html.answer(request, {
      'content-security-policy': contentSecurityPolicy(page, request.subscriptionUrl),
      'referrer-policy': 'no-referrer',
      ...(page.claims && { vary: 'Accept, Accept-Encoding' }),
    });
  }

  private async asset(name: string, inserted?: Page['inserted']): Promise<Asset> {
    const asset = this.assets.get(name) ?? (await Asset.read(this.folder, name, inserted));
    this.assets.set(name, asset);
    return asset;
  }
}
