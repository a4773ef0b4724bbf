/* global document, GraphiQL, React, ReactDOM */

import { Blanks } from './blanks.js';
import { EXAMPLES, tabOf } from './examples.js';
import { SCHEMA_QUERY, createFetcher } from './fetcher.js';
import { Guide } from './guide.js';
import { LiveFeed } from './live-feed.js';
import { LivePanel } from './live-panel.js';
import { ExplorerStorage } from './storage.js';

const { createElement: h } = React;

const storage = new ExplorerStorage();
const blanks = new Blanks(storage);
const feed = new LiveFeed();

const settings = {
  fetcher: createFetcher(blanks, feed),
  storage,
  shouldPersistHeaders: true,
  defaultTabs: EXAMPLES.map(tabOf),
  defaultQuery: '',
  defaultEditorToolsVisibility: 'variables',
  introspectionQueryName: SCHEMA_QUERY,
  schemaDescription: true,
};

ReactDOM.createRoot(document.getElementById('explorer')).render(
  h(
    GraphiQL,
    settings,
    h(GraphiQL.Footer, null, h(LivePanel, { feed }), h(Guide, { blanks, storage })),
  ),
);
