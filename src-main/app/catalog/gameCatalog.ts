import { Adventure } from '../../engine/adventure/adventure';
import { iconNameIn } from '../../engine/adventure/model/iconKey';
import { isSilenced, linesOf } from '../../engine/adventure/loader/silencing';
import { ContentError, CPeriaError, type Finding } from '../../engine/core/errors';
import { type AnyGame, loadGame } from '../../engine/games';
import type { GameFiles, InstalledGame } from '../ports/gameFiles';
import { mapIdOf } from '../userData/records';
import { SaveFolder } from '../userData/saveFolder';
import type { UserData } from '../userData/userData';
import { OrphanedSaves } from './orphanedSaves';

/** Finds a game by whatever a player calls it, and loads it. */
export class GameCatalog {
  private readonly orphans: OrphanedSaves;

  constructor(
    readonly files: GameFiles,
    readonly data: UserData,
  ) {
    this.orphans = new OrphanedSaves(files, data);
  }

  /** Ours and the player's own, and then those that are listed only because they have saves. */
  mazes(): InstalledGame[] {
    const random = this.files.randomMazes().filter((maze) => this.data.savesOf(maze).hasSaves);
    return [...this.files.mazes(), ...random, ...this.orphans.deletedMazes()];
  }

  /**
   * `game` is the name of a world, `rescue/` and the name or number of a maze, or a path from `folder`.
   * @throws CPeriaError if there is no such game
   */
  find(game: string, folder?: string): InstalledGame {
    const wanted = game.toLowerCase();
    const world = this.files.worlds().find(({ name }) => name.toLowerCase() === wanted);
    if (world && !world.own) return world;
    const found = this.files.at(game, folder) ?? (wanted.startsWith('rescue/') ? this.findMaze(wanted) : world);
    const saved = found ?? this.orphans.deletedMazes().find(({ key }) => key === game);
    if (saved) return saved;
    throw new CPeriaError(
      `There is no game, folder or file called "${game}". Name castle, tower, rescue, rescue/<maze>, a world's folder or a map file.`,
    );
  }

  /** Always reads the files afresh. Rejects with a ContentError. */
  async load(installed: InstalledGame): Promise<AnyGame> {
    return loadGame(installed.deleted ? this.orphans.sourceOf(installed) : await this.files.read(installed));
  }

  /** Loads a game, and gathers the saves and the record that it has under other names. */
  async loadWithProgress(installed: InstalledGame): Promise<AnyGame> {
    const game = await this.load(installed);
    this.orphans.reunite(installed, game);
    if (game.edition !== undefined) {
      const names = [installed.saveName, ...this.files.formerSaveNames(installed)];
      for (const name of names) this.data.records.migrate(name, mapIdOf(game.edition));
    }
    return game;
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
        const [{ message: cause }] = error.findings;
        const message = iconNameIn(name) === undefined ? `The picture ${name} cannot be shown. ${cause}` : cause;
        const { path, text } = game.source.files['World.yaml'];
        const finding: Finding = { severity: 'warning', file: path, line, message, code: 'art' };
        return isSilenced(finding, linesOf(text)) ? [] : [finding];
      }
    });
    return [...game.warnings, ...unusablePictures];
  }

  lastPlayed(): InstalledGame | undefined {
    const { game, saves } = this.data.jsonFile('recent.json').read();
    try {
      return typeof game === 'string' ? this.find(game) : undefined;
    } catch {
      return this.orphans.deletedMazes().find(({ saveName }) => saveName === saves);
    }
  }

  notePlayed({ key, saveName }: InstalledGame): void {
    this.data.jsonFile('recent.json').update({ game: key, saves: saveName });
  }

  /** Says once that the game played last is gone, if its saves are still waiting for it. */
  reportIfLastIsGone(): void {
    const recent = this.data.jsonFile('recent.json');
    const { game, saves } = recent.read();
    if (typeof game !== 'string' || typeof saves !== 'string' || this.lastPlayed()) return;
    const save = new SaveFolder(this.data.store, saves).peekAny();
    if (save) this.data.report(`${save.title} is no longer at ${game}. Its saves are kept, and come back with it.`);
    recent.update({ saves: undefined });
  }

  private findMaze(key: string): InstalledGame | undefined {
    const mazes = this.mazes();
    const plain = (name: string): string => name.toLowerCase().replace(/[\s_]+/g, '-');
    const wanted = plain(key.replace(/^rescue\/|\.txt$/g, ''));
    return (
      mazes.find(({ name }) => plain(name) === wanted) ??
      mazes.find(({ name }) => plain(name).replace(/^\d+-/, '') === wanted) ??
      (/^\d+$/.test(wanted) ? mazes[Number(wanted) - 1] : undefined)
    );
  }
}
