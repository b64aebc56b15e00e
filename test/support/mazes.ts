import { readFileSync } from 'node:fs';
import { Rescue } from '../../src-main/engine/maze/rescue';
import { gridOf, statusOf } from '../../src-main/engine/maze/rules/state';
import { press } from '../../src-main/engine/maze/rules/moves';

export const NOTES = JSON.parse(readFileSync('resources/maps/notes.json', 'utf8'));

export function fromText(text, notes?) {
  return Rescue.load({ kind: 'maze', name: 'test', file: { path: 'test.txt', text }, notes });
}

export function shipped(name) {
  return fromText(readFileSync(`resources/maps/${name}.txt`, 'utf8'), NOTES[name]);
}

/** @param grid rows separated by spaces */
export function maze(grid, limit = 50) {
  const rows = grid.split(' ');
  return fromText([`${rows.length} ${rows[0].length} ${limit}`, ...rows].join('\n'));
}

export function after(state, keys) {
  return keys.split(' ').reduce((position, key) => (key ? press(position, key).state : position), state);
}

/** The position after some keys, with its `grid` written as `maze` takes it. */
export function play(grid, keys, limit?) {
  const state = after(maze(grid, limit).start().state, keys);
  return { ...state, grid: gridOf(state).join(' '), status: statusOf(state) };
}
