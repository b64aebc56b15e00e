// The application's ports, with nothing behind them but memory.

import { GameCatalog } from '../../src-main/app/catalog/gameCatalog';
import { backupOf } from '../../src-main/app/ports/fileStore';
import { InlineSolver } from '../../src-main/app/search/inlineSolver';
import { UserData } from '../../src-main/app/userData/userData';
import { parseWorld } from '../../src-main/engine/adventure/loader/parseWorld';
import { SaveError } from '../../src-main/engine/core/errors';
import { SearchCancelled } from '../../src-main/engine/session/solver';
import { sourceOf } from '../generators/worlds';
import { programOn } from './program';

export class MemoryStore {
  files = new Map();
  /** Paths that another program holds, so that they can be neither read nor changed. */
  locked = new Set();

  read(path) {
    this.#refuseIfLocked(path, 'unreadable');
    if (!this.files.has(path)) throw new SaveError('missing', 'there is no such save yet');
    return this.files.get(path);
  }

  write(path, text, backUp = true) {
    this.#refuseIfLocked(path);
    if (backUp && this.files.has(path)) this.files.set(backupOf(path), this.files.get(path));
    this.files.set(path, text);
  }

  async writeInBackground(path, text, stillWanted) {
    await undefined;
    if (stillWanted()) this.write(path, text);
  }

  append(path, text) {
    this.write(path, (this.files.get(path) ?? '') + text, false);
  }

  rename(from, to) {
    this.write(to, this.read(from), false);
    this.remove(from);
  }

  remove(path) {
    this.#refuseIfLocked(path);
    this.files.delete(path);
  }

  list(folder) {
    const prefix = folder.replace(/([^/])$/, '$1/');
    const inside = [...this.files.keys()].filter((path) => path.startsWith(prefix));
    return [...new Set(inside.map((path) => path.slice(prefix.length).split('/')[0]))].map((name, modified) => ({
      name,
      modified,
    }));
  }

  shown = (path) => path;

  #refuseIfLocked(path, fault = 'unwritable') {
    if (this.locked.has(path)) throw new SaveError(fault, 'another program is using the file');
  }
}

/** `texts` holds maps under names that end in .txt, and the World.yaml of worlds of two rooms under any other. */
export class MemoryGameFiles {
  reads = [];

  constructor(public texts) {}

  worlds = () => this.#all().filter(({ kind }) => kind === 'adventure');
  mazes = () => this.#all().filter(({ kind }) => kind === 'maze');
  randomMazes = () => [];
  formerSaveNames = () => [];
  at = (path) => this.#all().find((game) => game.path === path);
  revision = ({ path }) => this.texts[path];

  async read({ kind, name, path }) {
    this.reads.push(path);
    const text = this.texts[path];
    return kind === 'maze' ? { kind, name, file: { path, text } } : parseWorld(sourceOf(text, 2));
  }

  #all() {
    return Object.keys(this.texts).map((path) => {
      const name = path.replace(/\.txt$/, '');
      const [kind, saveName] = name === path ? ['adventure', `world-${name}`] : ['maze', `map-${name}`];
      return { kind, key: path, path, name, saveName, own: true };
    });
  }
}

/** Each search waits until the test lets it `finish`. */
export class HeldSearches extends InlineSolver {
  finish;
  #reject;

  judge(...question) {
    this.cancel();
    return new Promise((resolve, reject) => {
      this.#reject = reject;
      this.finish = () => resolve(super.judge(...question));
    });
  }

  cancel() {
    this.#reject?.(new SearchCancelled());
  }
}

export const HOUSE = `format: 1
id: house
title: The House
rooms:
  - { id: hall, name: Hall, exits: { north: garden } }
  - { id: garden, name: Garden, exits: { south: hall } }
things:
  - { id: bell, name: bell, in: garden, text: A bell. }
rules:
  - { on: ring bell, say: It rings., end: won }
`;
export const CORRIDOR = '1 4 9\nP.HE\n';

/** The program as it starts. Two that are given one store and one set of files are like two windows. */
export function startInMemory({
  store = new MemoryStore(),
  files = new MemoryGameFiles({ house: HOUSE, 'corridor.txt': CORRIDOR }),
} = {}) {
  const problems = [];
  const catalog = new GameCatalog(files, new UserData(store, (problem) => problems.push(problem)));
  return { store, files, problems, ...programOn(catalog) };
}
