import { Adventure } from '../../engine/adventure/adventure';
import type { Light, Prop, Setting } from '../../engine/adventure/model/artNames';
import { CPeriaError } from '../../engine/core/errors';
import { capitalise } from '../../engine/core/text/english';
import type { AnyGame } from '../../engine/games';
import type { InstalledGame } from '../ports/gameFiles';
import { mapIdOf } from '../userData/records';
import type { GameCatalog } from './gameCatalog';

const PATH = 'cache/summaries.json';

/** What a menu shows of a game. */
export interface GameSummary {
  readonly title: string;
  readonly blurb: string;
  /** The look of a world's first room. */
  readonly cover?: { readonly setting: Setting; readonly light: Light; readonly props: readonly Prop[] };
  /** The ways in which a world can end. */
  readonly endings?: readonly { readonly id: string; readonly title: string }[];
  /** What a maze's record is kept under. */
  readonly mapId?: string;
  /** Why it cannot be played. */
  readonly problem?: string;
}

/** Remembers each game's summary until its files change, so that a menu need not load the games that it lists. */
export class GameSummaries {
  /** By key and revision. */
  private readonly known = new Map<string, GameSummary>();

  constructor(private readonly catalog: GameCatalog) {
    try {
      const stored = JSON.parse(catalog.data.store.read(PATH)) as [string, GameSummary][];
      this.known = new Map(
        stored.filter(([, { title, blurb }]) => typeof title === 'string' && typeof blurb === 'string'),
      );
    } catch {
      // A cache that is missing or bad costs only time.
    }
  }

  recall(installed: InstalledGame): GameSummary | undefined {
    return this.known.get(this.idOf(installed));
  }

  /** Loads the game. One that does not load is summed up by its reason. */
  async read(installed: InstalledGame): Promise<{ summary: GameSummary; game?: AnyGame }> {
    const id = this.idOf(installed);
    const result = await this.catalog.loadWithProgress(installed).then(
      (game) => ({ game, summary: summaryOf(game) }),
      (error: unknown) => ({ summary: summaryOfFault(installed, error) }),
    );
    this.known.set(id, result.summary);
    return result;
  }

  /** A problem is left out, because it may pass with no change to the files. */
  store(games: readonly InstalledGame[]): void {
    const wanted = new Set(games.map((game) => this.idOf(game)));
    const entries = [...this.known].filter(([id, { problem }]) => wanted.has(id) && !problem);
    try {
      this.catalog.data.store.write(PATH, JSON.stringify(entries), false);
    } catch {
      // So does one that cannot be written.
    }
  }

  private idOf(installed: InstalledGame): string {
    return `${installed.key} ${this.catalog.files.revision(installed)}`;
  }
}

function summaryOf(game: AnyGame): GameSummary {
  const { title, blurb } = game;
  if (!(game instanceof Adventure)) return { title, blurb, mapId: game.edition && mapIdOf(game.edition) };
  const { setting, light, props } = game.world.room(game.world.start).art;
  const endings = game.endings.map(({ id, title, result }) => ({ id, title: title ?? capitalise(result) }));
  return { title, blurb, cover: { setting, light, props }, endings };
}

function summaryOfFault({ name }: InstalledGame, error: unknown): GameSummary {
  if (!(error instanceof CPeriaError)) throw error;
  return { title: name, blurb: '', problem: error.message };
}
