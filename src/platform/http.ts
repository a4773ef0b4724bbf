/** A whole request, as any transport can hand it over. */
export interface HttpRequest {
  readonly method: string;
  /** Still percent-encoded. */
  readonly path: string;
  /** With names in lower case. */
  readonly headers: Readonly<Record<string, string | undefined>>;
  readonly search: string;
  readonly body: Uint8Array;
  readonly subscriptionUrl: string;
}

export interface HttpResponse {
  readonly status: number;
  /** With names in lower case. Without `cache-control`, no cache may keep the answer. */
  readonly headers: Readonly<Record<string, string>>;
  readonly body: string | Uint8Array;
}
