import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CopyButton } from '../../parts/copy-button.tsx';
import { wholeLink } from '../../routes.ts';

export function ShareLink({ label, hash }: { label: string; hash: string }): JSX.Element {
  const url = wholeLink(hash);
  const [firstUrl] = useState(url);

  function share(): void {
    // It rejects if the player changes their mind.
    navigator.share({ url }).catch(() => undefined);
  }

  return (
    <>
      <div class="row end">
        <label class="field">
          {label}
          <input
            readOnly
            value={url}
            onFocus={({ currentTarget }) => {
              currentTarget.select();
            }}
          />
        </label>
        <CopyButton text={url} />
        {'share' in navigator && <button onClick={share}>Share</button>}
      </div>
      <p role="status">
        {url !== firstUrl && <b>This link is new. The old one no longer works.</b>}
      </p>
    </>
  );
}
