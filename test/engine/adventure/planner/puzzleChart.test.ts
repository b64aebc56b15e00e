import { expect, test } from 'vitest';
import { PuzzleChart } from '../../../../src-main/engine/adventure/planner/audit/puzzleChart';
import { room, thing, worldOf } from '../../../support/worlds';

/** Each puzzle's command, with the commands of those that it needs. */
function chartOf(data, commands) {
  const plan = commands.split('. ');
  const puzzles = new PuzzleChart(worldOf(data), plan).puzzles();
  return Object.fromEntries(puzzles.map(({ step, needs }) => [plan[step], needs.map((need) => plan[need])]));
}

test('what lies behind a door needs the door, and not the key as well', () => {
  const world = {
    rooms: [
      room('hall', { east: { to: 'vault', door: 'gate' } }),
      room('vault', { west: { to: 'hall', door: 'gate' } }),
    ],
    things: [
      thing('key', 'hall'),
      thing('gate', undefined, { door: true, locked: true, key: 'key' }),
      thing('gem', 'vault'),
    ],
    rules: [{ on: 'after take gem', end: 'won' }],
  };
  expect(chartOf(world, 'take key. unlock gate. open gate. east. take gem')).toEqual({
    'take key': [],
    'unlock gate': ['take key'],
    'open gate': ['unlock gate'],
    'take gem': ['open gate'],
  });
});

test('puzzles that can be done in either order do not need each other, and what the win does not need is left out', () => {
  const world = {
    things: [thing('egg', 'hall'), thing('pebble', 'hall'), thing('flour', 'kitchen'), thing('bowl', 'pantry')],
    rules: [{ on: 'rub bowl', needs: { carrying: ['egg', 'flour'] }, end: 'won' }],
  };
  expect(chartOf(world, 'take egg. take pebble. east. take flour. east. rub bowl')).toEqual({
    'take egg': [],
    'take flour': [],
    'rub bowl': ['take egg', 'take flour'],
  });
});

test('a thing in the dark needs the light, and what a fuse brings needs the step that started it', () => {
  const world = {
    rooms: [room('hall', { down: 'cellar' }), { ...room('cellar', { up: 'hall' }), dark: true }],
    things: [thing('lamp', 'hall', { light: true }), thing('bell', 'cellar', { fixed: true })],
    rules: [
      { on: 'ring bell', do: [{ start: 'echo', turns: 1 }] },
      { on: 'echo runs out', end: 'won' },
    ],
  };
  expect(chartOf(world, 'take lamp. down. ring bell. wait')).toEqual({
    'take lamp': [],
    'ring bell': ['take lamp'],
    wait: ['ring bell'],
  });
});

test('each of the steps that add up to a number is needed', () => {
  const world = {
    variables: { gold: { to: 5 } },
    things: ['pot', 'jar', 'idol'].map((id) => thing(id, 'hall')),
    rules: [
      { on: ['rub pot', 'rub jar'], do: [{ add: 1, to: 'gold' }] },
      { on: 'rub idol', needs: { atLeast: { gold: 2 } }, end: 'won' },
    ],
  };
  expect(chartOf(world, 'rub pot. rub jar. rub idol')).toEqual({
    'rub pot': [],
    'rub jar': [],
    'rub idol': ['rub pot', 'rub jar'],
  });
});
