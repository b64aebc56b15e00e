import { renameSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { CPeriaError } from '../../engine/core/errors';
import { readMap, writeMap } from '../../engine/maze/format/mapFile';
import { gridOf } from '../../engine/maze/rules/state';
import { Autosave } from '../autosave';
import { explaining } from '../explaining';
import { fold, namesIn } from '../fileNames';
import { KeptFile } from '../keptFile';
import type { Library } from '../library';
import type { Listing } from '../listing';
import { readContent } from '../textFile';
import { draftSchema, faultsOf, type MazeDraft } from '../../engine/authoring/mazeDraft';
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
  private readonly folder: string;

  constructor(private readonly library: Library) {
    this.folder = join(library.data.path, 'drafts');
  }

  /** The latest first. */
  list(): MazeDraft[] {
    return namesIn(this.folder)
      .filter((name) => /^[0-9a-f]{16}\.json$/.test(name))
      .map((name) => join(this.folder, name))
      .map((path) => ({ path, time: statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0 }))
      .sort((a, b) => b.time - a.time)
      .flatMap(({ path }) => this.read(new KeptFile(path)) ?? []);
  }

  /** A walled floor, a copy of one of our mazes, or one of the player's own with whatever they had not yet saved. */
  begin(from?: Listing): MazeDraft {
    const id = Buffer.from(crypto.getRandomValues(new Uint8Array(8))).toString('hex');
    if (!from) return { id, ...BLANK };
    const file = this.ownMap(from.name) === from ? from.name : undefined;
    const unsaved = file === undefined ? undefined : this.list().find((draft) => draft.file === file);
    if (unsaved) return unsaved;
    const { start } = readMap(readContent(from.path));
    const { title } = from.load();
    return {
      id,
      name: file ? title : `My ${title.replace(/^(the|an?) /i, '')}`,
      limit: start.limit,
      grid: gridOf(start),
      file,
    };
  }

  keep(draft: MazeDraft): void {
    explaining('Your draft could not be stored', () =>
      this.fileOf(draft.id).write(JSON.stringify({ format: FORMAT, ...draft }, undefined, 2)),
    );
  }

  drop(id: string): void {
    explaining('The draft could not be deleted', () => this.fileOf(id).remove());
  }

  /**
   * Writes it into the maps folder: over the file that it came from, and never over another.
   * @returns the file's name without `.txt`
   */
  save(draft: MazeDraft): string {
    const text = playable(draft);
    const { maps } = this.library.data;
    const own = draft.file === undefined ? undefined : this.ownMap(draft.file);
    const stem = stemOf(draft.name, 'Maze');
    const path = own && goesBy(own, stem) ? own.path : join(maps, `${unusedStem(maps, stem, '.txt')}.txt`);
    return explaining('The maze was not saved', () => {
      const unchanged = own?.path === path && readContent(path).text === text;
      new KeptFile(own?.path ?? path).write(text, false);
      if (own && own.path !== path) renameSync(own.path, path);
      const saved = this.library.find(path);
      if (!unchanged) this.forgetGamesOf(saved);
      return saved.name;
    });
  }

  /** Puts it where it can be played without joining the list of mazes. */
  forTrial(draft: MazeDraft): Listing {
    const text = playable(draft);
    const folder = join(this.folder, 'trial');
    const path = join(folder, `${stemOf(draft.name, 'Maze')}.txt`);
    explaining('The maze cannot be tested', () => {
      rmSync(folder, { recursive: true, force: true });
      new KeptFile(path).write(text, false);
    });
    return this.library.find(path);
  }

  /** A game under way holds the map as it was, and a record was set on it. Saves made with SAVE are the player's to keep. */
  private forgetGamesOf({ saveName }: Listing): void {
    const { data } = this.library;
    Autosave.discard(data.savesOf(saveName));
    data.records.forget(saveName);
  }

  private ownMap(name: string): Listing | undefined {
    return this.library.mazes().find((maze) => maze.own && maze.name === name);
  }

  private fileOf(id: string): KeptFile {
    return new KeptFile(join(this.folder, `${id}.json`));
  }

  private read(file: KeptFile): MazeDraft | undefined {
    const whole = draftAt(file, file.path);
    if (whole) return whole;
    const [aside, earlier] = [file.setAside(), draftAt(file, file.backupPath)];
    if (earlier && aside) this.keep(earlier);
    const outcome = earlier ? 'It is back as it was one change earlier.' : `It was set aside in ${this.folder}.`;
    this.library.data.report(`A maze draft was damaged. ${outcome}`);
    return earlier;
  }
}

function draftAt(file: KeptFile, path: string): MazeDraft | undefined {
  try {
    return draftSchema.parse(storedDraft.parse(JSON.parse(file.read(path))));
  } catch {
    return undefined;
  }
}

/** Whether a maze already has this name: as its file's, as that less the number which told it from another, or as its title. */
function goesBy(maze: Listing, stem: string): boolean {
  const names = [maze.name, maze.name.replace(/-\d+$/, '')];
  try {
    names.push(maze.load().title);
  } catch {
    // A map that has been broken since the draft began has no title.
  }
  return names.some((name) => fold(stemOf(name, 'Maze')) === fold(stem));
}

function playable(draft: MazeDraft): string {
  const text = writeMap(draft);
  const faults = faultsOf(draft);
  if (faults.length > 0) throw new CPeriaError(['The maze is not finished yet.', ...faults].join('\n'));
  return text;
}
