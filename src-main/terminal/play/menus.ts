import type { GameCatalog } from '../../app/catalog/gameCatalog';
import { GameMenus } from '../../app/catalog/gameMenus';
import type { MazeEntry, WorldEntry } from '../../app/catalog/menuEntries';
import { type OpenOptions, PersistentSession } from '../../app/play/persistentSession';
import type { InstalledGame } from '../../app/ports/gameFiles';
import { countOf } from '../../engine/core/text/english';
import { DIFFICULTIES, type Difficulty } from '../../engine/maze/generator/mazeSpec';
import { CREDITS, INSTRUCTIONS } from '../../engine/maze/text/instructions';
import { GameScreen } from './gameScreen';
import { type MenuChoice, MenuScreen } from './menuScreen';
import type { TerminalScreen } from './screen';

const EXIT: MenuChoice = { label: 'Exit', choose: () => 'exit' };

function labelOf(entry: WorldEntry | MazeEntry): string {
  if (entry.problem) return `${entry.title} (cannot be played: ${entry.problem.split('\n')[0]})`;
  const { par, record, deleted } = entry as Partial<MazeEntry>;
  const notes = [
    deleted && 'its file is gone',
    par && `${par.shortest ? 'best possible' : 'par'} ${par.steps}`,
    record && `won in ${countOf(record.steps, 'step')}${record.guided ? ' with the guide' : ''}`,
  ].filter(Boolean);
  return notes.length > 0 ? `${entry.title} (${notes.join('; ')})` : entry.title;
}

/** The terminal's screens, and how they lead to one another. */
export class TerminalMenus {
  private randomMazes = 0;

  constructor(
    private readonly catalog: GameCatalog,
    private readonly options: OpenOptions,
  ) {}

  /** @throws CPeriaError */
  async first(game: string | undefined): Promise<TerminalScreen> {
    if (game === undefined) return this.main();
    return game.toLowerCase() === 'rescue' ? this.rescue() : this.play(this.catalog.find(game));
  }

  private async main(): Promise<TerminalScreen> {
    const menus = new GameMenus(this.catalog);
    await menus.readPending();
    const { worlds, latest } = menus.main();
    const resume = latest && this.options.how !== 'scripted' ? latest : undefined;
    return new MenuScreen('CPeria', [
      ...(resume
        ? [{ ...this.choiceOf(resume), key: 'c', words: ['continue'], label: `Continue ${resume.title}` }]
        : []),
      ...worlds.filter(({ own }) => !own).map((world) => this.choiceOf(world)),
      { label: 'Hostage Rescue', words: ['rescue'], choose: () => this.rescue() },
      ...worlds.filter(({ own }) => own).map((world) => this.choiceOf(world)),
      { ...EXIT, words: ['q'] },
    ]);
  }

  private rescue(): TerminalScreen {
    return new MenuScreen('Hostage Rescue', [
      { label: 'Play Game', words: ['play'], choose: () => this.mazes() },
      { label: 'Instructions', words: ['help'], choose: () => INSTRUCTIONS },
      { label: 'Credits', choose: () => CREDITS },
      EXIT,
      { key: 'm', label: 'Other games', words: ['menu', 'back'], choose: () => this.main() },
    ]);
  }

  private async mazes(): Promise<TerminalScreen> {
    return new MenuScreen('Choose a maze', [
      ...(await new GameMenus(this.catalog).mazes()).map((maze) => this.choiceOf(maze)),
      ...DIFFICULTIES.map((difficulty) => ({
        key: difficulty[0],
        label: `Random maze, ${difficulty}`,
        words: [difficulty],
        choose: () => this.randomMaze(difficulty),
      })),
      { key: 'q', label: 'Back', words: ['menu'], choose: () => this.rescue() },
    ]);
  }

  private async randomMaze(difficulty: Difficulty): Promise<TerminalScreen> {
    const seed = (this.options.seed ?? 1) + this.randomMazes++;
    const { text } = (await import('../../engine/maze/generator/generator')).generateMaze({ seed, difficulty });
    return this.play(this.catalog.files.addRandomMaze(`${difficulty}-maze-${seed}`, text));
  }

  private choiceOf(entry: WorldEntry | MazeEntry): MenuChoice {
    const words = [entry.key.toLowerCase(), entry.title.toLowerCase()];
    return { label: labelOf(entry), words, choose: () => this.play(this.catalog.find(entry.key)) };
  }

  private async play(game: InstalledGame): Promise<TerminalScreen> {
    const menu = async (): Promise<TerminalScreen> => (game.kind === 'maze' ? this.rescue() : this.main());
    return new GameScreen(await PersistentSession.open(this.catalog, game, this.options), menu);
  }
}
