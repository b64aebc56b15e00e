import { Adventure } from '../../engine/adventure/adventure';
import { ContentError, CPeriaError, type Finding } from '../../engine/core/errors';
import { type AnyGame, loadGame } from '../../engine/games';
import type { GameFiles, InstalledGame } from '../ports/gameFiles';
import type { UserData } from '../userData/userData';

/** Finds a game by whatever a player calls it, and loads it. */
export class GameCatalog {
  constructor(
    readonly files: GameFiles,
    readonly data: UserData,
  ) {}

  /**
   * `game` is the name of a world, `rescue/` and the name or number of a maze, or a path from `folder`.
   * @throws CPeriaError if there is no such game
   */
  find(game: string, folder?: string): InstalledGame {
    const wanted = game.toLowerCase();
    const world = this.files.worlds().find(({ name }) => name.toLowerCase() === wanted);
    if (world && !world.own) return world;
    const found = this.files.at(game, folder) ?? (wanted.startsWith('rescue/') ? this.findMaze(wanted) : world);
    if (found) return found;
    throw new CPeriaError(
      `There is no game, folder or file called "${game}". Name castle, tower, rescue, rescue/<maze>, a world's folder or a map file.`,
    );
  }

  /** Always reads the files afresh. Rejects with a ContentError. */
  async load(installed: InstalledGame): Promise<AnyGame> {
    return loadGame(await this.files.read(installed));
  }

  /** What its author should hear about a game that loads. */
  warningsOf(installed: InstalledGame, game: AnyGame): Finding[] {
    if (!(game instanceof Adventure)) return [...game.warnings];
    const unusablePictures = game.pictures.flatMap(({ name, line }): Finding[] => {
      try {
        this.files.picture(installed, name);
        return [];
      } catch (error) {
        if (!(error instanceof ContentError)) throw error;
        const message = `The picture ${name} cannot be shown. ${error.findings[0].message}`;
        return [{ severity: 'warning', file: game.source.files['World.yaml'].path, line, message }];
      }
    });
    return [...game.warnings, ...unusablePictures];
  }

  lastPlayed(): InstalledGame | undefined {
    const { game } = this.data.jsonFile('recent.json').read();
    try {
      return typeof game === 'string' ? this.find(game) : undefined;
    } catch {
      return undefined;
    }
  }

  notePlayed({ key }: InstalledGame): void {
    this.data.jsonFile('recent.json').update({ game: key });
  }

  private findMaze(key: string): InstalledGame | undefined {
    const mazes = this.files.mazes();
    const plain = (name: string): string => name.toLowerCase().replace(/[\s_]+/g, '-');
    const wanted = plain(key.replace(/^rescue\/|\.txt$/g, ''));
    return (
      mazes.find(({ name }) => plain(name) === wanted) ??
      mazes.find(({ name }) => plain(name).replace(/^\d+-/, '') === wanted) ??
      (/^\d+$/.test(wanted) ? mazes[Number(wanted) - 1] : undefined)
    );
  }
}
