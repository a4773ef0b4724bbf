import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parse, validate } from 'graphql';
import { SCHEMA } from '../../harness/documents.ts';
import { ROOT } from '../../harness/folders.ts';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');

test.each(['api', 'slow-play', 'bots', 'statistics', 'contests'])(
  'the operations of docs/%s.md fit the schema',
  (page) => {
    const [, operations] = /```graphql\n([^`]+)```/.exec(read(`docs/${page}.md`));

    expect(validate(SCHEMA, parse(operations))).toEqual([]);
  },
);

test('every snippet of the guide is a region of an example, to the letter', () => {
  const guide = read('docs/write-a-client.md');
  const snippets = [...guide.matchAll(/<!-- (\S+)#(\w+) -->\n\n```\w+\n([^]*?)```/g)];

  expect(guide.match(/^```\w/gm)).toHaveLength(snippets.length);
  for (const [, file, region, code] of snippets) {
    expect(new RegExp(`region ${region}\\n([^]*?\\n).*endregion`).exec(read(file))[1]).toBe(code);
  }
});

test('every link between pages leads to a page and a heading that exist', () => {
  const pages = ['README.md', ...readdirSync(join(ROOT, 'docs')).map((name) => `docs/${name}`)];
  const anchorsOf = (page) =>
    [...read(page).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );

  const broken = pages.flatMap((page) =>
    [...read(page).matchAll(/\]\(([\w./-]*)(?:#([\w-]+))?\)/g)].flatMap(([link, file, anchor]) => {
      const target = file ? join(dirname(page), file) : page;
      const holds =
        existsSync(join(ROOT, target)) && (!anchor || anchorsOf(target).includes(anchor));
      return holds ? [] : [`${page}: ${link}`];
    }),
  );

  expect(broken).toEqual([]);
});

test.each(['architecture', 'contributing'])('every path that docs/%s.md names exists', (page) => {
  const paths = read(`docs/${page}.md`).match(
    /(?<=`)(src|test|infra|harness|scripts)\/[^`]*(?=`)/g,
  );

  expect(paths.filter((path) => !existsSync(join(ROOT, path)))).toEqual([]);
});
