import { describe, expect, test } from 'vitest';
import { RECIPE_OUTLINES } from '../../src-main/engine/authoring/world/recipes';
import { changeId } from '../../src-main/engine/authoring/world/renaming';
import { WorkingCopy } from '../../src-main/engine/authoring/world/workingCopy';
import { plannerFor } from '../../src-main/engine/planners';
import { adventureOfData } from '../generators/worlds';
import { editing } from '../support/editor';

const TWO_ROOMS = {
  'World.yaml':
    'format: 2\nid: w\ntitle: W\nrooms:\n  - { id: hall, name: Hall, exits: { north: garden } }\n  - { id: garden, name: Garden, exits: { south: hall } }\n',
  'Rooms.txt': 'hall: A hall.\ngarden: A garden.\n',
};
const NORTH = { room: 0, direction: 'north' };
const WIN = { kind: 'recipe', recipe: 'win-by-arriving', answers: { room: 'garden' } };

function verdictOf({ document: { game } }) {
  return plannerFor(game).judge(game.start(1).state);
}

describe('the map', () => {
  test('a new room comes with its way back and its line in Rooms.txt', () => {
    const { edit, data, text } = editing(undefined, TWO_ROOMS);
    const { select, snapshot } = edit({ kind: 'add-room', room: 1, direction: 'up' });
    edit({ kind: 'rename', path: select, name: 'Tree House' });
    expect(
      data()
        .rooms.slice(1)
        .map(({ exits }) => exits),
    ).toEqual([{ south: 'hall', up: 'tree-house' }, { down: 'garden' }]);
    expect(snapshot.world.rooms[2].cell).toEqual({ floor: 1, x: 0, y: -1 });
    expect(text('Rooms.txt')).toMatch(/\ntree-house: .+\n$/);
  });

  test('the passages of a room that is moved turn to follow it', () => {
    const { edit, data } = editing(undefined, TWO_ROOMS);
    edit({ kind: 'move-room', room: 1, cell: { floor: 0, x: 1, y: 0 } });
    expect(data().rooms).toEqual([
      { id: 'hall', name: 'Hall', exits: { east: 'garden' } },
      { id: 'garden', name: 'Garden', exits: { west: 'hall' } },
    ]);
  });

  test.each([
    ['door', /north/],
    ['locked', /key/],
    ['secret', /lever/],
  ])('a passage that is made %s can be passed, and made plain again leaves nothing behind', (barrier, step) => {
    const { edit, editor, data } = editing(undefined, TWO_ROOMS);
    edit(WIN);
    const before = data();
    const { snapshot } = edit({ kind: 'set-barrier', ...NORTH, barrier });
    expect(snapshot.world.rooms.map(({ exits }) => exits[0].barrier)).toEqual([barrier, barrier]);
    expect(verdictOf(editor).plan.join()).toMatch(step);
    edit({ kind: 'set-barrier', ...NORTH, barrier: 'none' });
    expect(data()).toEqual(before);
  });
});

describe('recipes', () => {
  const answersFor = ({ questions }) =>
    Object.fromEntries(
      questions.map(({ key, asks, example }) => [key, example ?? (asks === 'exit' ? 'hall north' : 'hall')]),
    );
  const prizes = { chest: 'gold crown', trade: 'map', 'hiding-place': 'coin' };
  const puzzles = RECIPE_OUTLINES.filter(({ id, questions }) => id in prizes || questions[0].asks === 'exit');

  test.each(puzzles)('“$title” must be solved, can be, and draws no warning', (recipe) => {
    const { edit, editor } = editing(undefined, TWO_ROOMS);
    edit({ kind: 'recipe', recipe: recipe.id, answers: answersFor(recipe) });
    const prize = prizes[recipe.id];
    edit(prize ? { kind: 'recipe', recipe: 'win-by-finding', answers: { prize, prizeRoom: 'hall' } } : WIN);
    expect(verdictOf(editor).plan.length).toBeGreaterThan(1);
    expect(editor.document.game.world.scoring.maximum).toBeGreaterThan(0);
    expect([...editor.snapshot.findings, ...plannerFor(editor.document.game).audit()]).toEqual([]);
  });

  test('what lies in a dark room is found only with the light', () => {
    const { edit, editor } = editing(undefined, TWO_ROOMS);
    edit({ kind: 'recipe', recipe: 'dark-room', answers: { room: 'garden', lamp: 'a lantern', lampRoom: 'hall' } });
    edit({ kind: 'recipe', recipe: 'win-by-finding', answers: { prize: 'crown', prizeRoom: 'garden' } });
    expect(verdictOf(editor).plan.join()).toMatch(/lantern.*crown/);
  });

  test('a question that is not answered is named', () => {
    const { attempt } = editing(undefined, TWO_ROOMS);
    const answers = { exit: 'hall north', key: ' ', keyRoom: 'hall' };
    expect(attempt({ kind: 'recipe', recipe: 'locked-door', answers }).refusal).toBe(
      '“What unlocks it?” needs an answer.',
    );
  });
});

