import { generateMaze } from '../engine/maze/generator/generator';
import { DIFFICULTIES, type Difficulty } from '../engine/maze/generator/order';
import { CREDITS, INSTRUCTIONS } from '../engine/maze/text/instructions';
import { countOf } from '../engine/core/text/english';
import type { Library } from '../files/library';
import { type Listing, MazeListing } from '../files/listing';
import { type MazeEntry, readMazes, readShelf, type WorldEntry } from '../app/catalog/menuEntries';
import { Sitting, type SittingOptions } from '../files/sitting';
import { GamePage } from './gamePage';
import { type MenuChoice, MenuPage } from './menuPage';
import type { Page } from './page';

const EXIT: MenuChoice = { label: 'Exit', choose: () => 'exit' };

function labelOf(entry: WorldEntry | MazeEntry): string {
  if (entry.problem) return `${entry.title} (cannot be played: ${entry.problem.split('\n')[0]})`;
  const { par, record } = entry as Partial<MazeEntry>;
  const notes = [
    par && `${par.shortest ? 'best possible' : 'par'} ${par.steps}`,
    record && `won in ${countOf(record.steps, 'step')}${record.guided ? ' with the guide' : ''}`,
  ].filter(Boolean);
  return notes.length > 0 ? `${entry.title} (${notes.join('; ')})` : entry.title;
}

/** The terminal's pages, and how they lead to one another. */
export class Menus {
  private randomMazes = 0;

  constructor(
    private readonly library: Library,
    private readonly options: SittingOptions,
  ) {}

  /** @throws CPeriaError */
  first(game: string | undefined): Page {
    if (game === undefined) return this.main();
    return game.toLowerCase() === 'rescue' ? this.rescue() : this.play(this.library.find(game));
  }

  private main(): Page {
    const { worlds, latest } = readShelf(this.library);
    const resume = latest && this.options.how !== 'scripted' ? latest : undefined;
    return new MenuPage('CPeria', [
      ...(resume
        ? [{ ...this.choiceOf(resume), key: 'c', words: ['continue'], label: `Continue ${resume.title}` }]
        : []),
      ...worlds.filter(({ own }) => !own).map((world) => this.choiceOf(world)),
      { label: 'Hostage Rescue', words: ['rescue'], choose: () => this.rescue() },
      ...worlds.filter(({ own }) => own).map((world) => this.choiceOf(world)),
      { ...EXIT, words: ['q'] },
    ]);
  }

  private rescue(): Page {
    return new MenuPage('Hostage Rescue', [
      { label: 'Play Game', words: ['play'], choose: () => this.mazes() },
      { label: 'Instructions', words: ['help'], choose: () => INSTRUCTIONS },
      { label: 'Credits', choose: () => CREDITS },
      EXIT,
      { key: 'm', label: 'Other games', words: ['menu', 'back'], choose: () => this.main() },
    ]);
  }

  private mazes(): Page {
    return new MenuPage('Choose a maze', [
      ...readMazes(this.library).map((maze) => this.choiceOf(maze)),
      ...DIFFICULTIES.map((difficulty) => ({
        key: difficulty[0],
        label: `Random maze, ${difficulty}`,
        words: [difficulty],
        choose: () => this.randomMaze(difficulty),
      })),
      { key: 'q', label: 'Back', words: ['menu'], choose: () => this.rescue() },
    ]);
  }

  private randomMaze(difficulty: Difficulty): Page {
    const order = { seed: (this.options.seed ?? 1) + this.randomMazes++, difficulty };
    return this.play(this.library.keepRandomMaze(order, generateMaze(order).text));
  }

  private choiceOf(entry: WorldEntry | MazeEntry): MenuChoice {
    const words = [entry.key.toLowerCase(), entry.title.toLowerCase()];
    return { label: labelOf(entry), words, choose: () => this.play(this.library.find(entry.key)) };
  }

  private play(listing: Listing): Page {
    const menu = (): Page => (listing instanceof MazeListing ? this.rescue() : this.main());
    return new GamePage(new Sitting(listing, this.library, this.options), menu);
  }
}
