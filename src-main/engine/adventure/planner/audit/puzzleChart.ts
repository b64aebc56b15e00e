import type { Budget } from '../../../core/budget';
import { perform } from '../../actions/perform';
import type { Command } from '../../model/command';
import type { Entity } from '../../model/noun';
import type { AdventureState } from '../../model/state';
import type { Variable } from '../../model/variable';
import type { Turn } from '../../rules/turn';
import { budgetFor, moveCostIn } from '../search/budgetFor';
import type { PlannedGame } from '../search/plannedGame';
import { SimulatedTurn } from '../search/stateNode';
import { lineBehind } from './lineBehind';

/** A step of a winning game that the win depends on. */
export interface ChartedStep {
  /** Its position in the game, from 0. */
  readonly step: number;
  /** The steps of the puzzles that it needs, less those that it needs only by way of another. */
  readonly needs: readonly number[];
  /** In World.yaml: its rule, or the thing that it uses. */
  readonly line: number;
}

/** One command of the winning game, and what it did. */
interface PlayedStep {
  readonly command: Command;
  readonly before: AdventureState;
  readonly after: AdventureState;
  /** These two leave out what only followed the player, roamed, ticked or was dropped. */
  readonly moved: readonly Entity[];
  readonly changed: readonly Variable[];
}

/**
 * The puzzle dependency chart of one winning game. Each step is left out in turn and the rest are played by the real
 * rules. Those that then fail, or whose room is never reached, need it.
 */
export class PuzzleChart {
  private readonly steps: PlayedStep[] = [];
  private readonly budget: Budget;
  /** Of the roamers' routes, which would fall out of step with the game once a turn was left out. */
  private readonly routes: readonly Variable[];

  constructor(
    private readonly game: PlannedGame,
    plan: readonly string[],
  ) {
    this.budget = budgetFor(game.rulebook);
    this.routes = game.world.variables.ofKind('route');
    const parser = game.parser();
    let { state } = game.start();
    for (const line of plan) {
      parser.interrupt();
      const reading = parser.parse(line, state);
      if (reading.kind !== 'command') throw new Error(`"${line}" is not a command of a winning game.`);
      this.steps.push(this.play(reading.command, state));
      state = this.steps[this.steps.length - 1].after;
    }
  }

  /** Where the player is at the start, and after each command. */
  get route(): string[] {
    return [this.game.start().state.room, ...this.steps.map(({ after }) => after.room)];
  }

  /** @returns nothing if the game is too long to chart within a search's budget */
  puzzles(): ChartedStep[] | undefined {
    const candidates = this.steps.flatMap((step, at) => (isPuzzle(step) ? at : []));
    if (candidates.length * this.steps.length * moveCostIn(this.game.rulebook) > this.budget.left) return undefined;

    // From the last to the first, so that all that follows from a later step is known by the time that it is wanted.
    const followers = new Map<number, Set<number>>();
    const needs = new Map(candidates.map((at) => [at, [] as number[]]));
    for (const at of candidates.toReversed()) {
      const following = new Set<number>();
      for (const blocked of this.blockedWithout(at)) {
        if (following.has(blocked)) continue;
        needs.get(blocked)?.unshift(at);
        for (const later of [blocked, ...(followers.get(blocked) ?? [])]) following.add(later);
      }
      followers.set(at, following);
    }
    const win = this.steps.length - 1;
    return candidates
      .filter((at) => at === win || followers.get(at)?.has(win))
      .map((step) => {
        const { command, before } = this.steps[step];
        return { step, needs: needs.get(step) ?? [], line: lineBehind(this.game, command, before) };
      });
  }

  /** The later puzzles that fail when this step is left out, in order. */
  private blockedWithout(omitted: number): number[] {
    const reached = new Set(this.steps.slice(0, omitted + 1).map(({ before }) => before.room));
    const blocked: number[] = [];
    let state = this.steps[omitted].before;
    for (const [at, step] of this.steps.entries()) {
      if (at <= omitted) continue;
      const retried = reached.has(step.before.room) && this.play(step.command, this.alongside(step.before, state));
      if (retried && isAsGood(retried, step)) reached.add((state = retried.after).room);
      else if (isPuzzle(step)) blocked.push(at);
    }
    return blocked;
  }

  /** The state, with the player, the roamers and the fuses that are running where they were in the winning game. */
  private alongside(original: AdventureState, state: AdventureState): AdventureState {
    const { world } = this.game;
    const turn = this.turnAt(state);
    if (state.room !== original.room) turn.enter(world.room(original.room));
    for (const roamer of world.roamers) turn.put(roamer, roamer.placeIn(original));
    const fuses = world.variables.ofKind('fuse').filter((fuse) => fuse.isSet(state) && fuse.isSet(original));
    for (const variable of [...this.routes, ...fuses]) turn.assign(variable, variable.in(original));
    return turn.state;
  }

  private play(command: Command, before: AdventureState): PlayedStep {
    const { entities, variables } = this.game.world;
    const turn = this.turnAt(before);
    perform(turn, command);
    const after = turn.state;
    const ruled = turn.fired.flatMap(({ effects }) => effects);
    const isMeant = (entity: Entity): boolean =>
      (entity === command.noun && command.verb.id !== 'drop') ||
      ruled.some((effect) => effect.kind === 'moveEntity' && effect.entity === entity);
    const moved = entities.filter((entity) => entity.placeIn(after) !== entity.placeIn(before) && isMeant(entity));
    const changed = variables.all.filter((variable) => {
      const rise = variable.in(after) - variable.in(before);
      return variable.kind === 'fuse' ? rise > 0 : variable.kind !== 'route' && rise !== 0;
    });
    return { command, before, after, moved, changed };
  }

  private turnAt(state: AdventureState): Turn {
    return new SimulatedTurn(this.game.rulebook, state, true);
  }
}

function isPuzzle({ command, before, after, moved, changed }: PlayedStep): boolean {
  const isCarriedOff = after.room !== before.room && !command.direction;
  return moved.length > 0 || changed.length > 0 || isCarriedOff || after.status === 'won';
}

function isAsGood(retried: PlayedStep, step: PlayedStep): boolean {
  const turnsOf = ({ before, after }: PlayedStep): number => after.turn - before.turn;
  const { after } = retried;
  return (
    after.status === step.after.status &&
    after.room === step.after.room &&
    // Extra turns are implied steps, such as unlocking the door, which would do again what was left out.
    turnsOf(retried) <= turnsOf(step) &&
    step.moved.every(
      (entity) => retried.moved.includes(entity) && entity.placeIn(after) === entity.placeIn(step.after),
    ) &&
    step.changed.every(
      (variable) => retried.changed.includes(variable) || variable.in(after) === variable.in(step.after),
    )
  );
}
