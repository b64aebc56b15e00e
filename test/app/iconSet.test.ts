import { expect, test } from 'vitest';
import { gatherIcons } from '../../build/plugins/icons';
import { IconSet } from '../../src-main/app/icons/iconSet';

const entries = gatherIcons();
const icons = new IconSet(entries);
const found = (query) => icons.search(query).map(({ name }) => name);

test.each([
  ['rocket', 'rocket'],
  ['Rusty Key', 'key'],
  ['bananas', 'banana'],
  ['fire', 'fire'],
  ['fire engine', 'fire-engine'],
  ['violn', 'violin'],
  ['sciss', 'scissors'],
  ['🍕', 'pizza'],
])('a search for %s finds %s first', (query, name) => expect(found(query)[0]).toBe(name));

test('an icon is found by what it means as well as by its name', () => {
  expect(found('chemistry')).toContain('test-tube');
});

test('a search for nothing, or for nonsense, finds nothing', () => {
  expect(['', ' - ', 'qzxwv', '(*'].flatMap(found)).toEqual([]);
});

test('an icon may be named in any case, with spaces, or by its emoji however that was typed', () => {
  expect(icons.urlOf('Straight Ruler')).toBe(icons.urlOf('straight-ruler'));
  expect(new Set(['scissors', '\u2702', '\u2702\ufe0f'].map((name) => icons.urlOf(name))).size).toBe(1);
  expect(['constructor', '-', 'sciss'].map((name) => icons.urlOf(name))).toEqual([undefined, undefined, undefined]);
});

test('every name that a search can give has a picture', () => {
  expect(entries.length).toBeGreaterThan(1500);
  expect(entries.filter(({ name }) => !icons.urlOf(name)?.startsWith('data:image/svg+xml'))).toEqual([]);
});
