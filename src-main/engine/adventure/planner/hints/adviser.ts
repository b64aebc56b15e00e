import type { Advice, Aim, Mark } from '../../../core/planner';
import { BAG, NOWHERE, type AdventureState } from '../../model/state';
import type { Command } from '../../model/command';
import type { Hint } from '../../model/guidance';
import { Entity } from '../../model/noun';
import { Scene } from '../../model/scene';
import type { World } from '../../model/world';
import { Passwords } from '../../rules/passwords';
import { PossibleLocations } from '../relaxation/possibleLocations';
import type { PlannedGame } from '../search/plannedGame';
import { HintWords } from './hintWords';
import { journeyAlong } from './journey';
import { preview, type PreviewStep } from './preview';
import { aimAt, type Target } from './target';

/** What one hint is about: the steps from the present to something worth doing, and the author's words for it. */
interface Errand {
  readonly steps: readonly PreviewStep[];
  readonly hint?: Hint;
}

/** Chooses what a hint is about, so that all three of its levels are about the same. */
export class Adviser {
  private readonly world: World;
  private readonly scene: Scene;

  constructor(
    private readonly game: PlannedGame,
    private readonly state: AdventureState,
    private readonly noticed: ReadonlySet<string>,
  ) {
    this.world = game.world;
    this.scene = new Scene(game.world, state);
  }

  /** @param target what the plan attends to first */
  adviceOn(plan: readonly string[], target?: Target): Advice {
    const steps = preview(this.game, this.state, plan, target);
    if (steps.length === 0) return { nudge: 'You have won.', goal: 'There is nothing left to do.', command: 'score' };
    const puzzle = this.puzzleIn(steps, plan);
    const errand = this.fetchingIn(puzzle) ?? puzzle;
    const words = new HintWords(this.scene, this.noticed, errand.steps);
    const last = errand.steps[errand.steps.length - 1];
    const isPrerequisite = target && !puzzle.steps.some((step) => step.meets(target));
    return {
      nudge: (isPrerequisite ? 'Something else comes first. ' : '') + words.nudge(errand.hint),
      goal: words.goal(errand.hint),
      command:
        journeyAlong(this.game, errand.steps) ?? plan.slice(0, steps[0].makesRoomFor(steps[1]) ? 2 : 1).join(' then '),
      mark: markOf(steps[0].command),
      subject: errand.hint?.for ?? (last.achievements.join() || last.line),
      first: puzzle.steps.flatMap((step) => this.cluesFor(step)),
    };
  }

  /** The first picking up or putting down, unless the author's words for the puzzle take it in. */
  private fetchingIn({ steps, hint: ofPuzzle }: Errand): Errand | undefined {
    const at = steps.findIndex((step, index) => step.picked ?? (step.dropped && !step.makesRoomFor(steps[index + 1])));
    if (at < 0 || steps.slice(0, at).some(({ isMilestone }) => isMilestone)) return undefined;
    const [step, upTo] = [steps[at], steps.slice(0, at + 1)];
    // The author's words tell where a thing is first found, and would mislead once it has been left or stolen.
    if (this.hasStrayed(step)) return { steps: upTo };
    const hint = step.picked && this.hintFor([step.picked.id]);
    return !hint && ofPuzzle && step.isNamedIn(ofPuzzle.goal) ? undefined : { steps: upTo, hint };
  }

  /** A milestone that the author has no words for may be one that their words for the next take in. */
  private puzzleIn(steps: readonly PreviewStep[], plan: readonly string[]): Errand {
    const last = steps[steps.length - 1];
    const hint = this.hintFor(last.achievements);
    if (hint) return { steps, hint };
    const further = preview(this.game, last.after, plan.slice(steps.length));
    const next = this.hintFor(further.at(-1)?.achievements ?? []);
    return next && last.isNamedIn(next.goal) ? { steps: [...steps, ...further], hint: next } : { steps };
  }

  /** A word or a number that the player has not been told waits until they have, or have seen the author's clue. */
  private cluesFor({ command, achievements }: PreviewStep): Aim[] {
    const password = Passwords.of(this.game.rulebook).usedBy(command);
    if (password === undefined || this.noticed.has(Passwords.idOf(password))) return [];
    const clue = this.hintFor(achievements)?.clue;
    if (clue !== undefined && this.noticed.has(clue)) return [];
    return [aimAt('password', password), ...(clue === undefined ? [] : [aimAt('clue', clue)])];
  }

  private hintFor(ids: readonly string[]): Hint | undefined {
    return this.world.hints.find((hint) => ids.includes(hint.for));
  }

  /** Whether a step picks something up anywhere but where the author put it. */
  private hasStrayed({ picked, before }: PreviewStep): boolean {
    if (!picked || [NOWHERE, BAG].includes(picked.placeIn(this.state))) return false;
    const homes = new PossibleLocations(this.game.rulebook, this.world.startingState()).of(picked);
    return !homes.includes(picked.placeIn(before));
  }
}

function markOf({ direction, noun, second }: Command): Mark | undefined {
  const ids = [noun, second].flatMap((named) => (named instanceof Entity ? named.id : []));
  if (ids.length > 0) return { kind: 'things', ids };
  return direction && { kind: 'exit', direction };
}
