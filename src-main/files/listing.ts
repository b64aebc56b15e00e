import { readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { Adventure } from '../engine/adventure/adventure';
import { ContentError, type Finding } from '../engine/core/errors';
import type { AnyGame } from '../engine/games';
import { Rescue } from '../engine/maze/rescue';
import type { GameSource, MazeNotes, MazeSource, WorldSource } from '../engine/core/source';
import { withoutEnding } from './fileNames';
import { parseWorld } from '../engine/adventure/loader/parseWorld';
import { readContent } from './textFile';
import { WorldFolder } from './worldFolder';

export interface Whereabouts {
  /** What `Library.find` takes to find it again. */
  readonly key: string;
  readonly path: string;
  /** The name of its folder of saves, which no other game shares. */
  readonly saveName: string;
  /** The player's own, as opposed to one that we ship. */
  readonly own: boolean;
}

/** A game that lies on the disk, and that may or may not load. */
export abstract class Listing<Kind extends AnyGame = AnyGame> implements Whereabouts {
  readonly key: string;
  readonly path: string;
  readonly saveName: string;
  readonly own: boolean;
  private loaded: { readonly text: string; readonly game: Kind } | undefined;

  constructor({ key, path, saveName, own }: Whereabouts) {
    [this.key, this.path, this.saveName, this.own] = [key, path, saveName, own];
  }

  /** What to call it when it does not load. */
  get name(): string {
    return withoutEnding(basename(this.path));
  }

  /**
   * Always reads the files afresh, but builds the game again only if they changed.
   * @throws ContentError
   */
  load(): Kind {
    const source = this.read();
    const text = JSON.stringify(source);
    if (this.loaded?.text !== text) this.loaded = { text, game: this.build(source) };
    return this.loaded.game;
  }

  /** What its author should hear about a game that loads. */
  warningsOf(game: Kind): Finding[] {
    return [...game.warnings];
  }

  protected abstract read(): GameSource;

  protected abstract build(source: GameSource): Kind;
}

export class WorldListing extends Listing<Adventure> {
  get folder(): WorldFolder {
    return new WorldFolder(this.path);
  }

  override warningsOf(game: Adventure): Finding[] {
    const unusable = game.pictures.flatMap(({ name, line }): Finding[] => {
      try {
        this.folder.picture(name);
        return [];
      } catch (error) {
        if (!(error instanceof ContentError)) throw error;
        const message = `The picture ${name} cannot be shown. ${error.findings[0].message}`;
        return [{ severity: 'warning', file: game.source.files['World.yaml'].path, line, message }];
      }
    });
    return [...super.warningsOf(game), ...unusable];
  }

  protected read(): WorldSource {
    return this.folder.read();
  }

  protected build(source: WorldSource): Adventure {
    return Adventure.load(parseWorld(source));
  }
}

export class MazeListing extends Listing<Rescue> {
  protected read(): MazeSource {
    return { kind: 'maze', name: this.name, file: readContent(this.path), notes: this.own ? undefined : this.notes() };
  }

  protected build(source: MazeSource): Rescue {
    return Rescue.load(source);
  }

  private notes(): MazeNotes | undefined {
    try {
      return (JSON.parse(readFileSync(join(dirname(this.path), 'notes.json'), 'utf8')) as Record<string, MazeNotes>)[
        this.name
      ];
    } catch {
      // A maze plays as well without its title and par.
      return undefined;
    }
  }
}
