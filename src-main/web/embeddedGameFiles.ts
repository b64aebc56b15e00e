import type { EmbeddedGame } from '../app/export/pageContents';
import type { FileStore } from '../app/ports/fileStore';
import type { GameFiles, InstalledGame } from '../app/ports/gameFiles';
import { ContentError } from '../engine/core/errors';
import type { LoadableSource } from '../engine/games';

const RANDOM = 'random';

/** The games that an exported page holds, and the random mazes that have been made in it. */
export class EmbeddedGameFiles implements GameFiles {
  readonly mapsFolder = '';
  private readonly games: ReadonlyMap<string, EmbeddedGame>;
  /** Those that storage refused, which can be played all the same. */
  private readonly unstored = new Map<string, string>();

  constructor(
    games: readonly EmbeddedGame[],
    private readonly store: FileStore,
  ) {
    this.games = new Map(games.map((game) => [`${game.source.kind}/${game.name}`, game]));
  }

  worlds(): InstalledGame[] {
    return this.embedded().filter(({ kind }) => kind === 'adventure');
  }

  mazes(): InstalledGame[] {
    return this.embedded().filter(({ kind }) => kind === 'maze');
  }

  randomMazes(): InstalledGame[] {
    return [...this.store.list(RANDOM).map(({ name }) => name), ...this.unstored.keys()].map((name) =>
      describe('maze', RANDOM, name),
    );
  }

  formerSaveNames(): string[] {
    return [];
  }

  at(path: string): InstalledGame | undefined {
    return [...this.embedded(), ...this.randomMazes()].find((game) => game.path === path);
  }

  /** A page that is exported again may hold other maps under the same names. */
  revision({ path }: InstalledGame): string {
    const source = this.games.get(path)?.source;
    return source?.kind === 'maze' ? source.file.text : '';
  }

  async read({ path, name }: InstalledGame): Promise<LoadableSource> {
    return (
      this.games.get(path)?.source ?? {
        kind: 'maze',
        name,
        file: { path, text: this.unstored.get(name) ?? this.store.read(path) },
      }
    );
  }

  picture({ path }: InstalledGame, name: string): string {
    const pictures = this.games.get(path)?.pictures ?? {};
    if (Object.hasOwn(pictures, name)) return pictures[name];
    throw ContentError.at(name, 1, 'This picture was missing when the page was made.');
  }

  addRandomMaze(name: string, text: string): InstalledGame {
    try {
      this.store.write(`${RANDOM}/${name}`, text, false);
    } catch {
      this.unstored.set(name, text);
    }
    return describe('maze', RANDOM, name);
  }

  private embedded(): InstalledGame[] {
    return [...this.games.values()].map(({ name, source: { kind } }) => describe(kind, kind, name));
  }
}

function describe(kind: InstalledGame['kind'], folder: string, name: string): InstalledGame {
  const path = `${folder}/${name}`;
  // A page has one adventure at most, and its progress should outlast the renaming of its folder.
  return { kind, key: path, path, name, saveName: kind === 'adventure' ? kind : `${folder}-${name}`, own: false };
}
