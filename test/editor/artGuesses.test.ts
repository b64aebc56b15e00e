import { expect, test } from 'vitest';
import { ICON_SYNONYMS, PROP_SYNONYMS } from '../../src-main/engine/adventure/loader/artByName';
import { FIGURES, ICONS, PROPS, SETTINGS } from '../../src-main/engine/adventure/model/artNames';
import {
  FIGURE_SYNONYMS,
  figureByName,
  SETTING_SYNONYMS,
  settingByName,
} from '../../src-main/engine/authoring/world/artGuesses';
import { matches } from '../../src-renderer/pickers/matches';
import { editing } from '../support/editor';

const kitchen = (more = '') =>
  editing(undefined, {
    'World.yaml': `format: 2\nid: w\ntitle: W\nrooms:\n  - { id: hall, name: Hall, art: { setting: kitchen } }\n${more}`,
    'Rooms.txt': 'hall: A hall.\n',
  });

/** The picture of a new thing after each step, which is a name or else whether it is fixed. */
function picturesAfter(steps, keys = {}) {
  const { edit } = kitchen();
  const path = ['things', 0];
  edit({ kind: 'add', section: 'things', name: 'new thing', keys: { in: 'hall', ...keys } });
  return steps.map((step) => {
    const changes = [{ path: [...path, 'fixed'], value: step || undefined }, { path: [...path, 'art'] }];
    const { snapshot } = edit(
      typeof step === 'string' ? { kind: 'rename', path, name: step } : { kind: 'change', label: '', changes },
    );
    const [{ picture, prop, icon }] = snapshot.world.things;
    return picture ?? (snapshot.world.data.things[0].fixed ? prop : icon);
  });
}

test.each([
  ['Beach', 'shore'],
  ['Dark Woods', 'forest'],
  ['Beach Path', 'shore'],
  ['School Kitchen', 'kitchen'],
  ['Edge of the Forest', 'forest'],
  ['Engine Room', 'engine-room'],
  ['Constructor', undefined],
])('a room called %s is drawn as %s', (name, setting) => expect(settingByName(name)).toBe(setting));

test.each([
  ['Captain Meg', 'captain'],
  ["the captain's cat", 'cat'],
  ['old woman', 'old-woman'],
  ['Mrs. Hill', 'woman'],
])('a character called %s is drawn as %s', (name, figure) => expect(figureByName(name)).toBe(figure));

test('a room beside a kitchen is no kitchen, and takes its setting from its name even once it is described', () => {
  const { edit, data } = kitchen();
  const { select } = edit({ kind: 'add-room', room: 0, direction: 'north' });
  expect(data().rooms[1].art.setting).toBe('chamber');
  edit({ kind: 'describe', room: 1, text: 'Waves.' });
  edit({ kind: 'rename', path: select, name: 'Beach' });
  expect(data().rooms[1].art.setting).toBe('shore');
});

test("a thing's picture follows its name, and a fixed thing always has one", () => {
  expect(picturesAfter(['silver key', 'old violin', 'ruler', 'great lamp', true, false, 'zib', true, 'piano'])).toEqual(
    [
      'silver-key',
      'icon:violin',
      'icon:straight-ruler',
      'lantern',
      'lamp',
      'lantern',
      'bundle',
      'icon:red-question-mark',
      'piano',
    ],
  );
});

test.each([
  ['old chest', {}, { fixed: true, container: true, open: false, art: 'chest', here: 'There is an old chest here.' }],
  ['shelves', {}, { fixed: true, art: 'shelves', here: 'There are shelves here.' }],
  ['torch', {}, { light: true, art: 'flashlight' }],
  ['chest of gold', {}, {}],
  ['chest', { in: 'bag' }, {}],
  ['chest', { edible: true }, {}],
])('a new thing that is named %s, having %j, becomes %j', (name, keys, traits) => {
  const { edit, data } = kitchen();
  edit({ kind: 'add', section: 'things', name: 'new thing', keys: { in: 'hall', ...keys } });
  const [before] = data().things;
  edit({ kind: 'rename', path: ['things', 0], name });
  expect(data().things).toEqual([{ ...before, id: expect.any(String), name, ...traits }]);
});

test('a picture that the author chose, or did without, outlasts a new name', () => {
  expect(picturesAfter(['violin'], { icon: 'pizza' })).toEqual(['icon:pizza']);
  const { edit, data } = kitchen('things:\n  - { id: smell, name: smell, in: hall, fixed: true, text: Phew. }\n');
  edit({ kind: 'rename', path: ['things', 0], name: 'stink' });
  expect(data().things).toEqual([{ id: 'stink', name: 'stink', in: 'hall', fixed: true, text: 'Phew.' }]);
});

test('a search finds a drawing by a synonym, or by the end of its name', () => {
  expect(SETTINGS.filter((setting) => matches('beach', setting, SETTING_SYNONYMS))).toEqual(['shore']);
  expect(PROPS.filter((prop) => matches('boards', prop, PROP_SYNONYMS))).toContain('whiteboard');
});

test('no synonym is hidden by a name or another synonym', () => {
  const tables = [
    [SETTINGS, SETTING_SYNONYMS],
    [FIGURES, FIGURE_SYNONYMS],
    [ICONS, ICON_SYNONYMS],
    [PROPS, PROP_SYNONYMS],
  ];
  for (const [names, synonyms] of tables) {
    const words = [...names, ...Object.values(synonyms).join(' ').split(' ')];
    expect(words.filter((word, at) => words.indexOf(word) !== at)).toEqual([]);
  }
});
