import { isUnderWay } from '../../engine/core/game';
import { capitalise } from '../../engine/core/text/english';
import { DIFFICULTIES } from '../../engine/maze/generator/mazeSpec';
import { Rescue } from '../../engine/maze/rescue';
import { gridOf } from '../../engine/maze/rules/state';
import type { InstalledGame } from '../ports/gameFiles';
import type { GameCatalog } from './gameCatalog';
import { GameSummaries, type GameSummary } from './gameSummaries';
import type { MainMenu, MazeEntry, WorldEntry } from './menuEntries';

/** What the menus list: each game, with how far the player has got in it. */
export class GameMenus {
  private readonly summaries: GameSummaries;

  constructor(private readonly catalog: GameCatalog) {
    this.summaries = new GameSummaries(catalog);
  }

  /** Answers at once. A game that is new or has changed is `pending` until `readPending` has reached it. */
  main(): MainMenu {
    const { files, data } = this.catalog;
    const [records, mazes, last] = [data.records.all(), files.mazes(), this.catalog.lastPlayed()];
    const found = data.endingsFound.all();
    const worlds = files.worlds().map((world): WorldEntry => {
      const entry = this.entryOf(world);
      const reached = entry.endings?.filter(({ id }) => found.get(world.saveName)?.includes(id));
      return { ...entry, endingsFound: reached?.map(({ title }) => title) };
    });
    const isWon = (maze: InstalledGame): boolean =>
      records.size > 0 && records.has(this.summaries.recall(maze)?.mapId ?? maze.saveName);
    const latest = last && (worlds.find(({ key }) => key === last.key) ?? this.entryOf(last));
    return {
      worlds,
      mazes: { count: mazes.length, won: mazes.filter(isWon).length, folder: files.mapsFolder },
      latest: latest?.progress && !latest.problem ? latest : undefined,
    };
  }

  async readPending(afterEach?: () => void): Promise<void> {
    const { files, data } = this.catalog;
    // Mazes are read only to count those that have been won.
    const mazes = data.records.all().size > 0 ? files.mazes() : [];
    const games = [this.catalog.lastPlayed() ?? [], files.worlds(), mazes].flat();
    const pending = games.filter((game) => !this.summaries.recall(game));
    for (const game of pending) {
      if (!this.summaries.recall(game)) await this.summaries.read(game);
      if (game.kind === 'maze' && game !== pending.at(-1)) continue;
      this.summaries.store(games);
      afterEach?.();
    }
    this.catalog.reportIfLastIsGone();
  }

  async mazes(): Promise<MazeEntry[]> {
    const read = new Map<string, Awaited<ReturnType<GameSummaries['read']>>>();
    // Those with files come first, because a renamed maze takes its saves with it and is then no longer a deleted one.
    for (const maze of this.catalog.files.mazes()) read.set(maze.key, await this.summaries.read(maze));
    const mazes = this.catalog.mazes();
    const listed = new Set(read.keys());
    for (const maze of mazes) if (!listed.has(maze.key)) read.set(maze.key, await this.summaries.read(maze));
    const records = this.catalog.data.records.all();
    return mazes.map((maze) => {
      const { summary, game } = read.get(maze.key) ?? {};
      const entry: MazeEntry = {
        ...this.entryOf(maze, summary),
        ...(!listed.has(maze.key) && { own: false, deleted: maze.deleted, random: specOf(maze) }),
        grid: [],
        record: records.get(summary?.mapId ?? ''),
      };
      if (!(game instanceof Rescue)) return entry;
      const { state } = game.start();
      return { ...entry, grid: gridOf(state), limit: state.limit, par: game.par, chapter: game.source.notes?.chapter };
    });
  }

  private entryOf(game: InstalledGame, summary: GameSummary | undefined = this.summaries.recall(game)): WorldEntry {
    const { key, own, name } = game;
    const left = this.catalog.data.savesOf(game).peekAutosave()?.summary;
    const progress = left && isUnderWay(left) ? { place: left.place, score: left.score, turn: left.turn } : undefined;
    return { key, own, progress, ...(summary ?? { title: capitalise(name), blurb: '', pending: true }) };
  }
}

/** What a random maze was made from, which its name holds. */
function specOf({ name }: InstalledGame): MazeEntry['random'] {
  const [, word, seed] = /^(\w+)-maze-(-?\d+)$/.exec(name) ?? [];
  const difficulty = DIFFICULTIES.find((known) => known === word);
  return difficulty && { difficulty, seed: Number(seed) };
}
