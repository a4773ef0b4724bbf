/* global sessionStorage */

const PREFIX = 'crew-explorer:';
const EDITORS = ['query', 'variables', 'headers'];

/** The tabs hold tokens, so they are kept over a reload, and no longer than the browser's tab. */
export class ExplorerStorage {
  discarded = false;

  get length() {
    return ownKeys().length;
  }

  getItem(key) {
    // GraphiQL saves its editors apart from its tabs, and adds a tab if it finds the two differing.
    const editor = EDITORS.find((name) => key === `graphiql:${name}`);
    if (!editor) return sessionStorage.getItem(PREFIX + key);

    const saved = JSON.parse(this.getItem('graphiql:tabState'));
    return saved?.tabs[saved.activeTabIndex]?.[editor] ?? null;
  }

  setItem(key, value) {
    if (!this.discarded) sessionStorage.setItem(PREFIX + key, value);
  }

  removeItem(key) {
    sessionStorage.removeItem(PREFIX + key);
  }

  clear() {
    for (const key of ownKeys()) sessionStorage.removeItem(key);
  }

  /** Clears for good: GraphiQL saves with a delay, and would otherwise put its tabs back. */
  discard() {
    this.discarded = true;
    this.clear();
  }
}

function ownKeys() {
  return Object.keys(sessionStorage).filter((key) => key.startsWith(PREFIX));
}
