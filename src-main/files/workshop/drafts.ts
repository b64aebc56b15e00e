import { randomBytes } from 'node:crypto';
import { renameSync, rmSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import * as z from 'zod';
import { CPeriaError } from '../../engine/errors';
import { readMap } from '../../engine/maze/mapFile';
import { gridOf } from '../../engine/maze/state';
import { KeptFile } from '../keptFile';
import type { Library } from '../library';
import type { Listing } from '../listing';
import { readContent } from '../textFile';
import { explaining } from './explaining';
import { draftSchema, faultsOf, mapOf, type MazeDraft } from './mazeDraft';
import { fold, namesIn, stemOf, unusedStem } from './names';

const FORMAT = 1;
const storedDraft = draftSchema.extend({ format: z.literal(FORMAT) });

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
    const id = randomBytes(8).toString('hex');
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
    const sameName =
      own &&
      [own.name, own.name.replace(/-\d+$/, ''), titleOf(own)].some((name) => fold(stemOf(name, 'Maze')) === fold(stem));
    const path = own && sameName ? own.path : join(maps, `${unusedStem(maps, stem, '.txt')}.txt`);
    return explaining('The maze was not saved', () => {
      new KeptFile(own?.path ?? path).write(text, false);
      if (own && own.path !== path) renameSync(own.path, path);
      return basename(path).slice(0, -'.txt'.length);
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

  private ownMap(name: string): Listing | undefined {
    return this.library.mazes().find((maze) => maze.own && maze.name === name);
  }

  private fileOf(id: string): KeptFile {
    return new KeptFile(join(this.folder, `${id}.json`));
  }

  private read(file: KeptFile): MazeDraft | undefined {
    const [draft, backup] = [file.path, file.backupPath].map((path) => (): MazeDraft | undefined => {
      try {
        return draftSchema.parse(storedDraft.parse(JSON.parse(file.read(path))));
      } catch {
        return undefined;
      }
    });
    const whole = draft();
    if (whole) return whole;
    const [aside, earlier] = [file.setAside(), backup()];
    if (earlier && aside) this.keep(earlier);
    const outcome = earlier ? 'It is back as it was one change earlier.' : `It was set aside in ${this.folder}.`;
    this.library.data.report(`A maze draft was damaged. ${outcome}`);
    return earlier;
  }
}

function titleOf(maze: Listing): string {
  try {
    return maze.load().title;
  } catch {
    return maze.name;
  }
}

function playable(draft: MazeDraft): string {
  const text = mapOf(draft);
  const faults = faultsOf(draft);
  if (faults.length > 0) throw new CPeriaError(['The maze is not finished yet.', ...faults].join('\n'));
  return text;
}
