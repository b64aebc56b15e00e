import { parse } from 'yaml';
import { plannerFor } from '../../../../src-main/engine/planners';
import { statesAlong } from '../../../generators/stateSpace';
import { adventureOf } from '../../../generators/worlds';

/** A world from the YAML that follows its title. Each entry with an id is named after it, and looks plain. */
export function sketch(body) {
  const yaml = `format: 2\nid: test\ntitle: Test${body}`
    .replace(/\{ id: (\w+), (in|door):/g, '{ id: $1, name: $1, text: Plain., $2:')
    .replace(/\{ id: (\w+), exits:/g, '{ id: $1, name: $1, exits:');
  return adventureOf(yaml, parse(yaml).rooms.length);
}

export function after(game, ...lines) {
  const { state } = game.start();
  return statesAlong(game, state, lines).at(-1) ?? state;
}

export function verdictAfter(game, ...lines) {
  return plannerFor(game).judge(after(game, ...lines));
}

export function lineOf(game, text) {
  return game.source.files['World.yaml'].text.split('\n').findIndex((line) => line.includes(text)) + 1;
}

/** A key, a drop that cannot be climbed back, and a chest below it. */
export const VAULT = `
rooms:
  - { id: hall, exits: { east: study, down: vault } }
  - { id: study, exits: { west: hall } }
  - { id: vault, exits: {} }
things:
  - { id: key, in: study }
  - { id: fire, in: study, fixed: true }
  - { id: chest, in: vault, fixed: true }
rules:
  - { on: put key in fire, do: [{ move: key, to: nowhere }] }
  - { on: open chest, needs: { carrying: key }, end: won }`;
