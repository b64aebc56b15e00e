import { isUnderWay } from '../../engine/core/game';
import { capitalise } from '../../engine/core/text/english';
import { Rescue } from '../../engine/maze/rescue';
import { gridOf } from '../../engine/maze/rules/state';
import type { InstalledGame } from '../ports/gameFiles';
import { Autosave } from '../userData/autosave';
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
    const worlds = files.worlds().map((world) => this.entryOf(world));
    const latest = last && (worlds.find(({ key }) => key === last.key) ?? this.entryOf(last));
    return {
      worlds,
      mazes: { count: mazes.length, won: mazes.filter(({ saveName }) => records.has(saveName)).length },
      latest: latest?.progress && !latest.problem ? latest : undefined,
    };
  }

  async readPending(afterEach?: () => void): Promise<void> {
    const games = [this.catalog.lastPlayed() ?? [], this.catalog.files.worlds()].flat();
    for (const game of games) {
      if (this.summaries.recall(game)) continue;
      await this.summaries.read(game);
      this.summaries.store(games);
      afterEach?.();
    }
  }

  mazes(): Promise<MazeEntry[]> {
    const records = this.catalog.data.records.all();
    return Promise.all(
      this.catalog.files.mazes().map(async (maze) => {
        const { summary, game } = await this.summaries.read(maze);
        const entry = { ...this.entryOf(maze, summary), grid: [], record: records.get(maze.saveName) };
        if (!(game instanceof Rescue)) return entry;
        const { state } = game.start();
        return { ...entry, grid: gridOf(state), limit: state.limit, par: game.par };
      }),
    );
  }

  private entryOf(game: InstalledGame, summary: GameSummary | undefined = this.summaries.recall(game)): WorldEntry {
    const { key, own, name } = game;
    const left = Autosave.peek(this.catalog.data.savesOf(game));
    const progress = left && isUnderWay(left) ? { place: left.place, score: left.score, turn: left.turn } : undefined;
    return { key, own, progress, ...(summary ?? { title: capitalise(name), blurb: '', pending: true }) };
  }
}
