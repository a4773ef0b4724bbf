/* global addEventListener, document, location, MutationObserver, SwaggerUIBundle */

const root = document.getElementById('reference');

SwaggerUIBundle({
  domNode: root,
  url: '/openapi.json',
  // The badge would send the document's address to an outside validator.
  validatorUrl: null,
  deepLinking: true,
  tryItOutEnabled: true,
  defaultModelsExpandDepth: 0,
  plugins: [leaveCodesAlone],
});

/** Swagger UI's own links begin with #/. It would take any other for one of them, and rewrite it. */
function leaveCodesAlone() {
  const parseDeepLinkHash = (parse) => (hash) => (hash.startsWith('#/') ? parse(hash) : undefined);
  return { statePlugins: { layout: { wrapActions: { parseDeepLinkHash } } } };
}

/** A problem document's `type` is a link like /docs#ILLEGAL_MOVE, which means that code's row. */
function showLinkedCode() {
  const cells = [...root.querySelectorAll('.info td:first-child')];
  const linked = cells.find((cell) => `#${cell.textContent}` === location.hash);

  for (const cell of cells) cell.parentElement.classList.toggle('linked', cell === linked);
  linked?.scrollIntoView({ block: 'center' });
}

// The table is drawn some time after the document has been fetched.
new MutationObserver((_changes, observer) => {
  if (!root.querySelector('.info table')) return;
  observer.disconnect();
  showLinkedCode();
}).observe(root, { childList: true, subtree: true });

addEventListener('hashchange', showLinkedCode);
