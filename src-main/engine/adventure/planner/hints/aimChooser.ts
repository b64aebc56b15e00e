import type { Aim, AimChoice } from '../../../core/planner';
import { findsIn } from '../../journal/finds';
import { Journal } from '../../journal/journal';
import type { Puzzle } from '../../journal/puzzle';
import type { Name } from '../../language/name';
import { PREPOSITIONS, stemOf, wordSet, wordsOf } from '../../language/words';
import type { Entity } from '../../model/noun';
import { Scene } from '../../model/scene';
import type { AdventureState } from '../../model/state';
import type { PlannedGame } from '../search/plannedGame';
import { playAhead, type PreviewStep } from './preview';
import { aimAt } from './target';

const ABOUT_POINTS = /\b(?:points?|score|treasures?|finds|secrets?|full marks)\b/;
/** These are in most questions and most goals, so they choose none. */
const EMPTY_WORDS = wordSet(`
  and be can deal do find get go i is it me need please puzzle solve that this use way what would you`);

/** Works out which puzzle the words of HINT ABOUT mean. It matches only what the player has met. */
export class AimChooser {
  private readonly scene: Scene;
  private readonly journal: Journal;

  constructor(
    private readonly game: PlannedGame,
    private readonly state: AdventureState,
    private readonly plan: readonly string[],
    noticed: ReadonlySet<string>,
  ) {
    this.scene = new Scene(game.world, state);
    this.journal = new Journal(game.rulebook, this.scene, noticed);
  }

  choose(about: string): AimChoice {
    const { open, solved } = this.journal;
    const words = wordsOf(about).filter((word) => !EMPTY_WORDS.has(word) && !PREPOSITIONS.has(word));
    const number = /^(?:(?:goal|number|no) )?(\d+)$/.exec(words.join(' '))?.[1];
    if (number !== undefined && open[Number(number) - 1]) return { aim: this.aimAtPuzzle(open[Number(number) - 1]) };
    if (words.length === 0) return { aim: this.journal.current && this.aimAtPuzzle(this.journal.current) };

    const stems = words.map(stemOf);
    const known = this.game.world.entities.filter(({ id }) => this.state.lastSeen.has(id));
    const entity = best(known, ({ names }) => weightOf(names, stems));
    const weight = (puzzle: Puzzle): number => this.weightOfPuzzle(puzzle, stems);
    const puzzle = best([...open, ...solved], weight);
    if (puzzle && open.includes(puzzle)) return { aim: this.aimAtPuzzle(puzzle) };
    if (!entity && ABOUT_POINTS.test(words.join(' '))) return this.points();
    const use = entity && this.nextUseOf(entity);
    if (use) return use;
    if (puzzle) return { answer: `You have done that already: "${puzzle.text(this.scene)}" HINT goes on from there.` };
    if (entity)
      return {
        answer: `You can win from here without doing anything more to ${entity.the}. GOALS lists what is left.`,
      };
    return {
      answer: `Nothing that you have met is a puzzle by that name. GOALS lists those that are, and HINT alone picks one.`,
    };
  }

  /** The last puzzle of all is what a plan aims at anyway. */
  private aimAtPuzzle(puzzle: Puzzle): Aim | undefined {
    return puzzle.isFinale ? undefined : aimAt('puzzle', this.journal.all.indexOf(puzzle));
  }

  private weightOfPuzzle(puzzle: Puzzle, stems: readonly string[]): number {
    const { world } = this.game;
    const { lastSeen, visited } = this.state;
    const text = new Set(wordsOf(puzzle.text(this.scene)).map(stemOf));
    const names = puzzle.subjects.flatMap((id) =>
      visited.has(id) ? world.room(id).names : (lastSeen.has(id) && world.entity(id)?.names) || [],
    );
    return stems.filter((stem) => text.has(stem)).length + Math.max(0, ...names.map((name) => weightOf(name, stems)));
  }

  private nextUseOf(entity: Entity): AimChoice | undefined {
    const { variables } = this.game.world;
    const steps = [...playAhead(this.game, this.state, this.plan)].filter((step) => step.involves(entity));
    const use = steps.find((step) => step.isMilestone);
    const variable = use?.achieved[0];
    if (use && variable && use.after.status !== 'won')
      return { aim: aimAt('value', variables.all.indexOf(variable), variable.in(use.after)) };
    if (!use && !this.scene.isCarried(entity) && steps.some(({ picked }) => picked === entity))
      return { aim: aimAt('carry', entity.id) };
    return use && { aim: undefined };
  }

  /** What the plan scores on its way to the win is not missing. */
  private points(): AimChoice {
    const { world } = this.game;
    const { scoring } = world;
    if (scoring.maximum === 0) return { answer: 'This game has no points to find.' };
    if (scoring.of(this.scene) >= scoring.maximum) return { answer: 'You have all that there is to be had.' };
    const last: PreviewStep | undefined = [...playAhead(this.game, this.state, this.plan)].at(-1);
    const atWin = new Scene(world, last?.after ?? this.state);
    const missing = findsIn(world).filter((find) => !find.isHad(this.scene) && !find.isHad(atWin));
    return missing.length > 0
      ? { aim: aimAt('points', ...missing.map(({ id }) => id)) }
      : { answer: 'All that you still lack comes on the way to the win. HINT leads there.' };
  }
}

function weightOf(names: Name, stems: readonly string[]): number {
  return stems.reduce((sum, stem) => sum + Number(names.has(stem)) + Number(names.hasHead(stem)), 0);
}

/** The first of the heaviest, if it weighs anything. */
function best<One>(all: readonly One[], weigh: (one: One) => number): One | undefined {
  const weights = all.map(weigh);
  const most = weights.reduce((a, b) => Math.max(a, b), 0);
  return most > 0 ? all[weights.indexOf(most)] : undefined;
}
