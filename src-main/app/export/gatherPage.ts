import { Adventure } from '../../engine/adventure/adventure';
import { ContentError, formatFinding } from '../../engine/core/errors';
import type { SourceFile } from '../../engine/core/source';
import type { AnyGame, LoadableSource } from '../../engine/games';
import type { Solver } from '../../engine/session/solver';
import type { GameCatalog } from '../catalog/gameCatalog';
import type { InstalledGame } from '../ports/gameFiles';
import type { EmbeddedGame, PageContents } from './pageContents';

export interface GatheredPage {
  readonly contents: Omit<PageContents, 'version'>;
  /** What the author should know before sharing it. */
  readonly warnings: readonly string[];
}

/** What goes into the page of one game, or of all the mazes. Rejects with a ContentError for a game that has errors. */
export async function gatherPage(
  catalog: GameCatalog,
  solver: Solver,
  what: InstalledGame | 'mazes',
): Promise<GatheredPage> {
  const warnings: string[] = [];
  const embed = async (installed: InstalledGame, game: AnyGame): Promise<EmbeddedGame> => {
    warnings.push(...catalog.warningsOf(installed, game).map(formatFinding));
    const verdict = await solver.judge(game, game.start(1).state);
    if (verdict.kind === 'lost') warnings.push(`${game.title} cannot be won. ${verdict.reason}`);
    if (verdict.kind === 'unknown') warnings.push(`The search cannot tell whether ${game.title} can be won.`);
    return {
      name: installed.name,
      source: forPlayOnly(game.source as LoadableSource),
      pictures: picturesOf(catalog, installed, game),
    };
  };

  if (what !== 'mazes') {
    const game = await catalog.load(what);
    const { id, title } = game;
    return {
      contents: { id: `${id} ${title}`, title, standalone: 'game', games: [await embed(what, game)] },
      warnings,
    };
  }
  const games: EmbeddedGame[] = [];
  for (const maze of catalog.files.mazes()) games.push(await embed(maze, await catalog.load(maze)));
  return { contents: { id: 'rescue', title: 'Hostage Rescue', standalone: 'mazes', games }, warnings };
}

/** Without the paths of the author's computer, or the text of a World.yaml that is already parsed. */
function forPlayOnly(source: LoadableSource): LoadableSource {
  if (source.kind === 'maze') return { ...source, file: { ...source.file, path: source.name } };
  const files = Object.entries<SourceFile>(source.files).map(([path, { text }]) => [
    path,
    { path, text: path === 'World.yaml' ? '' : text },
  ]);
  return {
    ...source,
    files: Object.fromEntries(files) as typeof source.files,
    yaml: { ...source.yaml, lines: [1], findings: [] },
  };
}

/** One that cannot be shown is among the warnings, and the page draws the room without it. */
function picturesOf({ files }: GameCatalog, installed: InstalledGame, game: AnyGame): Record<string, string> {
  const entries = (game instanceof Adventure ? game.pictures : []).flatMap(({ name }) => {
    try {
      return [[name, files.picture(installed, name)]];
    } catch (error) {
      if (error instanceof ContentError) return [];
      throw error;
    }
  });
  return Object.fromEntries(entries) as Record<string, string>;
}
