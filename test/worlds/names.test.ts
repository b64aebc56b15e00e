import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { STOCK_REPLIES } from '../../src-main/engine/adventure/language/stockReplies';
import { STOCK_VERBS } from '../../src-main/engine/adventure/language/verbTable';
import * as art from '../../src-main/engine/adventure/model/artNames';

const PAGE = 'docs/names.md';

const list = (names) => names.map((name) => `\`${name}\``).join(', ');
const table = (heads, rows) => [heads, ['---', '---'], ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n');
const verbs = STOCK_VERBS.filter(({ outOfWorld }) => !outOfWorld).toSorted((a, b) => a.id.localeCompare(b.id, 'en'));
const waysToSay = ({ words = '', phrases = [] }) => [...words.split(' '), ...phrases].filter(Boolean).join(', ');

const page = `# Names

All that a [world](worlds.md) can ask for by name. This page is written from the source, by \`UPDATE=1 npm test -- names\`.

## Picture names

${table(
  ['For', 'Names'],
  [
    ["A room's `setting`", list(art.SETTINGS.toSorted())],
    ['Its `light`', list(art.LIGHTS.toSorted())],
    ["Its `props`, and a fixed thing's `art`", list(art.PROPS.toSorted())],
    ['The `art` of a thing that is carried', list(art.ICONS.toSorted())],
    ["A character's `art`", list(art.FIGURES.toSorted())],
    ['`endingArt`', list(art.ENDING_SCENES.toSorted())],
  ],
)}

## Stock verbs

A trigger or a reply may use any of a verb's words, and answers to them all. X and Y stand for nouns, and a slash for a choice.

${table(
  ['Id', 'Words'],
  verbs.map((verb) => [list([verb.id]), waysToSay(verb)]),
)}

## Stock replies

${table(
  ['Id', 'Sentence'],
  Object.entries(STOCK_REPLIES).map(([id, sentence]) => [list([id]), sentence.replaceAll('\n', ' ')]),
)}
`;

test('the manual lists every picture, verb and reply. UPDATE=1 rewrites its page', () => {
  if (process.env.UPDATE) writeFileSync(PAGE, page);
  expect(readFileSync(PAGE, 'utf8')).toBe(page);
});