describe('renaming and deleting', () => {
  test('with every id of the tower changed, nothing in it still names an old one', () => {
    const { editor, data } = editing('resources/worlds/tower');
    const copy = new WorkingCopy(data(), [], editor.snapshot.texts);
    const paths = ['rooms', 'things', 'characters'].flatMap((section) => data()[section].map((_, at) => [section, at]));
    const flags = editor.snapshot.world.flags.map((flag) => ['flags', flag]);
    for (const [at, path] of [...paths, ...flags].entries()) changeId(copy, path, `id${at}`);
    const { world, warnings } = adventureOfData(copy.data);
    // The rooms have lost their descriptions here.
    expect(warnings.filter(({ code }) => code !== 'unmentioned')).toEqual([]);
    expect([...world.rooms, ...world.entities].filter(({ id }) => !/^id\d+$/.test(id))).toEqual([]);
  });

  test('an id follows its name only while it was made from it', () => {
    const { edit, data } = editing();
    edit({ kind: 'rename', path: ['things', 0], name: 'iron key' });
    edit({ kind: 'rename', path: ['things', 1], name: 'old trunk' });
    expect([data().things.map(({ id }) => id), data().rules[0].on]).toEqual([
      ['key', 'old-trunk'],
      'after open old-trunk',
    ]);
  });

  test('a renamed thing or character is renamed in the prose, but not where another may be meant', () => {
    const { edit, set, data, text } = editing();
    edit({ kind: 'rename', path: ['things', 1], name: 'old trunk' });
    expect([data().things[0].text, data().things[1].here]).toEqual([
      'A small brass key, with an old trunk stamped on its bow.',
      'An old trunk stands against the wall.',
    ]);
    edit({ kind: 'add', section: 'characters', name: 'stranger', keys: {} });
    edit({ kind: 'describe', room: 0, text: 'The stranger has the brass key ring.' });
    edit({ kind: 'add', section: 'things', name: 'brass key ring', keys: {} });
    set(['characters', 0, 'replies', 'talk'], 'You greet the stranger.');
    edit({ kind: 'rename', path: ['characters', 0], name: 'Mia' });
    edit({ kind: 'rename', path: ['things', 0], name: 'iron key' });
    expect(text('Rooms.txt')).toContain('hall: Mia has the brass key ring.');
    expect(data().characters).toMatchObject([{ id: 'mia', proper: true, replies: { talk: 'You greet Mia.' } }]);
  });

  test('a renamed variable is renamed in the texts that show it', () => {
    const { edit, set, data, text } = editing();
    edit({ kind: 'add', section: 'variables', name: 'gold', keys: { to: 5 } });
    set(['things', 0, 'text'], '{Gold}, {gold} and {thing}.');
    edit({ kind: 'write', file: 'EndWin.txt', text: 'You have {gold}.\n' });
    edit({ kind: 'rename', path: ['variables', 'gold'], name: 'pocket money' });
    expect([data().things[0].text, text('EndWin.txt')]).toEqual([
      '{Pocket-money}, {pocket-money} and {thing}.',
      'You have {pocket-money}.\n',
    ]);
  });

  test('deleting says what depends on it, and does just that', () => {
    const { editor, edit, data } = editing();
    expect(editor.document.dependents(['rooms', 1])).toEqual([
      'The passage north from “Dusty Hall” will go too.',
      '“brass key” will be out of the game, until you put it somewhere.',
    ]);
    expect(editor.document.dependents(['things', 0])).toEqual([
      '“sea chest” will have no key.',
      'The hint “Fetch the brass key from the garden.” will go too.',
    ]);
    expect(editor.document.dependents(['things', 1])).toEqual(['The rule on “after open sea chest” will go too.']);
    edit({ kind: 'delete', path: ['things', 0] });
    expect([data().things[0].key, data().hints]).toEqual([undefined, undefined]);
  });

  test('a beat follows the detail that it names, when that is renamed or goes with its room', () => {
    const { edit, set, data } = editing();
    set(['rooms', 1, 'details', 'pond'], 'It is green.');
    set(['rules', 1], { on: 'jump', beats: [{ say: 'Splash.', closeUp: 'pond', staging: { pond: { size: 2 } } }] });
    edit({ kind: 'rename', path: ['rooms', 1, 'details', 'pond'], name: 'pool, water' });
    expect(data().rules[1].beats).toEqual([{ say: 'Splash.', closeUp: 'pool', staging: { pool: { size: 2 } } }]);
    edit({ kind: 'delete', path: ['rooms', 1] });
    expect(data().rules[1].beats).toEqual([{ say: 'Splash.' }]);
  });

  test('an edit after which the world would not load is refused with the reason', () => {
    const { attempt, bytes } = editing();
    const before = bytes();
    const changes = [{ path: ['things', 0, 'in'], value: 'attic' }];
    expect(attempt({ kind: 'change', label: '', changes }).refusal).toContain(
      'There is no room, container, surface or character "attic"',
    );
    expect(bytes()).toEqual(before);
  });
});
