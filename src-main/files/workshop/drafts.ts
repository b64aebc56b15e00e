import { rmSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { backupOf } from '../../app/ports/fileStore';
import type { InstalledGame } from '../../app/ports/gameFiles';
import { loadIt } from '../../app/userData/autosaveFile';
import { readOrRecover } from '../../app/userData/recovery';
import { orNothing } from '../../app/userData/saveFolder';
import type { UserData } from '../../app/userData/userData';
import { draftSchema, faultsOf, type MazeDraft } from '../../engine/authoring/mazeDraft';
import { CPeriaError } from '../../engine/core/errors';
import { isUnderWay } from '../../engine/core/game';
import { readMap, writeMap } from '../../engine/maze/format/mapFile';
import { gridOf } from '../../engine/maze/rules/state';
import { AtomicFile, renameWithRetry } from '../atomicFile';
import type { DataFolder } from '../dataFolder';
import { explained } from '../diskFault';
import { foldCase } from '../folders';
import { readContent } from '../textFile';
import { stemOf, unusedStem } from './names';

const FORMAT = 1;
const storedDraft = z.extend(draftSchema, { format: z.literal(FORMAT) });

const BLANK = {
  name: 'My maze',
  limit: 30,
  grid: [
    'XXXXXXXXXXX',
    'XP........X',
    'X.........X',
    'X....H....X',
    'X.........X',
    'X.........X',
    'X........EX',
    'XXXXXXXXXXX',
  ],
};

/** The mazes that a player is still drawing, one file each. Each method throws a CPeriaError if it fails. */
export class Drafts {
  private readonly data: UserData;

  constructor(private readonly folder: DataFolder) {
    this.data = folder.catalog.data;
  }

  /** The latest first. */
  list(): MazeDraft[] {
    return this.data.store
      .list('drafts')
      .filter(({ name }) => /^[0-9a-f]{16}\.json$/.test(name))
      .sort((a, b) => b.modified - a.modified)
      .flatMap(({ name }) => this.read(`drafts/${name}`) ?? []);
  }

  /** A walled floor, a copy of one of our mazes, or one of the player's own with whatever they had not yet saved. */
  async begin(from?: InstalledGame): Promise<MazeDraft> {
    const id = Buffer.from(crypto.getRandomValues(new Uint8Array(8))).toString('hex');
    if (!from) return { id, ...BLANK };
    const file = this.ownMap(from.name)?.key === from.key ? from.name : undefined;
    const unsaved = file === undefined ? undefined : this.list().find((draft) => draft.file === file);
    if (unsaved) return unsaved;
    const { start } = readMap(readContent(from.path));
    const { title } = await this.folder.catalog.load(from);
    return {
      id,
      name: file ? title : `My ${title.replace(/^(the|an?) /i, '')}`,
      limit: start.limit,
      grid: gridOf(start),
      file,
    };
  }

  keep(draft: MazeDraft): void {
    explained('Your draft could not be stored', () =>
      this.data.store.write(pathOf(draft.id), JSON.stringify({ format: FORMAT, ...draft }, undefined, 2)),
    );
  }

  drop(id: string): void {
    explained('The draft could not be deleted', () =>
      [pathOf(id), backupOf(pathOf(id))].forEach((path) => this.data.store.remove(path)),
    );
  }

  /**
   * Writes it into the maps folder: over the file that it came from, and never over another.
   * @returns the file's name without `.txt`
   */
  save(draft: MazeDraft): string {
    const text = playable(draft);
    const maps = this.folder.files.mapsFolder;
    const own = draft.file === undefined ? undefined : this.ownMap(draft.file);
    const stem = stemOf(draft.name, 'Maze');
    const path = own && goesBy(own, stem) ? own.path : join(maps, `${unusedStem(maps, stem, '.txt')}.txt`);
    return explained('The maze was not saved', () => {
      const unchanged = own !== undefined && readContent(own.path).text === text;
      new AtomicFile(own?.path ?? path).write(text);
      if (own && own.path !== path) renameWithRetry(own.path, path);
      const saved = this.folder.catalog.find(path);
      if (own && own.path !== path) this.data.savesOf(saved).absorb(this.data.savesOf(own));
      if (!unchanged) this.retireGameOf(saved);
      return saved.name;
    });
  }

  /** Puts it where it can be played without joining the list of mazes. */
  forTrial(draft: MazeDraft): InstalledGame {
    const text = playable(draft);
    const folder = join(this.folder.path, 'drafts', 'trial');
    const path = join(folder, `${stemOf(draft.name, 'Maze')}.txt`);
    explained('The maze cannot be tested', () => {
      rmSync(folder, { recursive: true, force: true });
      new AtomicFile(path).write(text);
    });
    return this.folder.catalog.find(path);
  }

  /** Play should open the map as it is now, so a game under way on the old one becomes a named save. */
  private retireGameOf(maze: InstalledGame): void {
    const { store } = this.data;
    const saves = this.data.savesOf(maze);
    const left = saves.peekAutosave();
    if (!left || !isUnderWay(left.summary)) return;
    orNothing(() => {
      const slot = saves.keep(store.read(saves.autosavePath));
      for (const path of [saves.autosavePath, backupOf(saves.autosavePath)]) store.remove(path);
      this.data.report(`Your game on the map as it was is now saved as "${slot}". In that maze, ${loadIt(slot)}`);
    });
  }

  private ownMap(name: string): InstalledGame | undefined {
    return this.folder.files.mazes().find((maze) => maze.own && maze.name === name);
  }

  private read(path: string): MazeDraft | undefined {
    const { value, problem } = readOrRecover(this.data.store, path, (text) =>
      draftSchema.parse(storedDraft.parse(JSON.parse(text))),
    );
    if (problem) this.data.report(`The maze draft ${problem}`);
    return value;
  }
}

const pathOf = (id: string): string => `drafts/${id}.json`;

/** Whether a maze already has this name: as its file's, as that less the number which told it from another, or as its title. */
function goesBy(maze: InstalledGame, stem: string): boolean {
  const names = [maze.name, maze.name.replace(/-\d+$/, '')];
  try {
    names.push(readMap(readContent(maze.path)).title ?? maze.name);
  } catch {
    // A map that has been broken since the draft began has no title.
  }
  return names.some((name) => foldCase(stemOf(name, 'Maze')) === foldCase(stem));
}

function playable(draft: MazeDraft): string {
  const text = writeMap(draft);
  const faults = faultsOf(draft);
  if (faults.length > 0) throw new CPeriaError(['The maze is not finished yet.', ...faults].join('\n'));
  return text;
}
