import { ContentError, messageOf } from '../../engine/core/errors';
import { isUnderWay } from '../../engine/core/game';
import type { MazeSource } from '../../engine/core/source';
import type { AnyGame } from '../../engine/games';
import { readMap, writeMap } from '../../engine/maze/format/mapFile';
import { readSavedMaze } from '../../engine/maze/format/savedMaze';
import { gridOf } from '../../engine/maze/rules/state';
import { applyPatch, type Patch } from '../../engine/session/patch';
import type { SaveFile } from '../../engine/session/saveFormat';
import { ELSEWHERE, type GameFiles, type InstalledGame } from '../ports/gameFiles';
import { orNothing, SaveFolder } from '../userData/saveFolder';
import type { UserData } from '../userData/userData';

const MAZE_ID = 'rescue/';

/** Saves whose game is no longer where it was. They follow a game that was renamed or moved, and outlive a maze's file. */
export class OrphanedSaves {
  constructor(
    private readonly files: GameFiles,
    private readonly data: UserData,
  ) {}

  /** Gives a game the saves that it had under another name, and tells the player. */
  reunite(installed: InstalledGame, game: AnyGame): void {
    if (!installed.own || installed.deleted) return;
    const saves = this.data.savesOf(installed);
    const former = this.files.formerSaveNames(installed).map((name) => new SaveFolder(this.data.store, name));
    const found = former.filter(({ hasSaves }) => hasSaves);
    if (found.length === 0 && !saves.hasSaves) {
      const renamed = this.folders().filter((folder) => isSaveOf(game, folder.peekAny()));
      found.push(...renamed.slice(0, 1));
    }
    for (const folder of found) {
      try {
        saves.absorb(folder);
        this.data.report(`${game.title} was saved under another name or path. Those saves are now with it.`);
      } catch (error) {
        const place = this.data.store.shown(folder.path);
        this.data.report(`Some saves of ${game.title} are still in ${place}, because ${messageOf(error)}.`);
      }
    }
  }

  /** A maze's save holds its map, so the maze can be played for as long as there is a game in it to go back to. */
  deletedMazes(): InstalledGame[] {
    return this.folders().flatMap((folder) => {
      const save = folder.peekAny();
      if (!save?.game.startsWith(MAZE_ID) || !(isUnderWay(save.summary) || folder.list().length > 0)) return [];
      const [name, saveName] = [save.game.slice(MAZE_ID.length), folder.name];
      return { kind: 'maze', key: `saved:${saveName}`, path: '', name, saveName, own: true, deleted: true } as const;
    });
  }

  /** @throws ContentError */
  sourceOf(maze: InstalledGame): MazeSource {
    const save = this.data.savesOf(maze).peekAny();
    const map = save && (save.edition || earliestMapIn(save));
    if (!map)
      throw ContentError.at(maze.name, 1, 'The file of this maze is gone, and its saves do not hold a whole map.');
    return { kind: 'maze', name: maze.name, file: { path: maze.name, text: `${save.title}\n${map}` } };
  }

  private folders(): SaveFolder[] {
    const { files, data } = this;
    const names = data.store.list('saves').map(({ name }) => name);
    const inUse = new Set(
      [...files.worlds(), ...files.mazes(), ...files.randomMazes()].map(({ saveName }) => saveName),
    );
    // On a disk that ignores letter case, a game uses a folder whose name is listed in another.
    const inUseInAnyCase = (name: string): boolean =>
      [...inUse].some((used) => used.toLowerCase() === name.toLowerCase() && new SaveFolder(data.store, used).hasSaves);
    return names
      .filter((name) => !inUse.has(name) && !inUseInAnyCase(name))
      .map((name) => new SaveFolder(data.store, name))
      .filter((folder) => {
        if (!folder.name.startsWith(ELSEWHERE)) return true;
        const origin = folder.readOrigin();
        return origin !== undefined && files.at(origin) === undefined;
      });
  }
}

function isSaveOf(game: AnyGame, save: SaveFile | undefined): boolean {
  if (!save) return false;
  if (game.edition === undefined) return save.game === game.id || save.title === game.title;
  return save.edition ? save.edition === game.edition : orNothing(() => game.decode(save.state))?.notes.length === 0;
}

/** For a save of the first release, which holds positions but not the map that they began from. */
function earliestMapIn({ state, undo = [] }: SaveFile): string | undefined {
  let [map, data]: [string | undefined, unknown] = [undefined, state];
  for (const step of [...undo, undefined]) {
    try {
      const position = readSavedMaze(data);
      const text = writeMap({ grid: gridOf({ ...position, fuses: [] }), limit: position.limit });
      data = step && applyPatch(data, step.back as Patch);
      readMap({ path: 'save', text });
      map = text;
    } catch (error) {
      // A player who stands on a warp or the exit hides it, and the position is no map.
      if (!(error instanceof ContentError)) break;
    }
  }
  return map;
}
