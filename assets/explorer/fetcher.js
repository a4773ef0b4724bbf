/* global fetch, GraphiQL, Headers */

import { complaintAboutBlanks } from './blanks.js';
import { exampleNamed } from './examples.js';

export const SCHEMA_QUERY = 'ExplorerSchema';

/** What GraphiQL calls to run an operation: subscriptions go to the feed, and the rest over HTTP. */
export function createFetcher(blanks, feed) {
  return async (request, { headers = {} } = {}) => {
    // The schema needs no token, and a wrong one in the open tab would have it refused.
    if (request.operationName === SCHEMA_QUERY) return post(request);

    const { type, name } = operationOf(request);
    const named = { ...request, operationName: name };

    const complaint = complaintAboutBlanks(JSON.stringify([request.variables, headers]));
    if (complaint && exampleNamed(name)) return { errors: [{ message: complaint }] };

    if (type === 'subscription') {
      const { data, errors } = await post({ query: '{ subscriptionUrl }' });
      if (!data) return { errors };
      return feed.open(data.subscriptionUrl, new Headers(headers).get('authorization'), named);
    }

    const result = await post(named, headers);
    blanks.learn(name, result.data);
    return result;
  };
}

/** For a moment after a change of tab, GraphiQL still gives the name of the operation before. */
function operationOf({ query, operationName }) {
  const { parse, getOperationAST } = GraphiQL.GraphQL;
  try {
    const document = parse(query);
    const operation = getOperationAST(document) ?? getOperationAST(document, operationName);
    return { type: operation.operation, name: operation.name?.value };
  } catch {
    // The server will say what is wrong with it.
    return { type: 'query', name: operationName };
  }
}

async function post(request, ownHeaders = {}) {
  const headers = new Headers({ accept: 'application/json', 'content-type': 'application/json' });
  for (const [name, value] of Object.entries(ownHeaders)) headers.set(name, value);

  try {
    const body = JSON.stringify(request);
    return await (await fetch('/graphql', { method: 'POST', headers, body })).json();
  } catch (error) {
    return { errors: [{ message: `The service did not answer: ${error.message}` }] };
  }
}
